// Runs the plans in a world's folder after each edit, for the author's pane.
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { problemMessages } from '@/core/reading/problem';
import { type Message, say } from '@/core/state/reducer';
import { printable } from '@/core/text/text';
import { describeTotals } from '../../model/report';
import { runSuite } from '../../model/run-suite';
import type { TestResult } from '../../model/suite';
import { loadPlan, plansIn } from './load-plan';
import { matcherWithin, planSuite } from './plan-suite';

/** A slow pattern freezes the screen, so patterns get less time here than in `mice-tui test`. */
const matches = matcherWithin(100);

/** Returns a summary, followed by a line for each failed test and each error in a plan. */
export async function describePlansIn(
  folder: string,
  signal: AbortSignal,
): Promise<Message | undefined> {
  const paths = plansIn(folder);
  if (paths.length === 0) return undefined;
  const results: TestResult[] = [];
  const errors: string[] = [];
  let hasBrokenPlan = false;
  for (const path of paths) {
    await setImmediate(undefined, { signal });
    const { value: tests, ...problems } = loadPlan(path);
    if (!tests) {
      hasBrokenPlan = true;
      errors.push(...problemMessages(problems).map(({ text }) => text));
      continue;
    }
    for await (const result of runSuite(planSuite(tests, undefined, matches), {}, signal)) {
      results.push(result);
      if (result.status !== 'failed') continue;
      const place = `${printable(basename(path))}:${result.failures![0]!.line}`;
      errors.push(`${place}: ${result.name}: ${result.message}`);
    }
  }
  const summary = hasBrokenPlan ? 'A plan cannot be run.' : describeTotals(results);
  return say([summary, ...errors].join('\n'), errors.length === 0 ? 'good' : 'bad');
}
