import type { ManagedStore } from '@/core/state/host';
import { createStore } from '@/core/state/store';
import { causeOf } from '@/system/process/exit';
import { createLatest, unlessAborted } from '@/system/threads/latest';
import { onThread } from '@/system/threads/tasks';
import type { Island } from '../model/map/island';
import type { ExactOdds, SolveAnswer, SolveEffect } from '../model/odds/exact-odds';
import type { Refusal } from '../model/odds/workload';
import type { Rules } from '../model/rules/rules';
import {
  defaultSweep,
  reduceSweep,
  solveNext,
  type SweepAction,
  sweepParser,
  type SweepState,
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
  const solution = await onThread(
    islandTasks.solve,
    { ...input, tolerance: 1e-7 },
    { signal },
  ).catch(refusalOf);
  report(solution);
  const isLive = purpose === 'live';
  if ('refusal' in solution) {
    // The editor falls back on simulated odds. The live view already shows its own counts.
    if (isLive) return;
    const simulating = onThread(islandTasks.earlyHistory, { ...input, ...sample }, { signal });
    return report(await simulating.then((simulated) => ({ simulated }), refusalOf));
  }
  if (isLive)
    report({ chances: await onThread(islandTasks.chances, input, { signal }).catch(refusalOf) });
  report({ escapes: await onThread(islandTasks.escapeMap, input, { signal }).catch(refusalOf) });
  if (!isLive) return;
  const lifetimes = onThread(islandTasks.lifetimes, input, { signal });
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

export type SweepStore = ManagedStore<SweepState, SweepAction>;

export function openSweep(island: Island, rules: Rules): SweepStore {
  const opening = solveNext({ island, rules, sweep: sweepParser.parse(defaultSweep)!, points: [] });
  const solver = createLatest();
  const store = createStore(reduceSweep, opening, (effect, answer) => {
    const signal = solver.start();
    const report = unlessAborted(signal, answer);
    void onThread(islandTasks.solve, effect, { signal })
      .catch(refusalOf)
      .then((solution) => report({ type: 'solved', rules: effect.rules, solution }));
  });
  return { ...store, close: solver.cancel };
}
