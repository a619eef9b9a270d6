import { refuse, type Step } from '../core/state/reducer';
import { limits } from './limits';
import { type Message, say } from '../core/state/message';
import { clamp } from '../core/text/numbers';
import { printable } from '../core/text/text';
import { record, startTimeline, type Timeline, type Travel, travel } from '../core/state/timeline';
import { findTile, type Island, type Point, Tile, tileAt, widthOfIsland } from './island';
import type { Rules } from './rules';

/** An island being edited. It is valid after every action, so it can always be solved and saved. */
export type Editor = {
  readonly timeline: Timeline<Island>;
  readonly cursor: Point;
  /** For the odds and for watching. A map file does not hold them. */
  readonly rules: Rules;
  /** The island as it was opened or last saved. */
  readonly kept: Island;
  /** Where it is saved without asking, once that is known. */
  readonly path: string | undefined;
  /** What stood in the way of the last save. */
  readonly hindrance?: { readonly taken: string } | { readonly failure: string } | undefined;
};

/** `replaces` may be the island that the file is expected to hold, and then replaces no other. */
export type SaveRequest = {
  readonly island: Island;
  readonly path: string;
  readonly replaces: boolean | Island;
};

export type EditorAction =
  | { readonly type: 'move'; readonly by: Point }
  | { readonly type: 'place'; readonly tile: Tile }
  | { readonly type: 'resize'; readonly width: number; readonly height: number }
  | { readonly type: 'describe'; readonly change: Partial<Pick<Island, 'name' | 'runs'>> }
  | { readonly type: 'rules'; readonly rules: Rules }
  | { readonly type: Travel }
  | { readonly type: 'open'; readonly editor: Editor; readonly notes: readonly Message[] }
  | { readonly type: 'save'; readonly path: string; readonly replace: boolean }
  // The answers to a request to save:
  | { readonly type: 'saved'; readonly path: string }
  | { readonly type: 'hindered'; readonly hindrance: Editor['hindrance'] };

export const blankIsland: Island = {
  name: 'New Island',
  runs: 1000,
  rows: ['000020000', '011111110', '011111110', '011151110', '011111110', '011111110', '000000000'],
};

export function startEditor(island: Island, path: string | undefined, rules: Rules): Editor {
  return {
    timeline: startTimeline(island),
    cursor: findTile(island, Tile.mouse)!,
    kept: island,
    path,
    rules,
  };
}

export function isSameIsland(a: Island, b: Island): boolean {
  const sameRows = a.rows.length === b.rows.length && a.rows.every((row, y) => row === b.rows[y]);
  return sameRows && a.name === b.name && a.runs === b.runs;
}

export const isUnsaved = ({ timeline, kept }: Editor): boolean =>
  !isSameIsland(timeline.present, kept);

function withTile(island: Island, { x, y }: Point, tile: Tile): Island {
  const row = island.rows[y]!;
  return { ...island, rows: island.rows.with(y, row.slice(0, x) + tile + row.slice(x + 1)) };
}

function place(island: Island, point: Point, tile: Tile): Step<Island> {
  if (tileAt(island, point) === Tile.mouse && tile !== Tile.mouse) {
    return refuse(island, 'An island needs its mouse. Move it first: press 5 on another tile.');
  }
  const former = tile === Tile.mouse || tile === Tile.cat ? findTile(island, tile) : undefined;
  return { state: withTile(former ? withTile(island, former, Tile.land) : island, point, tile) };
}

function resize(island: Island, wantedWidth: number, wantedHeight: number): Step<Island> {
  const width = clamp(wantedWidth, 1, limits.islandSide);
  const height = clamp(wantedHeight, 1, limits.islandSide);
  const rows = Array.from({ length: height }, (_, y) =>
    (island.rows[y] ?? '').slice(0, width).padEnd(width, String(Tile.water)),
  );
  const state = { ...island, rows };
  return findTile(state, Tile.mouse)
    ? { state }
    : refuse(island, 'That size would cut off the mouse. Move it first.');
}

function show(editor: Editor, timeline: Timeline<Island>, { x, y } = editor.cursor): Editor {
  const island = timeline.present;
  const cursor = {
    x: clamp(x, 0, widthOfIsland(island) - 1),
    y: clamp(y, 0, island.rows.length - 1),
  };
  return { ...editor, timeline, cursor };
}

export function reduceEditor(editor: Editor, action: EditorAction): Step<Editor, SaveRequest> {
  const { timeline, cursor } = editor;
  const island = timeline.present;
  const edit = (step: Step<Island>): Step<Editor> => ({
    state: isSameIsland(step.state, island) ? editor : show(editor, record(timeline, step)),
    says: step.says,
  });
  switch (action.type) {
    case 'move':
      return {
        state: show(editor, timeline, { x: cursor.x + action.by.x, y: cursor.y + action.by.y }),
      };
    case 'place':
      return edit(place(island, cursor, action.tile));
    case 'resize':
      return edit(resize(island, action.width, action.height));
    case 'describe':
      return edit({ state: { ...island, ...action.change } });
    case 'undo':
    case 'redo': {
      const moved = travel[action.type](timeline);
      if (moved) return { state: show(editor, moved) };
      return { state: editor, says: [say(`Nothing to ${action.type}.`, 'note')] };
    }
    case 'saved':
      return {
        state: { ...editor, kept: island, path: action.path },
        says: [say(`Saved ${printable(action.path)}`, 'good')],
      };
    case 'open':
      return { state: action.editor, says: action.notes };
    case 'save': {
      const { path, replace } = action;
      const replaces = replace || (path === editor.path && editor.kept);
      return { state: { ...editor, hindrance: undefined }, requests: [{ island, path, replaces }] };
    }
    case 'hindered':
      return { state: { ...editor, hindrance: action.hindrance } };
    case 'rules':
      return { state: { ...editor, rules: action.rules } };
  }
}
