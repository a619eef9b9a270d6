// Tests the four counts of a results file, each with an exact binomial test.
import {
  byEnding,
  endings,
  type ByEnding,
  type Counts,
  type Ending,
} from '@/features/island/model/simulation/tally';
import { binomialPValue, criticalZ } from './distributions';

/** The probabilities that the four counts are tested against. */
export type ExpectedShares = {
  readonly chances: ByEnding<number>;
  /** The size of the sample that they were estimated from, or Infinity if they are exact. */
  readonly sampleSize: number;
};

export type CountFit = {
  readonly ending: Ending;
  readonly seen: number;
  readonly expected: number;
  /** The two-sided p-value. */
  readonly pValue: number;
};

export function fitCounts(
  { simulations, outcomes }: Counts,
  { chances, sampleSize }: ExpectedShares,
): CountFit[] {
  return endings.map((ending) => {
    const seen = outcomes[ending];
    const inSample = Math.round(chances[ending] * sampleSize);
    // When the probabilities are only estimates, two samples are compared. If both have the same
    // odds, each mouse with this ending belongs to the file with a probability equal to the file's
    // share of all the simulations.
    const pValue =
      sampleSize === Infinity
        ? binomialPValue(seen, simulations, chances[ending])
        : binomialPValue(seen, seen + inSample, simulations / (simulations + sampleSize));
    return { ending, seen, expected: chances[ending] * simulations, pValue };
  });
}

/** The smallest p-value of the four counts, with the Bonferroni correction. */
export const countsPValue = (counts: Counts, expected: ExpectedShares): number =>
  Math.min(...fitCounts(counts, expected).map(({ pValue }) => pValue)) * endings.length;

/** The counts that these probabilities give on average. */
export const typicalCounts = ({ chances }: ExpectedShares, simulations: number): Counts => ({
  simulations,
  outcomes: byEnding((ending) => Math.round(chances[ending] * simulations)),
});

/**
 * An effect that lies this many standard deviations past the critical value is detected 9 times in
 * 10.
 */
const zFor90PercentPower = 1.28;

/**
 * The largest error in any of the four probabilities, from 0 to 1, that the test would miss more
 * than 1 time in 10.
 */
export function largestMissedError(
  { chances, sampleSize }: ExpectedShares,
  total: number,
  alpha: number,
): number {
  const noise = 1 / total + 1 / sampleSize;
  const variances = endings.map((ending) => chances[ending] * (1 - chances[ending]));
  const standardError = Math.sqrt(Math.max(...variances, noise) * noise);
  return Math.min(1, (criticalZ(alpha / endings.length) + zFor90PercentPower) * standardError);
}
