import { type Message, say, type Step } from '@/core/state/reducer';
import {
  record,
  redo,
  startTimeline,
  undo,
  type Timeline,
  type UndoOrRedo,
} from '@/core/state/timeline';
import { printable } from '@/core/text/text';
import { findTile, type Island, type Point, Tile } from '../map/island';
import type { ExactOdds, SolveAnswer, SolveEffect } from '../odds/exact-odds';
import type { Rules } from '../rules/rules';
import { type Change, clampToIsland, fill, isSameIsland, lineTo, paint, resize } from './changes';

export type EditorSetup = {
  readonly island: Island;
  /** The file that Save writes to. A new or built-in island has none yet. */
  readonly path: string | undefined;
  /** The house rules used for the odds and for watching. They are not saved with the map. */
  readonly rules: Rules;
  readonly notice: readonly Message[];
};

export type Editor = Omit<EditorSetup, 'island'> & {
  readonly timeline: Timeline<Island>;
  readonly cursor: Point;
  readonly brush: Tile;
  /** Set while the brush is down. Each move repaints `points` onto `base`, making one undo step. */
  readonly stroke?: { readonly base: Timeline<Island>; readonly points: readonly Point[] };
  /** The island as it was opened or last saved. */
  readonly savedIsland: Island;
  readonly exact: ExactOdds;
};

export type EditorAction =
  | { readonly type: 'move'; readonly by: Point }
  | { readonly type: 'moveTo'; readonly point: Point }
  /** Both select the brush. `place` also paints the tile under the cursor. */
  | { readonly type: 'brush' | 'place'; readonly tile: Tile }
  | { readonly type: 'brushDown' | 'brushUp' | 'fill' | UndoOrRedo }
  | { readonly type: 'resize'; readonly width: number; readonly height: number }
  | { readonly type: 'describe'; readonly change: Partial<Pick<Island, 'name' | 'runs'>> }
  | { readonly type: 'rules'; readonly rules: Rules }
  | { readonly type: 'open'; readonly setup: EditorSetup }
  | { readonly type: 'saved'; readonly path: string }
  | SolveAnswer;

type EditorStep = Step<Editor, SolveEffect>;

export const blankIsland: Island = {
  name: 'New Island',
  runs: 1000,
  rows: ['000020000', '011111110', '011111110', '011151110', '011111110', '011111110', '000000000'],
};

/** Asks for new odds, and keeps the old ones to compare. The chase's old par is shown meanwhile. */
function requestOdds(editor: Editor): EditorStep {
  const { timeline, rules, exact } = editor;
  const state = { ...editor, exact: { earlier: exact.odds ?? exact.earlier, chase: exact.chase } };
  return { state, effects: [{ type: 'solve', island: timeline.present, rules }] };
}

export function startEditor({ island, ...setup }: EditorSetup): EditorStep {
  const cursor = findTile(island, Tile.mouse)!;
  const start = { timeline: startTimeline(island), savedIsland: island, exact: {} };
  return requestOdds({ ...setup, ...start, cursor, brush: Tile.land });
}

export const isUnsaved = ({ timeline, savedIsland }: Editor): boolean =>
  !isSameIsland(timeline.present, savedIsland);

/** Shows another state of the island, and asks for new odds if its tiles differ. */
function withTimeline(editor: Editor, timeline: Timeline<Island>): EditorStep {
  const cursor = clampToIsland(timeline.present, editor.cursor);
  const state = { ...editor, timeline, cursor };
  return timeline.present.rows === editor.timeline.present.rows ? { state } : requestOdds(state);
}

function edit(editor: Editor, change: Change, base = editor.timeline): EditorStep {
  const { state, messages = [] } = change(base.present);
  // An edit that changes nothing is not an undo step.
  const timeline = isSameIsland(state, base.present) ? base : record(base, { state });
  return withTimeline({ ...editor, notice: messages }, timeline);
}

function paintStroke(editor: Editor, stroke: NonNullable<Editor['stroke']>): EditorStep {
  const change: Change = (island) => paint(island, editor.brush, stroke.points);
  return edit({ ...editor, stroke }, change, stroke.base);
}

function moveTo(before: Editor, point: Point): EditorStep {
  const { stroke, timeline } = before;
  const editor = { ...before, notice: [], cursor: clampToIsland(timeline.present, point) };
  const more = lineTo(before.cursor, editor.cursor);
  if (!stroke || more.length === 0) return { state: editor };
  return paintStroke(editor, { ...stroke, points: [...stroke.points, ...more] });
}

export function reduceEditor(before: Editor, action: EditorAction): EditorStep {
  // Most actions lift the brush and clear the notice. Those that must not do both use `before`.
  const editor = { ...before, stroke: undefined, notice: [] };
  const { timeline, cursor, brush } = editor;
  switch (action.type) {
    case 'move':
      return moveTo(before, { x: cursor.x + action.by.x, y: cursor.y + action.by.y });
    case 'moveTo':
      return moveTo(before, action.point);
    case 'brush':
      return { state: { ...editor, brush: action.tile } };
    case 'place':
      return edit({ ...editor, brush: action.tile }, (island) =>
        paint(island, action.tile, [cursor]),
      );
    case 'brushDown':
      return paintStroke(editor, { base: timeline, points: [cursor] });
    case 'brushUp':
      return { state: { ...before, stroke: undefined } };
    case 'fill':
      return edit(editor, (island) => fill(island, brush, cursor));
    case 'resize':
      return edit(editor, (island) => resize(island, action.width, action.height));
    case 'describe':
      return edit(editor, (island) => ({ state: { ...island, ...action.change } }));
    case 'undo':
    case 'redo': {
      const moved = { undo, redo }[action.type](timeline);
      if (moved) return withTimeline(editor, moved);
      return { state: { ...editor, notice: [say(`Nothing to ${action.type}.`, 'note')] } };
    }
    case 'rules':
      return requestOdds({ ...editor, rules: action.rules });
    case 'open':
      return startEditor(action.setup);
    case 'saved': {
      const notice = [say(`Saved ${printable(action.path)}`, 'good')];
      return { state: { ...editor, savedIsland: timeline.present, path: action.path, notice } };
    }
    case 'solved':
      return { state: { ...before, exact: { ...before.exact, ...action.solution } } };
  }
}
