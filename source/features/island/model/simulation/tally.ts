import type { Tone } from '@/core/text/span';
import type { Cells } from '../rules/cells';

/** In the order of the results file. The kernel refers to an ending by its index in this list. */
export const endings = ['escaped', 'eaten', 'drowned', 'starved'] as const;

export type Ending = (typeof endings)[number];

export type ByEnding<T> = Readonly<Record<Ending, T>>;

export function byEnding<T>(valueOf: (ending: Ending, index: number) => T): ByEnding<T> {
  const entries = endings.map((ending, index) => [ending, valueOf(ending, index)]);
  return Object.fromEntries(entries) as ByEnding<T>;
}

/** How and when some simulations ended. The counts are doubles, which are exact up to 2⁵³. */
export type Totals = {
  readonly outcomes: ByEnding<number>;
  /** How many simulations ended in each round. Index 0 is round 1. */
  readonly lifetimes: Float64Array;
};

export type Counts = { readonly simulations: number; readonly outcomes: ByEnding<number> };

export type Tally = Counts &
  Totals & {
    /** The number of visits to each tile, row by row. */
    readonly visits: Float64Array;
  };

export const noTotals: Totals = { outcomes: byEnding(() => 0), lifetimes: new Float64Array(0) };

export function emptyTally({ width, height }: Cells): Tally {
  return { simulations: 0, ...noTotals, visits: new Float64Array(width * height) };
}

export const addOutcomes = (a: ByEnding<number>, b: ByEnding<number>): ByEnding<number> =>
  byEnding((ending) => a[ending] + b[ending]);

export function addTotals(a: Totals, b: Totals): Totals {
  const [short, long] = a.lifetimes.length < b.lifetimes.length ? [a, b] : [b, a];
  return {
    outcomes: addOutcomes(a.outcomes, b.outcomes),
    lifetimes: long.lifetimes.map((count, round) => count + (short.lifetimes[round] ?? 0)),
  };
}

/** The difference between two snapshots of a kernel's totals. */
export function totalsSince(before: Totals, now: Totals): Totals {
  const lifetimes = now.lifetimes.map((count, round) => count - (before.lifetimes[round] ?? 0));
  return {
    outcomes: byEnding((ending) => now.outcomes[ending] - before.outcomes[ending]),
    lifetimes: lifetimes.slice(0, lifetimes.findLastIndex((count) => count > 0) + 1),
  };
}

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    simulations: a.simulations + b.simulations,
    ...addTotals(a, b),
    visits: a.visits.map((count, tile) => count + b.visits[tile]!),
  };
}

export const endingTones: ByEnding<Tone> = {
  escaped: 'good',
  eaten: 'bad',
  drowned: 'accent',
  starved: 'warn',
};
