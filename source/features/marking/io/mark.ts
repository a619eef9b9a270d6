import { basename, resolve } from 'node:path';
import { sum } from '@/core/text/numbers';
import { printable } from '@/core/text/text';
import { folderFault, isFolder } from '@/system/files/paths';
import { CannotStart, describeExit, type Program } from '../runner/program';
import { runIn } from '../runner/run-to-end';
import { bothEnds } from '../runner/running-program';
import { type FolderSurvey, makeScratchCopy, surveyFolder } from '../runner/scratch-copy';
import type { Marks } from '../model/requirements';
import { isChosen, runSuite, type TestChoice, testsToRun } from '../model/run-suite';
import type { Suite, TestResult } from '../model/suite';

/** How to test a program, wherever its folder is. */
export type TestJob = TestChoice & {
  /** Without a command, our own games play. */
  readonly program: Omit<Program, 'home'> | undefined;
  readonly build?: string | undefined;
  readonly suitesFor: (program: Program | undefined) => readonly Suite[];
};

export type JobWatch = {
  readonly signal: AbortSignal;
  /** The share of the tests that are done. */
  readonly onProgress?: (share: number) => void;
  readonly onResult?: (result: TestResult) => void | Promise<void>;
};

const buildSeconds = 300;

function survey(folder: string): FolderSurvey {
  const fault = isFolder(folder)
    ? folderFault(folder)
    : 'there is no such folder, or its name is not UTF-8';
  if (fault) throw new CannotStart(`Cannot read ${folder}: ${fault}.`);
  return surveyFolder(folder);
}

async function buildIn(folder: string, command: string, signal: AbortSignal): Promise<void> {
  // It gets no variables of ours: asked for UTF-8, javac refuses a source in the system's encoding.
  const run = await runIn(folder, { command, inputs: [] }, { seconds: buildSeconds, signal }, {});
  if (run.ending === 0) return;
  const end = run.ending === undefined ? 'did not end' : describeExit(run.ending);
  const output = `${bothEnds(run.printed).trim()}\n${run.errorOutput}`.trim();
  throw new CannotStart(`The program does not build: ${command} ${end}.`, output);
}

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
  const { program, build, suitesFor } = job;
  const test = (home: FolderSurvey): Promise<TestResult[]> =>
    runSuites(suitesFor({ ...program!, home }), job, watch);
  if (!program) return runSuites(suitesFor(undefined), job, watch);
  if (build === undefined) return test(survey(folder));
  const copy = makeScratchCopy(survey(folder), `${build} ${program.command}`);
  try {
    await buildIn(copy.folder, build, watch.signal);
    return await test(surveyFolder(copy.folder));
  } finally {
    copy.remove();
  }
}

/** The suites with no program behind them, for the names of their tests. */
export const outlineOf = ({ program, suitesFor }: TestJob): readonly Suite[] =>
  suitesFor(program && { ...program, home: { root: '.', copied: [], linked: [] } });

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
