import betainc from '@stdlib/math-base-special-betainc';
import erfc from '@stdlib/math-base-special-erfc';
import erfcinv from '@stdlib/math-base-special-erfcinv';

/** The upper tail of the standard normal distribution. */
export const normalTail = (deviations: number): number => erfc(deviations / Math.SQRT2) / 2;

/** The z-score beyond which a two-sided test at the significance level `alpha` rejects. */
export const criticalZ = (alpha: number): number => Math.SQRT2 * erfcinv(alpha);

/** The two-sided p-value of an exact binomial test, which is twice the smaller tail. */
export function binomialPValue(count: number, trials: number, chance: number): number {
  if (chance <= 0 || chance >= 1) return count === (chance <= 0 ? 0 : trials) ? 1 : 0;
  const deviation = Math.sqrt(trials * chance * (1 - chance));
  const gap = Math.abs(count - trials * chance);
  // betainc does not converge near the centre of a very wide distribution. The normal approximation
  // is accurate there. The 0.5 is its continuity correction.
  if (deviation > 1000 && gap < deviation / 2) {
    return Math.min(1, 2 * normalTail((gap - 0.5) / deviation));
  }
  // A binomial tail is a regularised incomplete beta function. `true, true` selects its complement.
  const atLeast = count === 0 ? 1 : betainc(chance, count, trials - count + 1);
  const atMost = count === trials ? 1 : betainc(chance, count + 1, trials - count, true, true);
  return Math.min(1, 2 * Math.min(atLeast, atMost));
}

/** The upper tail of the F distribution with the given degrees of freedom. */
export const fTail = (ratio: number, numeratorDf: number, denominatorDf: number): number =>
  betainc(
    denominatorDf / (denominatorDf + numeratorDf * ratio),
    denominatorDf / 2,
    numeratorDf / 2,
  );
