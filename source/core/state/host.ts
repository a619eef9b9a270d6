// The contract between a game's store and the app around it. It is here so that pure code can use
// the types without importing the app.
import type { ProblemList } from '../reading/problem';
import type { Message } from './reducer';
import type { Store } from './store';

/** The command-line settings that apply to every screen. */
export type Settings = {
  readonly outFolder: string;
  readonly saveFolder: string | undefined;
  readonly threads: number | undefined;
};

/** The services that the app provides to a running store. */
export type Host = Settings & {
  readonly quit: () => void;
  /**
   * Queues a line, such as the name of a written file, to be printed after the full screen closes.
   */
  readonly printAfterExit: (text: string) => void;
  /**
   * Runs a task now, or, during a paste, after the whole paste has been handled. A task that is
   * queued twice runs once, so 500 pasted moves cause one autosave.
   */
  readonly whenIdle: (task: () => void) => void;
  /** Leaves the full screen while a task such as a text editor runs, and then returns to it. */
  readonly lendTerminal?: ((task: () => void) => Promise<void>) | undefined;
};

/** The current state of the files that `--watch` is reloading. */
export type Reloads = {
  readonly problemList: ProblemList;
  /** The latest result of each background check, such as whether the world can be won. */
  readonly checkResults: Readonly<Record<string, Message | undefined>>;
};

/** The hooks through which the app manages a store, whatever game it holds. */
export type Lifecycle = {
  /**
   * Stops background work and saves what would be lost. `isInterrupted` is true after a signal or a
   * crash, and false after a normal quit.
   */
  readonly close?: (isInterrupted: boolean) => void | Promise<void>;
  /** Describes the work that closing the store would lose, so that the app can ask first. */
  readonly unsavedWork?: () => string | undefined;
  /** Whether the game has ended, so that the launcher does not say that it is in progress. */
  readonly isOver?: () => boolean;
  /** This is present only with `--watch`. */
  readonly reloads?: Store<Reloads, never>;
};

export type ManagedStore<State, Action> = Store<State, Action> & Lifecycle;
