import type { LoadedFile } from '@/core/reading/problem';
import type { Host, ManagedStore } from '@/core/state/host';
import type { Seed } from '@/core/state/random';
import type { Message, Reducer, Step } from '@/core/state/reducer';

/** A game to be played again: how it opened, and all that was typed since. */
export type Recording<State> = {
  readonly title: string;
  /** What the name of the plan's file starts with, if that is not the title. */
  readonly name?: string;
  /** The paths of its files, by the option that names each in a plan. */
  readonly files: Readonly<Record<string, string | undefined>>;
  readonly seed?: Seed;
  readonly opening: Step<State, unknown>;
  readonly reduce: Reducer<State, { type: 'line'; text: string }, unknown>;
  readonly lines: readonly string[];
};

/** What a text game is handed besides, since it does not know what a plan is. */
export type TextGameHost = Host & {
  /** A person is playing, not a script, so every change is saved. */
  readonly autosaves: boolean;
  /** There is no screen, so all that a line causes must be said in the reply to it. */
  readonly repliesAtOnce?: true;
  /** Writes a recording as a new test plan in a folder, and returns its path. */
  readonly recordPlan: <State>(recording: Recording<State>, folder: string) => string;
  /** Plays the plans in a folder, and says how they did. */
  readonly reviewPlans?: (folder: string, signal: AbortSignal) => Promise<Message>;
};

/** A game that can be played a line at a time. `Flags` are those of its command that it heeds. */
export type TextGame<Value, State, Action, Flags> = {
  /** Joins the game's reducer to whatever carries out its effects. */
  readonly open: (
    file: LoadedFile<Value>,
    host: TextGameHost,
    flags?: Flags,
  ) => ManagedStore<State, Action>;
  readonly actionFor: (line: string) => Action;
  /** What to ask next, given the state before the latest line. */
  readonly question?: (state: State, before: State | undefined) => readonly string[];
  readonly isOver?: (state: State) => boolean;
};

/** Each reply is what the game said, and unless it has ended what it asks next. */
export type Conversation<Action = never> = {
  readonly opening: readonly string[];
  readonly dispatch: (action: Action) => readonly string[];
  readonly send: (line: string) => readonly string[];
  readonly isOver: () => boolean;
  readonly close: () => void | Promise<void>;
};

/** Opens a game with no screen, for plain mode or for a plan. */
export function startConversation<Value, State, Action, Flags>(
  game: TextGame<Value, State, Action, Flags>,
  file: LoadedFile<Value>,
  host: Omit<TextGameHost, 'quit' | 'noteForExit' | 'whenIdle'>,
  flags?: Flags,
): Conversation<Action> {
  let hasQuit = false;
  const quit = (): void => void (hasQuit = true);
  // The replies already say all that notes for the exit would.
  const store = game.open(
    file,
    { ...host, repliesAtOnce: true, quit, noteForExit() {}, whenIdle: (task) => task() },
    flags,
  );
  const isOver = (): boolean => hasQuit || Boolean(game.isOver?.(store.snapshot().state));

  function reply(before?: State): string[] {
    const { state, said } = store.snapshot();
    const told = said.filter(({ kind }) => kind !== 'echo').map(({ text }) => text);
    return isOver() ? told : told.concat(game.question?.(state, before) ?? []);
  }

  function dispatch(action: Action): string[] {
    const before = store.snapshot().state;
    store.dispatch(action);
    return reply(before);
  }

  return {
    opening: reply(),
    dispatch,
    send: (line) => dispatch(game.actionFor(line)),
    isOver,
    close: () => store.close?.(false),
  };
}
