import type { LoadedFile } from '@/core/reading/problem';
import type { Host, ManagedStore } from '@/core/state/host';
import type { Seed } from '@/core/state/random';
import type { Message, Reducer, Step } from '@/core/state/reducer';

/** What is needed to replay a game: how it started, and every line typed since. */
export type Recording<State> = {
  readonly title: string;
  /** The start of the plan's file name. The default is the title. */
  readonly name?: string;
  /** The paths of the game's files, keyed by the option that names each one in a plan. */
  readonly files: Readonly<Record<string, string | undefined>>;
  readonly seed?: Seed;
  readonly opening: Step<State, unknown>;
  readonly reduce: Reducer<State, { type: 'line'; text: string }, unknown>;
  readonly lines: readonly string[];
};

/**
 * The services that a text game needs. The functions for test plans are passed in, because a game
 * may not import the `marking` feature.
 */
export type TextGameHost = Host & {
  /** True when a person is playing rather than a script, so every change is saved. */
  readonly autosaves: boolean;
  /** There is no screen to update later, so the reply to a line must include all its results. */
  readonly repliesAtOnce?: true;
  /** Writes a recording as a new test plan in a folder, and returns its path. */
  readonly recordPlan: <State>(recording: Recording<State>, folder: string) => string;
  /** Runs the plans in a folder, and returns a summary of their results if there are any. */
  readonly reviewPlans?: (folder: string, signal: AbortSignal) => Promise<Message | undefined>;
};

/** A game that can be played one line at a time. `Flags` are the command-line flags it uses. */
export type TextGame<Value, State, Action, Flags> = {
  /** Creates the game's store, which connects its reducer to its effects. */
  readonly open: (
    file: LoadedFile<Value>,
    host: TextGameHost,
    flags?: Flags,
  ) => ManagedStore<State, Action>;
  readonly actionFor: (line: string) => Action;
  /** What to ask next. `before` is the state before the latest line, if one has been typed. */
  readonly question?: (state: State, before: State | undefined) => readonly string[];
  readonly isOver?: (state: State) => boolean;
};

/** A game without a screen. Each reply is the game's output, followed by its next question. */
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
  host: Omit<TextGameHost, 'quit' | 'printAfterExit' | 'whenIdle'>,
  flags?: Flags,
): Conversation<Action> {
  let hasQuit = false;
  const quit = (): void => void (hasQuit = true);
  // `printAfterExit` does nothing, because the replies already contain the same information.
  const store = game.open(
    file,
    { ...host, repliesAtOnce: true, quit, printAfterExit() {}, whenIdle: (task) => task() },
    flags,
  );
  const isOver = (): boolean => hasQuit || Boolean(game.isOver?.(store.snapshot().state));

  function reply(before?: State): string[] {
    const { state, messages } = store.snapshot();
    const output = messages.filter(({ kind }) => kind !== 'echo').map(({ text }) => text);
    return isOver() ? output : output.concat(game.question?.(state, before) ?? []);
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
