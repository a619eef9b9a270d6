import type { Rules } from '@/features/island/model/rules/rules';
import { endings } from '@/features/island/model/simulation/tally';
import type { Diagnosis, GridComparison } from '../diagnosis';
import { type Figures, stepsAt } from '../predictions/record';
import type { Study } from '../predictions/study';
import { alphaShares, countsUnder, covarianceUnder, type GridFit, gridUnder } from './fit';

/** A file beside what one reading of the rules expects of it. */
export type Comparison = Pick<Diagnosis, 'counts' | 'grid'> & { readonly gridFit?: GridFit };

/** Standard deviations. Among a few hundred right tiles, one seldom strays so far. */
const markedFrom = 3.5;

function compareGrid(
  study: Study,
  { simulations, grid }: Figures,
  rules: Rules,
  { way, pValue }: GridFit,
  alpha: number,
): GridComparison {
  const [seen, expected] = [grid!, study.expected(rules, simulations, way).grid!];
  const fits = pValue >= alpha * alphaShares(true).grid;
  if (fits) return { seen, expected, fits, off: new Int8Array(seen.length) };

  const { zoneOfTile, surfaces } = study.zones;
  const { variances } = covarianceUnder(study, { rules }, simulations, way);
  const widening = 1 + simulations / study.predictions({ rules }).sharp(simulations).lives;
  const inZone = new Float64Array(surfaces.length);
  zoneOfTile.forEach((zone, tile) => (inZone[zone]! += expected[tile]!));
  const scores = seen.map((visits, tile) => {
    const zone = zoneOfTile[tile]!;
    const gap = visits - expected[tile]!;
    if (study.isInReach[tile] === 0) return Math.sign(gap) * 2 * markedFrom;
    // A tile that shares a zone takes its share of the zone's variance, which errs on the safe side.
    const share = expected[tile]! / inZone[zone]! || 0;
    return gap / Math.sqrt((variances[stepsAt + zone]! * simulations * share + 1) * widening);
  });
  // Tiles can be off together while none stands out alone, and then the furthest off are marked.
  const least = Math.min(markedFrom, 0.8 * scores.reduce((a, b) => Math.max(a, Math.abs(b)), 0));
  const off = Int8Array.from(scores, (score) => (Math.abs(score) > least ? Math.sign(score) : 0));
  return { seen, expected, fits, off };
}

export function compare(study: Study, figures: Figures, rules: Rules, alpha: number): Comparison {
  const least = (alpha * alphaShares(figures.grid !== undefined).counts) / endings.length;
  const gridFit = gridUnder(study, figures, { rules });
  return {
    counts: countsUnder(study, figures, { rules }).map((fit) => ({
      ...fit,
      isOff: fit.pValue < least,
    })),
    grid: gridFit && compareGrid(study, figures, rules, gridFit, alpha),
    gridFit,
  };
}
