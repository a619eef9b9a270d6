import betainc from '@stdlib/math-base-special-betainc';
import { type ByEnding, type Ending, endings, type Tally } from '../tally';

/** What a correct program is held to: exact odds, or failing those a large run of our own. */
export type Yardstick = { readonly chances: ByEnding<number> } | { readonly sample: Tally };

export type CountFit = {
  readonly ending: Ending;
  readonly seen: number;
  readonly expected: number;
  /** The chance that a correct program is off by this much or more, in either direction. */
  readonly chance: number;
};

/** 1% shared among four counts, so that at most 1 correct run in 100 fails on any of them. */
const alarmChance = 0.01 / endings.length;

/** The alarm's 3.02 standard deviations, and 1.28 more for it to ring 9 times in 10. */
const detectableDeviations = 4.3;

/** Twice the smaller exact tail of the binomial distribution. */
export function binomialChance(count: number, trials: number, chance: number): number {
  if (chance <= 0 || chance >= 1) return count === (chance <= 0 ? 0 : trials) ? 1 : 0;
  const atLeast = count === 0 ? 1 : betainc(chance, count, trials - count + 1);
  const atMost = count === trials ? 1 : betainc(chance, count + 1, trials - count, true, true);
  return Math.min(1, 2 * Math.min(atLeast, atMost));
}

export function fitCounts(counts: ByEnding<number>, total: number, against: Yardstick): CountFit[] {
  return endings.map((ending) => {
    const seen = counts[ending];
    if ('chances' in against) {
      const chance = against.chances[ending];
      return {
        ending,
        seen,
        expected: chance * total,
        chance: binomialChance(seen, total, chance),
      };
    }
    // If two runs share their odds, the mice that ended so are split between them by their sizes.
    const { outcomes, simulations } = against.sample;
    const chance = binomialChance(seen, seen + outcomes[ending], total / (total + simulations));
    return { ending, seen, expected: (outcomes[ending] / simulations) * total, chance };
  });
}

export const isOff = ({ chance }: CountFit): boolean => chance < alarmChance;

/**
 * The largest error in any of the four shares that this test could well have missed, from 0 to 1.
 */
export function blindSpot(fits: readonly CountFit[], total: number, against: Yardstick): number {
  const noise = 1 / total + ('sample' in against ? 1 / against.sample.simulations : 0);
  const variances = fits.map(({ expected }) => (expected / total) * (1 - expected / total));
  const spread = Math.sqrt(Math.max(...variances, noise) * noise);
  return Math.min(1, detectableDeviations * spread);
}
