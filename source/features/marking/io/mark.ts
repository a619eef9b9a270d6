// Builds and tests one student's program. The command and the screen both mark through this file.
import { sum } from '@/core/text/numbers';
import type { IslandOptions } from '../island-trials/io/suite';
import type { Marks } from '../model/requirements';
import { isChosen, runSuite, type TestChoice, testsToRun } from '../model/run-suite';
import type { Suite, SuiteTest, TestResult } from '../model/suite';
import type { ReadyTest } from '../plans/io/load-plan';
import { planClues } from '../plans/io/clues';
import { planSuite } from '../plans/io/plan-suite';
import type { Clues } from '../runner/detect/choose';
import type { ProgramSettings } from '../runner/find-launch';
import { openProgram } from '../runner/open-program';
import { CannotStart, type Program } from '../runner/program';
import type { Student } from './students';

/** The tests of a plan, or the built-in tests of Mouse Island. */
export type SuiteSource = readonly ReadyTest[] | 'island';

/** The tests to run. They are the same for every student. */
export type Assignment = TestChoice & {
  readonly suiteCount: number;
  readonly tests: readonly Pick<TestResult, 'suite' | 'name'>[];
  readonly clues: Clues;
  readonly suitesFor: (program: Program | undefined) => readonly Suite[];
};

export type MarkingObserver = {
  readonly signal: AbortSignal;
  /** Receives the share of the tests that are done, from 0 to 1. */
  readonly onProgress: (share: number) => void;
  readonly onResult?: ((result: TestResult) => void | Promise<void>) | undefined;
};

const timed = (test: SuiteTest): SuiteTest => ({
  ...test,
  async run(signal) {
    const startedAt = performance.now();
    // Each test gets its own signal, because Node warns about a signal with over ten listeners.
    const outcome = await test.run(AbortSignal.any([signal]));
    return { ...outcome, seconds: (performance.now() - startedAt) / 1000 };
  },
});

/** The names of the tests are the same for every program, so they are listed with this one. */
const noProgram: Program = {
  command: '',
  resolvedCommand: '',
  inputs: [],
  hasFile: () => false,
  takeCopy() {
    throw new Error('A suite that was made only to list its tests has been run.');
  },
};

export async function loadAssignment(
  sources: readonly SuiteSource[],
  options: IslandOptions & TestChoice,
): Promise<Assignment> {
  // The statistics of Mouse Island are slow to load, so they are imported only when needed.
  const island = sources.includes('island') ? await import('../island-trials/io/suite') : undefined;
  const suiteFor = (source: SuiteSource, program: Program | undefined): Suite =>
    source === 'island' ? island!.islandSuite(program!, options) : planSuite(source, program);
  const [first] = sources;
  return {
    only: options.only,
    skip: options.skip,
    suiteCount: sources.length,
    tests: sources
      .map((source) => suiteFor(source, noProgram))
      .flatMap((suite) => suite.tests.map(({ name }) => ({ suite: suite.name, name }))),
    clues: first === 'island' ? island!.islandClues(options.mapName) : planClues(first!),
    suitesFor: (program) =>
      sources
        .map((source) => suiteFor(source, program))
        .map((suite) => ({ ...suite, tests: suite.tests.map(timed) })),
  };
}

async function runSuites(
  suites: readonly Suite[],
  choice: TestChoice,
  { signal, onProgress, onResult }: MarkingObserver,
): Promise<TestResult[]> {
  const total = sum(suites.map((suite) => testsToRun(suite, choice).size));
  const results: TestResult[] = [];
  let done = 0;
  for (const suite of suites) {
    for await (const result of runSuite(suite, choice, signal, () => onProgress(++done / total))) {
      results.push(result);
      await onResult?.(result);
    }
  }
  return results;
}

/**
 * A program that cannot be built or started gets marks too, with its `problem`. Without `settings`,
 * our own games are tested.
 */
export async function markStudent(
  { name, submission }: Student,
  settings: ProgramSettings | undefined,
  assignment: Assignment,
  observer: MarkingObserver,
): Promise<Marks> {
  const { tests, clues } = assignment;
  const omitted = tests.map((test) => test.name).filter((test) => !isChosen(test, assignment));
  const opened = settings && openProgram(submission, settings, clues);
  try {
    const suites = assignment.suitesFor(await opened?.prepare(observer.signal));
    const results = await runSuites(suites, assignment, observer);
    return { name, omitted, results, launch: opened?.launch() };
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    const { message, output } = error;
    const results = tests
      .filter((test) => isChosen(test.name, assignment))
      .map((test): TestResult => ({
        ...test,
        status: 'skipped',
        skipReason: 'blocked',
        message,
        needs: [],
      }));
    return { name, omitted, results, launch: opened?.launch(), problem: { message, output } };
  } finally {
    opened?.close();
  }
}
