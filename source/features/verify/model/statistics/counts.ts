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
    // If the probabilities come from a sample, this is a two-sample test. Take all the mice with
    // this ending, from the file and from the sample. If both have the same odds, the file's share
    // of those mice should match its share of all the simulations.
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
 * How wrong one of a program's four probabilities must be, on a scale from 0 to 1, before the test
 * catches it 9 times in 10. A smaller error is missed more often.
 */
export function largestMissedError(
  { chances, sampleSize }: ExpectedShares,
  simulations: number,
  alpha: number,
): number {
  const varianceFactor = 1 / simulations + 1 / sampleSize;
  const variances = endings.map((ending) => chances[ending] * (1 - chances[ending]));
  // If one ending is certain, every variance is 0. So the variance of one rare event is the floor.
  const standardError = Math.sqrt(Math.max(...variances, varianceFactor) * varianceFactor);
  return Math.min(1, (criticalZ(alpha / endings.length) + zFor90PercentPower) * standardError);
}
