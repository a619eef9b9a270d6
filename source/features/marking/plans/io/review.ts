import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { tellProblems } from '@/core/reading/problem';
import { type Message, say } from '@/core/state/reducer';
import { printable } from '@/core/text/text';
import { tallyOf } from '../../model/report';
import { withStatus } from '../../model/requirements';
import { runSuite } from '../../model/run-suite';
import type { TestResult } from '../../model/suite';
import { loadPlan, plansIn } from './load-plan';
import { matcherWithin, planSuite } from './plan-suite';

export type PlansReview = {
  readonly passed: boolean;
  /** "2 of 3 tests passed." */
  readonly summary: string;
  /** A line for each test that failed, and for each problem of a plan that could not be run. */
  readonly faults: readonly Message[];
};

/** Only a slow pattern can block the screen, so patterns get less time here. */
const matches = matcherWithin(100);

/**
 * Whether the plans in a folder pass, or undefined if it has none. It yields after every command.
 */
export async function playPlansIn(
  folder: string,
  signal = new AbortController().signal,
): Promise<PlansReview | undefined> {
  const paths = plansIn(folder);
  const results: TestResult[] = [];
  const faults: Message[] = [];
  let areAllRun = true;
  for (const path of paths) {
    await setImmediate(undefined, { signal });
    const { value: tests, ...problemList } = loadPlan(path);
    areAllRun &&= tests !== undefined;
    if (!tests) faults.push(...tellProblems(problemList));
    else {
      for await (const result of runSuite(planSuite(tests, undefined, matches), {}, signal)) {
        results.push(result);
        if (result.status !== 'failed') continue;
        const place = `${printable(basename(path))}:${result.failures![0]!.line}`;
        faults.push(say(`${place}: ${result.name}: ${result.message}`, 'bad'));
      }
    }
  }
  if (paths.length === 0) return undefined;
  const summary = areAllRun ? tallyOf(results) : 'A plan cannot be run.';
  return { passed: areAllRun && withStatus(results, 'failed').length === 0, summary, faults };
}

/** The same in words, for the pane of an author. */
export async function describePlansIn(folder: string, signal: AbortSignal): Promise<Message> {
  const review = await playPlansIn(folder, signal);
  if (!review) return say('No plans in its folder. F9 records one.', 'note');
  const lines = [review.summary, ...review.faults.map(({ text }) => text)];
  return say(lines.join('\n'), review.passed ? 'good' : 'bad');
}
