import { causeOf } from '@/system/process/exit';
import { unlessAborted } from '@/system/threads/latest';
import { runOnThread } from '@/system/threads/tasks';
import type { ExactOdds, SolveAnswer, SolveEffect } from '../model/odds/exact-odds';
import type { Refusal } from '../model/odds/workload';
import type { Run } from '../model/simulation/batch';
import {
  type Sweep,
  type SweepPoint,
  sweepPointOf,
  type SweepProgress,
} from '../model/sweep/sweep';
import { islandTasks } from './tasks';

/** A debounce delay, so that holding a key in the editor does not start a thread for every tile. */
const debounceMilliseconds = 60;

/** The seed is fixed, so that the simulated odds change only because of the user's edit. */
const sample = { seed: '1', runs: 1_000_000 };

const refusalOf = (error: unknown): Refusal => ({ refusal: causeOf(error) });

/** Computes the figures one after another, starting with those that the screen needs first. */
async function solveInStages(
  { island, rules, purpose }: SolveEffect,
  report: (figures: ExactOdds) => void,
  signal: AbortSignal,
): Promise<void> {
  const input = { island, rules };
  const solution = await runOnThread(
    islandTasks.solve,
    { ...input, tolerance: 1e-7 },
    { signal },
  ).catch(refusalOf);
  report(solution);
  const isLive = purpose === 'live';
  if ('refusal' in solution) {
    // The editor falls back on simulated odds. The live view already shows its own counts.
    if (isLive) return;
    const simulating = runOnThread(islandTasks.earlyHistory, { ...input, ...sample }, { signal });
    return report(await simulating.then((simulated) => ({ simulated }), refusalOf));
  }
  if (isLive)
    report({ chances: await runOnThread(islandTasks.chances, input, { signal }).catch(refusalOf) });
  report({ escapes: await runOnThread(islandTasks.escapeMap, input, { signal }).catch(refusalOf) });
  if (!isLive) return;
  const lifetimes = runOnThread(islandTasks.lifetimes, input, { signal });
  report({ lifetimes: await lifetimes.catch(() => undefined) });
}

/** Dispatches each figure as soon as it is ready, until the signal cancels the work. */
export function solveInBackground(
  effect: SolveEffect,
  answer: (action: SolveAnswer) => void,
  signal: AbortSignal,
): void {
  const report = unlessAborted(signal, (solution: ExactOdds) =>
    answer({ type: 'solved', solution }),
  );
  const timer = setTimeout(() => void solveInStages(effect, report, signal), debounceMilliseconds);
  signal.addEventListener('abort', () => clearTimeout(timer));
}

/** Solves the values of a sweep one at a time, until the signal cancels the work. */
export async function sweepInBackground(
  { island, rules: otherRules }: Run,
  sweep: Sweep,
  report: (progress: SweepProgress) => void,
  signal: AbortSignal,
): Promise<void> {
  let points: SweepPoint[] = [];
  for (const value of sweep.values) {
    const rules = { ...otherRules, [sweep.rule]: value };
    const solving = runOnThread(islandTasks.solve, { island, rules }, { signal });
    const point = sweepPointOf(rules, sweep.rule, await solving.catch(refusalOf));
    if (signal.aborted) return;
    if ('refusal' in point) return report({ sweep, points, ...point });
    points = [...points, point];
    report({ sweep, points });
  }
}
