import type { Message } from './message';
import type { Reducer } from './reducer';
import { record, redo, type Timeline, undo } from './timeline';

export type Travel = 'undo' | 'redo';

export type UndoableAction<Action> =
  { readonly type: Travel } | { readonly type: 'do'; readonly action: Action };

/**
 * Gives any reducer undo and redo. `tell` words a journey: `arrived` is where it led, or undefined
 * if there was nowhere to go.
 */
export function undoable<State, Action, Effect = never>(
  reduce: Reducer<State, Action, Effect>,
  tell: (way: Travel, arrived: State | undefined) => readonly Message[],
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
