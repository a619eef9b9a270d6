import type { Step } from './reducer';
import { emptyStack, pop, push, type Stack } from './stack';

/** The past, present and future states of a game, for undo and redo. */
export type Timeline<State> = {
  readonly past: Stack<State>;
  readonly present: State;
  readonly future: Stack<State>;
};

export function startTimeline<State>(present: State): Timeline<State> {
  return { past: emptyStack, present, future: emptyStack };
}

/**
 * Adds a step to the history. A step that changed nothing is skipped, so that every undo has a
 * visible effect.
 */
export function record<State>(
  timeline: Timeline<State>,
  { state, isFinal }: Step<State, unknown>,
): Timeline<State> {
  if (isFinal) return startTimeline(state);
  if (state === timeline.present) return timeline;
  return { past: push(timeline.past, timeline.present), present: state, future: emptyStack };
}

export function undo<State>(timeline: Timeline<State>): Timeline<State> | undefined {
  const top = pop(timeline.past);
  return top && { past: top[1], present: top[0], future: push(timeline.future, timeline.present) };
}

export function redo<State>(timeline: Timeline<State>): Timeline<State> | undefined {
  const top = pop(timeline.future);
  return top && { past: push(timeline.past, timeline.present), present: top[0], future: top[1] };
}

export type UndoOrRedo = 'undo' | 'redo';

export const previousOf = <State>({ past }: Timeline<State>): State | undefined => pop(past)?.[0];
