import { Failure } from '@/system/process/exit';
import type { Launch } from '../model/launch';

/** Files that a test puts into a copy, by name. A file whose content is undefined is removed. */
export type SuppliedFiles = Readonly<Record<string, string | Uint8Array | undefined>>;

export type FolderCopy = { readonly folder: string; readonly release: () => void };

/** A student's program. It only ever runs in a copy of its folder. */
export type Program = Pick<Launch, 'inputs' | 'mapName'> & {
  /** The command as the user typed it, or "the program" if it was detected. For messages. */
  readonly command: string;
  /** The command to run in a copy. Its paths to files outside the folder are absolute. */
  readonly resolvedCommand: string;
  /** The time limit, if the user has set one. */
  readonly seconds?: number | undefined;
  /** Whether its code, as far as we have read it, calls Java's `System.console()`. */
  readonly usesConsole?: boolean;
  readonly hasFile: (name: string) => boolean;
  readonly takeCopy: (files: SuppliedFiles) => FolderCopy;
};

/** The program cannot be tested at all. In a class, the other students are still marked. */
export class CannotStart extends Failure {
  /** What the program or its compiler printed. */
  readonly output: string;

  constructor(message: string, output = '') {
    super(message);
    this.output = output;
  }
}

/** A number, or the name of the signal that killed the program. */
export type ExitStatus = number | string;

export const describeExit = (status: ExitStatus): string =>
  typeof status === 'number' ? `ended with status ${status}` : `was killed by ${status}`;

/** Java's message when a program uses the console that it does not have. */
export const consoleError = /java\.io\.Console|System\.console/;

/** The error for a program that ends as it starts, as `java Main` does if there is no Main. */
export function endedAtOnce(program: Program, status: ExitStatus, output: string): CannotStart {
  const message =
    program.usesConsole || consoleError.test(output)
      ? 'The program needs System.console(), which exists only in a terminal. It must read System.in instead.'
      : `Cannot start ${program.command}: it ${describeExit(status)} at once.`;
  return new CannotStart(message, output);
}

/**
 * Returns a function to poll, which says whether the time is up. A gap between two polls counts as
 * at most 250 ms. A longer gap means that the machine was stalled, which is not the program's fault.
 */
export function timeLimit(seconds: number): () => boolean {
  let [remainingMs, polledAt] = [1000 * seconds, performance.now()];
  return () => {
    const now = performance.now();
    remainingMs -= Math.min(now - polledAt, 250);
    polledAt = now;
    return remainingMs < 0;
  };
}
