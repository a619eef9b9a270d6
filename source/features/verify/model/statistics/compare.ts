// Builds what the report shows: a file's counts and grid beside the expected ones, with the
// differences marked. The verdict itself comes from fit.ts.
import type { Rules } from '@/features/island/model/rules/rules';
import { endings } from '@/features/island/model/simulation/tally';
import type { Diagnosis, GridComparison } from '../diagnosis';
import { type Figures, stepsAt } from '../predictions/record';
import type { Study } from '../predictions/study';
import { fitCounts } from './counts';
import { alphaShares, type GridFit, fitGrid } from './fit';

/** A results file compared with what one reading of the rules predicts. */
export type Comparison = Pick<Diagnosis, 'counts' | 'grid'> & { readonly gridFit?: GridFit };

/**
 * A tile is marked when it is this many standard deviations from its expected value. Among a few
 * hundred tiles, chance alone seldom produces that.
 */
const markingThreshold = 3.5;

function compareGrid(
  study: Study,
  { simulations, grid }: Figures,
  rules: Rules,
  { way, pValue }: GridFit,
  alpha: number,
): GridComparison {
  const [seen, expected] = [grid!, study.expected(rules, simulations, way).grid!];
  const fits = pValue >= alpha * alphaShares(true).grid;
  if (fits) return { seen, expected, fits, outliers: new Int8Array(seen.length) };

  const { zoneOfTile, surfaces } = study.zones;
  const { covariance, precise } = study.predictions({ rules });
  const { variances } = covariance(simulations, way);
  // If the prediction comes from a sample, its own error adds to the variance.
  const varianceFactor = 1 + simulations / precise(simulations).sampleSize;
  const expectedInZone = new Float64Array(surfaces.length);
  zoneOfTile.forEach((zone, tile) => (expectedInZone[zone]! += expected[tile]!));
  const zScores = seen.map((visits, tile) => {
    const zone = zoneOfTile[tile]!;
    const gap = visits - expected[tile]!;
    // A visit that no mouse can make is always marked.
    if (study.isInReach[tile] === 0) return Math.sign(gap) * 2 * markingThreshold;
    // Variances are known only for whole zones. Each tile gets a part of its zone's variance in
    // proportion to its visits, which overestimates it and so marks fewer tiles. Adding 1 keeps the
    // variance of a rarely visited tile above zero.
    const share = expected[tile]! / expectedInZone[zone]! || 0;
    const variance = variances[stepsAt + zone]! * simulations * share + 1;
    return gap / Math.sqrt(variance * varianceFactor);
  });
  // The grid as a whole can fail although no single tile reaches the threshold. In that case the
  // tiles with the largest differences are marked.
  const highestScore = zScores.reduce((a, b) => Math.max(a, Math.abs(b)), 0);
  const threshold = Math.min(markingThreshold, 0.8 * highestScore);
  const outliers = Int8Array.from(zScores, (score) =>
    Math.abs(score) > threshold ? Math.sign(score) : 0,
  );
  return { seen, expected, fits, outliers };
}

export function compare(study: Study, figures: Figures, rules: Rules, alpha: number): Comparison {
  const alphaPerCount = (alpha * alphaShares(figures.grid !== undefined).counts) / endings.length;
  const gridFit = fitGrid(study, figures, { rules });
  const counts = fitCounts(figures, study.predictions({ rules }).precise(figures.simulations));
  return {
    counts: counts.map((fit) => ({ ...fit, isOff: fit.pValue < alphaPerCount })),
    grid: gridFit && compareGrid(study, figures, rules, gridFit, alpha),
    gridFit,
  };
}
