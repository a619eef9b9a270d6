import type { Message, Reducer, Step } from './reducer';
import { emptyStack, pop, push, type Stack } from './stack';

/** The states of any game around the present one, for undo, redo and stepping back. */
export type Timeline<State> = {
  readonly past: Stack<State>;
  readonly present: State;
  readonly future: Stack<State>;
};

export function startTimeline<State>(present: State): Timeline<State> {
  return { past: emptyStack, present, future: emptyStack };
}

/** A step that changed nothing is not recorded, so every undo undoes something. */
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

export type UndoableAction<Action> =
  { readonly type: UndoOrRedo } | { readonly type: 'do'; readonly action: Action };

/**
 * Gives any reducer undo and redo. `tell` describes each: `arrived` is the state reached, or
 * undefined if there was nothing to undo or redo.
 */
export function undoable<State, Action, Effect = never>(
  reduce: Reducer<State, Action, Effect>,
  tell: (way: UndoOrRedo, arrived: State | undefined) => readonly Message[],
): Reducer<Timeline<State>, UndoableAction<Action>, Effect> {
  return (timeline, action) => {
    if (action.type === 'do') {
      const step = reduce(timeline.present, action.action);
      return { ...step, state: record(timeline, step) };
    }
    const moved = { undo, redo }[action.type](timeline);
    return { state: moved ?? timeline, says: tell(action.type, moved?.present) };
  };
}

export const previousOf = <State>({ past }: Timeline<State>): State | undefined => pop(past)?.[0];
