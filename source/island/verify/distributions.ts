import { pbinom, pf, pnorm, qnorm } from 'lib-r-math.js';

/** Twice the smaller exact tail of the binomial distribution. */
export function binomialChance(count: number, trials: number, chance: number): number {
  if (chance <= 0 || chance >= 1) return count === (chance <= 0 ? 0 : trials) ? 1 : 0;
  const atLeast = pbinom(count - 1, trials, chance, false);
  return Math.min(1, 2 * Math.min(atLeast, pbinom(count, trials, chance)));
}

/** The upper tail of the F distribution. */
export const ratioChance = (ratio: number, above: number, below: number): number =>
  pf(ratio, above, below, undefined, false);

/** The upper tail of the standard normal distribution. */
export const normalChance = (deviations: number): number => pnorm(-deviations);

/** How many standard deviations from its mean a normal figure strays with this chance. */
export const deviationsAt = (chance: number): number => -qnorm(chance / 2);
