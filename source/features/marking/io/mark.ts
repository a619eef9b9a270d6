// Builds and tests each student's program. The command and the screen both mark through this file.
import { sum } from '@/core/text/numbers';
import type { IslandOptions } from '../island-trials/io/suite';
import type { Marks } from '../model/requirements';
import {
  isChosen,
  resultsWithoutRun,
  runSuite,
  testsToRun,
  type TestChoice,
} from '../model/run-suite';
import type { Suite, SuiteTest, TestResult } from '../model/suite';
import type { ReadyTest } from '../plans/io/load-plan';
import { planClues, planSuite } from '../plans/io/plan-suite';
import type { Clues } from '../runner/detect/choose';
import type { ProgramSettings } from '../runner/find-launch';
import { openProgram } from '../runner/open-program';
import { CannotStart, type Program } from '../runner/program';
import type { Student } from './students';

/** The tests of a plan, or the built-in tests of Mouse Island. */
export type SuiteSource = readonly ReadyTest[] | 'island';

/** How to start a program, and the tests to run on it. They are the same for every student. */
export type Assignment = TestChoice & {
  /** Undefined if our own games are to be tested. */
  readonly program: ProgramSettings | undefined;
  readonly suiteCount: number;
  readonly tests: readonly Pick<TestResult, 'suite' | 'name'>[];
  readonly clues: Clues;
  readonly suitesFor: (program: Program | undefined) => readonly Suite[];
};

export type MarkingObserver = {
  readonly signal: AbortSignal;
  /** Receives the share of the work that is done, from 0 to 1, and a line such as "3 of 40: Ada". */
  readonly onProgress: (share: number, student: string) => void;
  readonly onResult: (result: TestResult) => void | Promise<void>;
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

export async function loadAssignment(
  sources: readonly SuiteSource[],
  program: ProgramSettings | undefined,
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
    program,
    suiteCount: sources.length,
    tests: sources.flatMap((source) =>
      source === 'island'
        ? island!.islandTests()
        : source.map(({ file, name }) => ({ suite: file, name })),
    ),
    clues: first === 'island' ? island!.islandClues(options.mapName) : planClues(first!),
    suitesFor: (program) =>
      sources
        .map((source) => suiteFor(source, program))
        .map((suite) => ({ ...suite, tests: suite.tests.map(timed) })),
  };
}

/** A program that cannot be built or started gets marks too, with its `problem`. */
async function markStudent(
  { name, submission }: Student,
  assignment: Assignment,
  { signal, onResult }: MarkingObserver,
  onProgress: (share: number) => void,
): Promise<Marks> {
  const { program, tests, clues } = assignment;
  const omitted = tests.map((test) => test.name).filter((test) => !isChosen(test, assignment));
  const opened = program && openProgram(submission, program, clues);
  try {
    const suites = assignment.suitesFor(await opened?.prepare(signal));
    const total = sum(suites.map((suite) => testsToRun(suite, assignment).size));
    const results: TestResult[] = [];
    let done = 0;
    const onTested = (): void => onProgress(++done / total);
    for (const suite of suites) {
      for await (const result of runSuite(suite, assignment, signal, onTested)) {
        results.push(result);
        await onResult(result);
      }
    }
    return { name, omitted, results, launch: opened?.launch() };
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    const { message, output } = error;
    const results = resultsWithoutRun(tests, assignment, message);
    return { name, omitted, results, launch: opened?.launch(), problem: { message, output } };
  } finally {
    opened?.close();
  }
}

/** Marks the students one after another, and yields the marks of each as soon as they are known. */
export async function* markClass(
  students: readonly Student[],
  assignment: Assignment,
  observer: MarkingObserver,
): AsyncGenerator<Marks, void> {
  for (const [index, student] of students.entries()) {
    const line = `${index + 1} of ${students.length}: ${student.name}`;
    const onProgress = (share: number): void =>
      observer.onProgress((index + share) / students.length, line);
    onProgress(0);
    yield await markStudent(student, assignment, observer, onProgress);
  }
}
