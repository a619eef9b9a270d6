import { fold, listOf } from '@/core/text/text';
import { requirementsOrName } from './requirements';
import {
  requirementsOf,
  type Suite,
  type SuiteTest,
  type TestOutcome,
  type TestResult,
} from './suite';

/** Which tests the user wants. */
export type TestChoice = {
  /** Words that a test's name must all have. */
  readonly only?: string | undefined;
  /** Requirements that are waived. */
  readonly skip?: readonly string[] | undefined;
};

export const isChosen = (name: string, { only = '' }: TestChoice): boolean =>
  fold(only)
    .split(' ')
    .every((word) => fold(name).includes(word));

function isWaived(name: string, { skip = [] }: TestChoice): boolean {
  const ids = requirementsOf(name);
  return ids.length > 0 && ids.every((id) => skip.includes(id));
}

function neededBy(test: SuiteTest, { tests }: Suite): SuiteTest[] {
  return test.needs.flatMap((need) => {
    const named = tests.find(({ name }) => name === need);
    const earlier = tests.slice(0, tests.indexOf(test));
    return named ?? earlier.filter(({ name }) => requirementsOf(name).includes(need));
  });
}

/** The tests that are chosen and not waived, with all that they need. */
export function testsToRun(suite: Suite, choice: TestChoice): Set<SuiteTest> {
  const tests = new Set(
    suite.tests.filter(({ name }) => isChosen(name, choice) && !isWaived(name, choice)),
  );
  for (const test of tests) for (const need of neededBy(test, suite)) tests.add(need);
  return tests;
}

/** What must be mended before a test that needs this one can run. */
const faultsBehind = ({ status, name, needs }: TestResult): readonly string[] =>
  status === 'failed' ? requirementsOrName(name) : needs;

/** Lets `most` tasks run at a time, in the order in which they ask. */
function limiter(most: number): <T>(task: () => Promise<T>) => Promise<T> {
  const waiting: (() => void)[] = [];
  let running = 0;
  return async (task) => {
    if (running < most) running++;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}

/**
 * Gives the results in order, each as soon as it is known. A test that was not chosen runs if a
 * chosen one needs it, and is then reported only if it fails. `onTested` is called for each of
 * `testsToRun`.
 */
export async function* runSuite(
  suite: Suite,
  choice: TestChoice,
  signal: AbortSignal,
  onTested?: () => void,
): AsyncGenerator<TestResult, void> {
  const ended = new AbortController();
  const either = AbortSignal.any([signal, ended.signal]);
  const inTurn = limiter(suite.atOnce);
  const runs = new Map<SuiteTest, Promise<TestResult>>();
  const resultOf = ({ name, isOptional }: SuiteTest, outcome: TestOutcome): TestResult => ({
    ...outcome,
    suite: suite.name,
    name,
    isOptional,
    needs: outcome.needs ?? [],
  });

  async function run(test: SuiteTest): Promise<TestResult> {
    const needed = await Promise.all(neededBy(test, suite).map((need) => runs.get(need)!));
    const needs = [...new Set(needed.flatMap(faultsBehind))];
    if (needs.length > 0) {
      return resultOf(test, { status: 'skipped', message: `Mend ${listOf(needs)} first.`, needs });
    }
    return inTurn(async () => {
      either.throwIfAborted();
      return resultOf(test, await test.run(either));
    });
  }

  const blamed = new Set<SuiteTest>();
  /** A failure is told even if its test was not chosen, or all would look well. */
  async function* causesOf({ culprit }: TestResult): AsyncGenerator<TestResult, void> {
    const test = suite.tests.find(({ name }) => name === culprit);
    if (!test || runs.has(test) || blamed.has(test) || isWaived(test.name, choice)) return;
    blamed.add(test);
    const result = resultOf(test, await test.run(either));
    yield* result.status === 'failed' ? [result] : causesOf(result);
  }

  // Each starts a moment later, when the runs of all that it needs are in the map.
  for (const test of testsToRun(suite, choice)) {
    const running = Promise.resolve(test).then(run);
    runs.set(test, running);
    running.then(onTested, (error) => ended.abort(error));
  }
  try {
    for (const test of suite.tests) {
      const isWanted = isChosen(test.name, choice);
      if (isWaived(test.name, choice)) {
        if (isWanted) yield resultOf(test, { status: 'skipped', message: 'It is waived.' });
        continue;
      }
      const result = await runs.get(test);
      if (result) yield* causesOf(result);
      if (result && (isWanted || result.status === 'failed')) yield result;
    }
  } catch (error) {
    // The first error is the cause, and the others only follow from the abort.
    throw either.aborted ? either.reason : error;
  } finally {
    ended.abort();
    await Promise.allSettled(runs.values());
  }
}
