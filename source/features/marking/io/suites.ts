import type { Suite, SuiteTest } from '../model/suite';
import type { IslandOptions } from '../island-trials/io/suite';
import type { ReadyTest } from '../plans/io/load-plan';
import type { TestJob } from './mark';
import { planSuite } from '../plans/io/plan-suite';

/** The tests of a plan, or the built-in ones of Mouse Island. */
export type SuiteSource = readonly ReadyTest[] | 'island';

function timed(suite: Suite): Suite {
  const tests = suite.tests.map((test): SuiteTest => ({
    ...test,
    async run(signal) {
      const began = performance.now();
      // Each has a signal of its own, since Node warns of one with more than ten listeners.
      const outcome = await test.run(AbortSignal.any([signal]));
      return { ...outcome, seconds: (performance.now() - began) / 1000 };
    },
  }));
  return { ...suite, tests };
}

/** The statistics of Mouse Island are loaded only if they are wanted. */
export async function loadSuites(
  sources: readonly SuiteSource[],
  settings: IslandOptions,
): Promise<TestJob['suitesFor']> {
  const island = sources.includes('island') ? await import('../island-trials/io/suite') : undefined;
  return (program) =>
    sources.map((source) =>
      timed(
        source === 'island' ? island!.islandSuite(program!, settings) : planSuite(source, program),
      ),
    );
}
