import { Failure } from '@/system/process/exit';
import type { FolderSurvey } from './scratch-copy';

/** Someone else's program, as its user would start it. */
export type Program = {
  /** As it was typed. */
  readonly command: string;
  /** The folder that the command works in. It only ever runs in a copy. */
  readonly home: FolderSurvey;
  /** The answers to its opening questions. */
  readonly inputs: readonly string[];
  /** The time limit, if the user has set one. */
  readonly seconds?: number | undefined;
};

/** No test can say anything of this program. In a class, it ends only that student's tests. */
export class CannotStart extends Failure {
  /** What the program printed about it. */
  readonly output: string;

  constructor(message: string, output = '') {
    super(message);
    this.output = output;
  }
}

/** An exit status, or the name of a signal. */
export type ProgramEnd = number | string;

export const describeExit = (ending: ProgramEnd): string =>
  typeof ending === 'number' ? `ended with status ${ending}` : `was killed by ${ending}`;

/** For a program that ended at once with an error, as `java Main` does where there is no Main. */
export const endedAtOnce = (command: string, ending: ProgramEnd, output: string): CannotStart =>
  new CannotStart(`Cannot start ${command}: it ${describeExit(ending)} at once.`, output);

const longestTick = 250;

/**
 * Tells, when polled, whether the time is up. A long gap between two polls counts for little: the
 * whole machine was stalled or asleep then, and that is no fault of the program.
 */
export function timeLimit(seconds: number): () => boolean {
  let [left, polledAt] = [1000 * seconds, performance.now()];
  return () => {
    const now = performance.now();
    left -= Math.min(now - polledAt, longestTick);
    polledAt = now;
    return left < 0;
  };
}
