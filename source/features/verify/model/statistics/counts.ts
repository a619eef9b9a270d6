import {
  type ByEnding,
  type Counts,
  type Ending,
  endings,
} from '@/features/island/model/simulation/tally';
import { binomialPValue, criticalZ } from './distributions';

/** What the four counts are held to. */
export type ExpectedShares = {
  readonly chances: ByEnding<number>;
  /** How many simulations of our own gave them. Infinity if they are exact. */
  readonly lives: number;
};

export type CountFit = {
  readonly ending: Ending;
  readonly seen: number;
  readonly expected: number;
  /** Two-sided. */
  readonly pValue: number;
};

export function fitCounts(
  { simulations, outcomes }: Counts,
  { chances, lives }: ExpectedShares,
): CountFit[] {
  return endings.map((ending) => {
    const seen = outcomes[ending];
    const ours = Math.round(chances[ending] * lives);
    // Against a sample: if two runs have the same odds, the mice with this ending split between
    // them by their sizes.
    const pValue =
      lives === Infinity
        ? binomialPValue(seen, simulations, chances[ending])
        : binomialPValue(seen, seen + ours, simulations / (simulations + lives));
    return { ending, seen, expected: chances[ending] * simulations, pValue };
  });
}

/** The smallest p-value of the four counts, with the Bonferroni correction. */
export const countsPValue = (fits: readonly CountFit[]): number =>
  Math.min(...fits.map(({ pValue }) => pValue)) * fits.length;

/** Standard deviations past the critical value at which a test has a power of 90%. */
const nineInTen = 1.28;

/** The largest error in any of the four shares that this test could well miss, from 0 to 1. */
export function blindSpot(
  { chances, lives }: ExpectedShares,
  total: number,
  alpha: number,
): number {
  const noise = 1 / total + 1 / lives;
  const variances = endings.map((ending) => chances[ending] * (1 - chances[ending]));
  const standardError = Math.sqrt(Math.max(...variances, noise) * noise);
  return Math.min(1, (criticalZ(alpha / endings.length) + nineInTen) * standardError);
}
