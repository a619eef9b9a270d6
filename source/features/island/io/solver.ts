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
  firstSweep,
  reduceSweep,
  solveNext,
  type SweepAction,
  sweepParser,
  type SweepState,
} from '../model/sweep/sweep';
import { islandTasks } from './tasks';

/** Long enough that a held key does not start a thread for every tile. */
const settleMilliseconds = 60;

/** One seed, so that an edit moves the simulated odds only where it changes a life. */
const sample = { seed: '1', runs: 1_000_000 };

const refusalOf = (error: unknown): Refusal => ({ refusal: causeOf(error) });

/** One thread after another, the most wanted figures first. */
async function* solveInStages(effect: SolveEffect, signal: AbortSignal): AsyncGenerator<ExactOdds> {
  const { island, rules, purpose } = effect;
  const given = { island, rules };
  const solution = await onThread(
    islandTasks.solve,
    { ...given, tolerance: 1e-7 },
    { signal },
  ).catch(refusalOf);
  yield solution;
  const isLive = purpose === 'live';
  if ('refusal' in solution) {
    if (isLive) return;
    const simulating = onThread(islandTasks.earlyHistory, { ...given, ...sample }, { signal });
    yield await simulating.then((simulated) => ({ simulated }), refusalOf);
    return;
  }
  if (isLive)
    yield { chances: await onThread(islandTasks.chances, given, { signal }).catch(refusalOf) };
  yield { escapes: await onThread(islandTasks.escapeMap, given, { signal }).catch(refusalOf) };
  if (isLive) {
    yield {
      lifetimes: await onThread(islandTasks.lifetimes, given, { signal }).catch(() => undefined),
    };
  }
}

/** Answers with each figure as it is ready, until the signal cancels it. */
export function solveInBackground(
  effect: SolveEffect,
  answer: (action: SolveAnswer) => void,
  signal: AbortSignal,
): void {
  async function work(): Promise<void> {
    for await (const solution of solveInStages(effect, signal)) {
      if (signal.aborted) return;
      answer({ type: 'solved', solution });
    }
  }
  const timer = setTimeout(() => void work(), settleMilliseconds);
  signal.addEventListener('abort', () => clearTimeout(timer));
}

export type SweepStore = ManagedStore<SweepState, SweepAction>;

export function openSweep(island: Island, rules: Rules): SweepStore {
  const opening = solveNext({ island, rules, sweep: sweepParser.parse(firstSweep)!, points: [] });
  const solver = createLatest();
  const store = createStore(reduceSweep, opening, (effect, answer) => {
    const signal = solver.start();
    const tell = unlessAborted(signal, answer);
    void onThread(islandTasks.solve, effect, { signal })
      .catch(refusalOf)
      .then((solution) => tell({ type: 'solved', rules: effect.rules, solution }));
  });
  return { ...store, close: solver.cancel };
}
