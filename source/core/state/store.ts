import type { Message, Reducer, Step } from './reducer';
import { emptyStack, push, type Stack } from './stack';

export type Snapshot<State> = {
  readonly state: State;
  /** The messages from the latest action, including any that its effects caused at once. */
  readonly messages: readonly Message[];
  readonly transcript: Stack<Message>;
};

/** A running game. Every front end dispatches actions to a store and displays its snapshot. */
export type Store<State, Action> = {
  readonly snapshot: () => Snapshot<State>;
  readonly dispatch: (action: Action) => void;
  readonly subscribe: (listener: () => void) => () => void;
};

/**
 * Carries out an effect, such as saving. It reports the outcome by dispatching actions, now or
 * later.
 */
export type EffectHandler<Effect, Action> = (
  effect: Effect,
  answer: (action: Action) => void,
) => void;

export function createStore<State, Action, Effect = never>(
  reduce: Reducer<State, Action, Effect>,
  opening: Step<State, Effect>,
  handleEffect?: EffectHandler<Effect, Action>,
): Store<State, Action> {
  const listeners = new Set<() => void>();
  let current: Snapshot<State> = { state: opening.state, messages: [], transcript: emptyStack };
  // An effect may dispatch while its action is still being applied. Such nested actions add to the
  // messages of the outer one, and listeners are notified once, at the end.
  let depth = 0;

  function apply({ state, messages = [], effects = [] }: Step<State, Effect>): void {
    const latest = depth === 0 ? messages : [...current.messages, ...messages];
    current = { state, messages: latest, transcript: messages.reduce(push, current.transcript) };
    depth++;
    try {
      for (const effect of effects) handleEffect?.(effect, dispatch);
    } finally {
      depth--;
    }
    if (depth === 0) for (const listener of listeners) listener();
  }

  function dispatch(action: Action): void {
    apply(reduce(current.state, action));
  }

  apply(opening);
  return {
    snapshot: () => current,
    dispatch,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** A store for state that needs no reducer. An action is the fields that have changed. */
export const createPlainStore = <State>(state: State): Store<State, Partial<State>> =>
  createStore((old: State, changes: Partial<State>) => ({ state: { ...old, ...changes } }), {
    state,
  });
