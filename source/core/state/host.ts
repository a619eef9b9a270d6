import type { ProblemList } from '../reading/problem';
import type { Message } from './reducer';
import type { Store } from './store';

/** What the command line has set for every screen. */
export type Settings = {
  readonly outFolder: string;
  readonly saveFolder: string | undefined;
  readonly threads: number | undefined;
};

/** What a running store may use of the program around it. */
export type Host = Settings & {
  readonly quit: () => void;
  /** Takes a line to print once the screen is given back, such as the name of a file written. */
  readonly noteForExit: (text: string) => void;
  /** Runs a task now, or during a paste once the paste is played. A task given twice runs once. */
  readonly whenIdle: (task: () => void) => void;
  /** Gives the terminal to a task, such as running an editor, and then takes it back. */
  readonly lendTerminal?: ((task: () => void) => Promise<void>) | undefined;
};

/** What `--watch` knows of a store's files as they now are. */
export type Reloads = {
  readonly problemList: ProblemList;
  readonly count: number;
  /** The latest word on each topic of the review. */
  readonly remarks: Readonly<Record<string, Message | undefined>>;
};

/** What the app needs of a store for as long as it runs, whatever its state is. */
export type Lifecycle = {
  /** Stops its work and keeps what would be lost. A signal or a crash interrupts; a quit does not. */
  readonly close?: (isInterrupted: boolean) => void | Promise<void>;
  /** What closing it would lose, if anything. */
  readonly loss?: () => string | undefined;
  /** Present under `--watch`. */
  readonly reloads?: Store<Reloads, never>;
};

export type ManagedStore<State, Action> = Store<State, Action> & Lifecycle;
