import type { ProblemList, Parsed } from '../reading/problem';
import type { Message } from './message';
import type { Snapshot, Store } from './store';

/** What a running game may use of the program around it. */
export type Host = {
  readonly outFolder: string;
  readonly saveFolder: string | undefined;
  readonly threads: number | undefined;
  /** A person is playing, not a script, so every change is saved. */
  readonly autosaves: boolean;
  readonly quit: () => void;
  /** Takes a line to print once the screen is given back, such as the name of a file written. */
  readonly noteForExit: (text: string) => void;
};

/** What a game is played on, with the warnings of its reader. Work not yet saved has no path. */
export type GameFile<Value> = ProblemList & {
  readonly value: Value;
  readonly path: string | undefined;
};

export type GameFiles<Value, Options> = {
  /** "an island" */
  readonly noun: string;
  /** What the picker offers. */
  readonly list: () => string[];
  /** Takes a path or a built-in name, and without one the game's usual file. */
  load(named: string | undefined, options?: Options): Parsed<Value> & Pick<GameFile<Value>, 'path'>;
  /** The game shows the problems of a file that it cannot use, and is of some use without it. */
  readonly areOptional?: boolean;
};

export type GameStore<State = unknown, Action = never> = Store<State, Action> & {
  /** Keeps what would be lost. A signal or a crash is an interruption, and a quit is not. */
  readonly close?: (isInterrupted: boolean) => void | Promise<void>;
  /** Puts autosaves off until the function returned is called. */
  readonly holdAutosaves?: () => () => void;
  /** What closing it would lose, if anything. */
  readonly loss?: () => string | undefined;
  /** With `--watch`. */
  readonly reloads?: Store<Reloads, never>;
};

/** What is known of a game's files as they now are. */
export type Reloads = {
  readonly problemList: ProblemList;
  readonly count: number;
  /** The latest word on each topic of the review. */
  readonly remarks: Readonly<Record<string, Message>>;
};

/** How a running game follows its files as they are saved. */
export type Reloader<State, Action> = {
  paths(state: State): readonly string[];
  /** Reads them again. There is no action if the game is to go on as it is. */
  reload(state: State): ProblemList & { readonly action: Action | undefined };
  /** Puts a reload off. */
  isBusy?(state: State): boolean;
  /** Slow checks, begun anew after each change to the files or to the `reviewedFiles` beside them. */
  review?(state: State, tell: (topic: string, remark: Message) => void, signal: AbortSignal): void;
  readonly reviewedFiles?: RegExp;
};

/** How a game is played a line at a time. */
export type Conversation<State, Action> = {
  actionFor(line: string): Action;
  /** What to ask next, given the state before the latest line. */
  question?(state: State, before: State | undefined): readonly string[];
  isOver?(state: State): boolean;
};

/** What plain mode prints: what was said, and unless the game has ended what it asks next. */
export function replyOf<State>(
  conversation: Conversation<State, unknown>,
  { state, said }: Snapshot<State>,
  before: State | undefined,
  hasEnded: boolean,
): string[] {
  const told = said.filter(({ kind }) => kind !== 'echo').map(({ text }) => text);
  return hasEnded ? told : told.concat(conversation.question?.(state, before) ?? []);
}

/** All of a game but its screen. `Options` are the flags of its command that it heeds. */
export type GameDefinition<Value, State, Action, Options = object> = {
  readonly files?: GameFiles<Value, Options>;
  /** Joins the game's reducer to whatever carries out its requests. */
  open(file: GameFile<Value>, host: Host, options?: Options): GameStore<State, Action>;
  readonly reloader?: Reloader<State, Action>;
  readonly conversation?: Conversation<State, Action>;
};

/** A game as the registry, the routes and plain mode know it. */
export type AnyGame = Omit<GameDefinition<unknown, unknown, unknown>, 'open'> & {
  open(file: GameFile<unknown>, host: Host, options?: object): GameStore;
};

export const unsavedFile = <Value>(value: Value): GameFile<Value> => ({
  value,
  path: undefined,
  problems: [],
  omitted: 0,
});

/** The file named, or the usual one. A game that has no files gets an empty one. */
export function loadFor({ files }: AnyGame, named?: string, options?: object): GameFile<unknown> {
  return files?.load(named, options) ?? unsavedFile(null);
}
