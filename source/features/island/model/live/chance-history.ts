import { newestFirst } from '@/core/state/stack';
import type { Timeline } from '@/core/state/timeline';
import { chancesAt, type ChancesTable } from '../odds/chances-table';
import type { Simulation } from '../simulation/simulation';
import type { ByEnding } from '../simulation/tally';

type RoundOdds = { readonly round: number; readonly chances: ByEnding<number> };

/** One mouse's odds in each round played. `now` is the index of the round on screen. */
export type ChanceHistory = { readonly rounds: readonly RoundOdds[]; readonly now: number };

export function chanceHistoryOf(
  table: ChancesTable,
  timeline: Timeline<Simulation>,
): ChanceHistory {
  const past = [...newestFirst(timeline.past)].reverse();
  const rounds = [...past, timeline.present, ...newestFirst(timeline.future)].map((simulation) => ({
    round: simulation.round,
    chances: chancesAt(table, simulation),
  }));
  return { rounds, now: past.length };
}

type Drop = { readonly round: number; readonly from: number; readonly to: number };

/** Finds the round in which the chance of escape fell the most. */
export function biggestDrop({ rounds }: ChanceHistory): Drop | undefined {
  let drop: Drop | undefined;
  rounds.slice(1).forEach(({ round, chances: { escaped: to } }, before) => {
    const from = rounds[before]!.chances.escaped;
    if (from - to > (drop ? drop.from - drop.to : 0)) drop = { round, from, to };
  });
  return drop;
}
