import type { Board } from './board';

/** In the order of the results file. The kernel names an ending by its index here. */
export const endings = ['escaped', 'eaten', 'drowned', 'starved'] as const;

export type Ending = (typeof endings)[number];

export type ByEnding<T> = Readonly<Record<Ending, T>>;

export function byEnding<T>(valueOf: (ending: Ending, index: number) => T): ByEnding<T> {
  const entries = endings.map((ending, index) => [ending, valueOf(ending, index)]);
  return Object.fromEntries(entries) as ByEnding<T>;
}

/** Counts are doubles, which are exact up to 2⁵³. */
export type Counts = { readonly simulations: number; readonly outcomes: ByEnding<number> };

export type Tally = Counts & {
  /** By tile, row after row. */
  readonly visits: Float64Array;
};

export function emptyTally({ width, height }: Board): Tally {
  return { simulations: 0, outcomes: byEnding(() => 0), visits: new Float64Array(width * height) };
}

export const addOutcomes = (a: ByEnding<number>, b: ByEnding<number>): ByEnding<number> =>
  byEnding((ending) => a[ending] + b[ending]);

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    simulations: a.simulations + b.simulations,
    outcomes: addOutcomes(a.outcomes, b.outcomes),
    visits: a.visits.map((count, tile) => count + b.visits[tile]!),
  };
}
