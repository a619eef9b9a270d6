// The undo history of a text game. It keeps the game's script in step with its moves.
import type { Step } from '@/core/state/reducer';
import { record, redo, type Timeline, undo, type UndoOrRedo } from '@/core/state/timeline';
import { extendScript, linesOf, type Script } from './script';

type Scripted = { readonly script: Script | undefined };

export type History<State> = {
  readonly timeline: Timeline<State>;
  /** The lines since the last move that were not moves. They join the script at the next move. */
  readonly asides: readonly string[];
};

/** Records a line that counts as a move, given the step that it produced. */
export function withMove<State extends Scripted>(
  { timeline, asides }: History<State>,
  { state, isFinal }: Step<State, unknown>,
  line: string,
): History<State> {
  const script = extendScript(state.script, [...asides, line]);
  return { timeline: record(timeline, { state: { ...state, script }, isFinal }), asides: [] };
}

/** Records a line that is not a move, such as inspecting an item. Only the latest 100 are kept. */
export const withAside = (asides: readonly string[], line: string): string[] =>
  [...asides, line].slice(-100);

/**
 * Undoes or redoes a move, if there is one. The lines that joined the script together with an
 * undone move go back into `asides`.
 */
export function travel<State extends Scripted>(
  before: Timeline<State>,
  way: UndoOrRedo,
): History<State> | undefined {
  const timeline = { undo, redo }[way](before);
  if (!timeline) return undefined;
  const [from, to] = [before.present.script, timeline.present.script];
  return { timeline, asides: from && to ? linesOf(from).slice(to.count, -1) : [] };
}
