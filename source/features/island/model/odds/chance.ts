import { formatNumber } from '@/core/text/text';

/** Formats a percentage, but never rounds a possible event to 0% or an uncertain one to 100%. */
export function formatChance(chance: number, places = 2): string {
  const least = 10 ** -places;
  if (chance > 0 && chance * 100 < least / 2) return `<${least}%`;
  // A chance within 1e-12 of 1 counts as certain, because the solver's sums have rounding errors.
  if (chance < 1 - 1e-12 && chance * 100 >= 100 - least / 2) return `>${100 - least}%`;
  return `${(chance * 100).toFixed(places)}%`;
}

export function oneIn(chance: number): string {
  if (chance < 1e-12) return 'less than 1 in a trillion';
  return `about 1 in ${formatNumber(Number((1 / chance).toPrecision(2)))}`;
}

/** The 95% Wilson score interval. Unlike the normal approximation, it is valid for a count of 0. */
export function wilsonInterval(count: number, total: number): [low: number, high: number] {
  const zSquared = 1.96 ** 2;
  const centre = (count + zSquared / 2) / (total + zSquared);
  const spread = Math.sqrt(zSquared * ((count * (total - count)) / total + zSquared / 4));
  return [centre - spread / (total + zSquared), centre + spread / (total + zSquared)];
}
