import type { Seed } from '@/core/state/random';
import type { Board } from '../simulation/board';
import { createKernel } from '../simulation/kernel';
import type { Counts } from '../simulation/tally';

/** The counts of a run at ever wider steps, which lie evenly on a logarithmic axis. */
export type History = readonly Counts[];

const nextMilestone = (simulations: number): number => Math.floor(simulations * 1.04) + 1;

export function withMilestone(history: History, { simulations, outcomes }: Counts): History {
  const isDue = simulations >= nextMilestone(history.at(-1)?.simulations ?? 0);
  return isDue ? [...history, { simulations, outcomes }] : history;
}

/** The start of a run, with the mean length of those lives. */
export type EarlyHistory = { readonly history: History; readonly meanRounds: number };

/** About a fifth of a second. */
const roundsToTrace = 20_000_000;

/**
 * Runs the first simulations, noting the counts at each milestone. A batch reports too seldom for
 * that.
 */
export function runEarlyHistory(board: Board, seed: Seed, runs: number): EarlyHistory {
  const kernel = createKernel(board, seed);
  const history: Counts[] = [];
  let [simulations, rounds] = [0, 0];
  while (simulations < runs && rounds < roundsToTrace) {
    const first = simulations + 1;
    simulations = Math.min(runs, nextMilestone(simulations));
    kernel.run(first, simulations);
    const { outcomes, lifetimes } = kernel.totals();
    rounds = lifetimes.reduce((total, count, index) => total + count * (index + 1), 0);
    history.push({ simulations, outcomes });
  }
  return { history, meanRounds: rounds / simulations };
}

export function withEarlyHistory(history: History, early: EarlyHistory): History {
  const traced = early.history.at(-1)!.simulations;
  return [...early.history, ...history.filter(({ simulations }) => simulations > traced)];
}
