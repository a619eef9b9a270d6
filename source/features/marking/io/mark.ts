import { basename, resolve } from 'node:path';
import { sum } from '@/core/text/numbers';
import { printable } from '@/core/text/text';
import { openProgram, type ProgramSettings } from '../runner/open-program';
import { CannotStart, type Program } from '../runner/program';
import type { Marks } from '../model/requirements';
import { isChosen, runSuite, type TestChoice, testsToRun } from '../model/run-suite';
import type { Suite, TestResult } from '../model/suite';

/** How to test a program, wherever its folder is. */
export type TestJob = TestChoice & {
  /** Without a command, our own games play. */
  readonly program: ProgramSettings | undefined;
  readonly suitesFor: (program: Program | undefined) => readonly Suite[];
};

export type JobWatch = {
  readonly signal: AbortSignal;
  /** The share of the tests that are done. */
  readonly onProgress?: (share: number) => void;
  readonly onResult?: (result: TestResult) => void | Promise<void>;
};

async function runSuites(
  suites: readonly Suite[],
  choice: TestChoice,
  { signal, onProgress, onResult }: JobWatch,
): Promise<TestResult[]> {
  const total = sum(suites.map((suite) => testsToRun(suite, choice).size));
  const results: TestResult[] = [];
  let done = 0;
  for (const suite of suites) {
    for await (const result of runSuite(suite, choice, signal, () =>
      onProgress?.(++done / total),
    )) {
      results.push(result);
      await onResult?.(result);
    }
  }
  return results;
}

/** Builds and tests the program of a folder, which is left as it was. It may throw `CannotStart`. */
export async function testFolder(
  folder: string,
  job: TestJob,
  watch: JobWatch,
): Promise<TestResult[]> {
  const program = job.program && openProgram(folder, job.program);
  try {
    await program?.prepare(watch.signal);
    return await runSuites(job.suitesFor(program), job, watch);
  } finally {
    program?.close();
  }
}

/** The suites with no program behind them, for the names of their tests. */
export const outlineOf = ({ program, suitesFor }: TestJob): readonly Suite[] =>
  suitesFor(program && openProgram('.', program));

/** Like `testFolder`, but a program that does not build or start gets marks too. */
export async function markFolder(folder: string, job: TestJob, watch: JobWatch): Promise<Marks> {
  const name = printable(basename(resolve(folder)));
  try {
    return { name, results: await testFolder(folder, job, watch) };
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    const { message, output } = error;
    const results = outlineOf(job).flatMap((suite) =>
      suite.tests
        .filter((test) => isChosen(test.name, job))
        .map((test): TestResult => ({
          suite: suite.name,
          name: test.name,
          status: 'skipped',
          message,
          needs: [],
        })),
    );
    return { name, results, problem: { message, output } };
  }
}
