import { newestFirst } from '@/core/state/stack';
import type { Timeline } from '@/core/state/timeline';
import { chancesAt, type ChancesTable } from '../odds/chances-table';
import type { Simulation } from '../simulation/simulation';
import { byEnding, type ByEnding } from '../simulation/tally';

export type Moment = { readonly round: number; readonly chances: ByEnding<number> };

/** One mouse's odds in each round. `now` is the current round's index; later ones were undone. */
export type ChanceHistory = { readonly moments: readonly Moment[]; readonly now: number };

export function chancesOf(table: ChancesTable, simulation: Simulation): ByEnding<number> {
  const { ending } = simulation;
  return ending ? byEnding((each) => Number(each === ending)) : chancesAt(table, simulation);
}

export function chanceHistoryOf(
  table: ChancesTable,
  timeline: Timeline<Simulation>,
): ChanceHistory {
  const past = [...newestFirst(timeline.past)].reverse();
  const moments = [...past, timeline.present, ...newestFirst(timeline.future)].map(
    (simulation) => ({ round: simulation.round, chances: chancesOf(table, simulation) }),
  );
  return { moments, now: past.length };
}

type Fall = { readonly round: number; readonly from: number; readonly to: number };

/** Finds the round in which the chance of escape fell the most. */
export function worstStep({ moments }: ChanceHistory): Fall | undefined {
  let worst: Fall | undefined;
  moments.slice(1).forEach(({ round, chances: { escaped: to } }, before) => {
    const from = moments[before]!.chances.escaped;
    if (from - to > (worst ? worst.from - worst.to : 0)) worst = { round, from, to };
  });
  return worst;
}
