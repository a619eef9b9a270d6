// Runs the tests of a suite, several at a time, and skips those that depend on a failed one.
import pLimit from 'p-limit';
import { fold, listOf } from '@/core/text/text';
import { requirementsOrName } from './requirements';
import {
  requirementsOf,
  type SkipReason,
  type Suite,
  type SuiteTest,
  type TestOutcome,
  type TestResult,
} from './suite';

/** Which tests the user wants, from --only and --skip. */
export type TestChoice = {
  /** A test is chosen if its name contains all of these words. */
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

function dependenciesOf(test: SuiteTest, { tests }: Suite): SuiteTest[] {
  return test.needs.flatMap((need) => {
    const named = tests.find(({ name }) => name === need);
    const earlier = tests.slice(0, tests.indexOf(test));
    return named ?? earlier.filter(({ name }) => requirementsOf(name).includes(need));
  });
}

/** The tests that are chosen and not waived, and every test that those depend on. */
export function testsToRun(suite: Suite, choice: TestChoice): Set<SuiteTest> {
  const tests = new Set(
    suite.tests.filter(({ name }) => isChosen(name, choice) && !isWaived(name, choice)),
  );
  // Iterating over a set also visits what is added to it, so this follows chains of dependencies.
  for (const test of tests) for (const need of dependenciesOf(test, suite)) tests.add(need);
  return tests;
}

/** The requirements that must be fixed before a test that depends on this one can run. */
const blockersOf = ({ status, name, needs }: TestResult): readonly string[] =>
  status === 'failed' ? requirementsOrName(name) : needs;

const waived: TestOutcome = { status: 'skipped', skipReason: 'waived', message: 'It is waived.' };

const blockedBy = (needs: readonly string[]): TestOutcome => ({
  status: 'skipped',
  message: `Fix ${listOf(needs)} first.`,
  needs,
});

/** The results when no test can run, because the program cannot be built or started. */
export function resultsWithoutRun(
  tests: readonly Pick<TestResult, 'suite' | 'name'>[],
  choice: TestChoice,
  message: string,
): TestResult[] {
  const blocked: TestOutcome = { status: 'skipped', skipReason: 'blocked', message };
  return tests
    .filter(({ name }) => isChosen(name, choice))
    .map((test) => ({ ...test, ...(isWaived(test.name, choice) ? waived : blocked), needs: [] }));
}

/** A test that skips itself because of another failure names that requirement in its message. */
function skipReasonOf(outcome: TestOutcome): SkipReason | undefined {
  const { status, skipReason, message = '', needs = [] } = outcome;
  if (status !== 'skipped') return undefined;
  const isBlocked = needs.length > 0 || requirementsOf(message).length > 0;
  return skipReason ?? (isBlocked ? 'blocked' : 'untestable');
}

/**
 * Yields the results in the suite's order, each as soon as it is known. A test that was not chosen
 * still runs if a chosen one depends on it, but it is reported only if it fails. A waived test is
 * never reported as failed. `onTested` is called once for each test in `testsToRun`.
 */
export async function* runSuite(
  suite: Suite,
  choice: TestChoice,
  signal: AbortSignal,
  onTested?: () => void,
): AsyncGenerator<TestResult, void> {
  const finished = new AbortController();
  const anySignal = AbortSignal.any([signal, finished.signal]);
  const whenSlotIsFree = pLimit(suite.concurrency);
  const runs = new Map<SuiteTest, Promise<TestResult>>();
  const resultOf = ({ name, isOptional }: SuiteTest, outcome: TestOutcome): TestResult => ({
    ...outcome,
    suite: suite.name,
    name,
    isOptional,
    needs: outcome.needs ?? [],
    skipReason: skipReasonOf(outcome),
  });

  async function run(test: SuiteTest): Promise<TestResult> {
    const needed = await Promise.all(dependenciesOf(test, suite).map((need) => runs.get(need)!));
    const needs = [...new Set(needed.flatMap(blockersOf))];
    if (needs.length > 0) return resultOf(test, blockedBy(needs));
    return whenSlotIsFree(async () => {
      anySignal.throwIfAborted();
      return resultOf(test, await test.run(anySignal));
    });
  }

  const checkedCulprits = new Set<SuiteTest>();
  /**
   * A test may skip itself and blame a test that was not chosen. That test is then run and its
   * failure reported, because the run would otherwise end with no failure at all.
   */
  async function* failedCulpritsOf({ culprit }: TestResult): AsyncGenerator<TestResult, void> {
    const test = suite.tests.find(({ name }) => name === culprit);
    if (!test || runs.has(test) || checkedCulprits.has(test) || isWaived(test.name, choice)) return;
    checkedCulprits.add(test);
    const result = resultOf(test, await test.run(anySignal));
    yield* result.status === 'failed' ? [result] : failedCulpritsOf(result);
  }

  const blamedFor = new Map<string, string[]>();
  /** If several requirements fail for one cause, such as a crash, all but the first are skipped. */
  function blameOnce(test: SuiteTest, result: TestResult): TestResult {
    const [{ cause }, ids] = [result, requirementsOf(test.name)];
    if (cause === undefined || ids.length === 0) return result;
    const blamed = blamedFor.get(cause) ?? ids;
    blamedFor.set(cause, blamed);
    return ids.some((id) => blamed.includes(id)) ? result : resultOf(test, blockedBy(blamed));
  }

  // Each test starts in a later microtask, by which time all its dependencies are in `runs`.
  for (const test of testsToRun(suite, choice)) {
    const running = Promise.resolve(test).then(run);
    runs.set(test, running);
    running.then(onTested, (error) => finished.abort(error));
  }
  try {
    for (const test of suite.tests) {
      const isWanted = isChosen(test.name, choice);
      if (isWaived(test.name, choice)) {
        if (isWanted) yield resultOf(test, waived);
        continue;
      }
      const result = await runs.get(test);
      if (result) yield* failedCulpritsOf(result);
      if (result && (isWanted || result.status === 'failed')) yield blameOnce(test, result);
    }
  } catch (error) {
    // The first error aborts the other tests. Throw that one, and not an error that the abort caused.
    throw anySignal.aborted ? anySignal.reason : error;
  } finally {
    finished.abort();
    await Promise.allSettled(runs.values());
  }
}
