import type { Scenario } from '../rules/round';
import type { Run } from '../simulation/batch';
import { createBoard } from '../simulation/board';
import { createKernel } from '../simulation/kernel';
import type { Counts } from '../simulation/tally';

/** Samples of a run's counts, 4% apart, so that they are evenly spaced on a logarithmic axis. */
export type History = readonly Counts[];

const nextMilestone = (simulations: number): number => Math.floor(simulations * 1.04) + 1;

export function withMilestone(history: History, { simulations, outcomes }: Counts): History {
  const isDue = simulations >= nextMilestone(history.at(-1)?.simulations ?? 0);
  return isDue ? [...history, { simulations, outcomes }] : history;
}

/** The history of a run's first simulations, and their mean number of rounds. */
export type EarlyHistory = { readonly history: History; readonly meanRounds: number };

export type EarlyHistoryInput = Scenario & Pick<Run, 'seed' | 'runs'>;

/** Limits the early history to about a fifth of a second of work. */
const maxEarlyRounds = 20_000_000;

/**
 * Runs the first simulations again and samples their counts. A full-speed batch reports its
 * progress too rarely to give the early points of the convergence chart.
 */
export function runEarlyHistory({ island, rules, seed, runs }: EarlyHistoryInput): EarlyHistory {
  const kernel = createKernel(createBoard(island, rules), seed);
  const history: Counts[] = [];
  let [simulations, rounds] = [0, 0];
  while (simulations < runs && rounds < maxEarlyRounds) {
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
  const lastEarly = early.history.at(-1)!.simulations;
  return [...early.history, ...history.filter(({ simulations }) => simulations > lastEarly)];
}
