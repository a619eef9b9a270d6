// T² looks in hundreds of directions at once, and so is slow to see a small shift in any one. The
// slips that shift a file least each get a test of their own, along the way that they push it.
import { hasChain } from '@/features/island/model/odds/chain';
import { rulebookOf } from '@/features/island/model/rules/rulebook';
import { byEnding } from '@/features/island/model/simulation/tally';
import { vectorOfRecord, type WayOfCounting } from '../predictions/record';
import type { Study } from '../predictions/study';
import { slipCodes, slipOf } from '../slips/slips';
import { countsPValue, fitCounts } from './counts';
import { type Covariance, zAlong } from './covariance';
import { normalTail } from './distributions';

/** Smaller files are too skewed for a normal tail. */
const leastSimulations = 1000;
/** Larger ones are still a little skewed, so the tail is taken to be this much heavier. */
const skewMargin = 5;
const leastLikeness = 1e-4;

/** How each faint slip moves the mean vector. Only exact ones serve: a sample's noise would bias. */
function contrastsOf(study: Study, simulations: number, way: WayOfCounting): Float64Array[] {
  const { firstReading: rules, zones } = study;
  const right = study.predictions({ rules });
  if (simulations < leastSimulations || right.sharp(simulations).lives < Infinity) return [];
  const means = vectorOfRecord(zones, right.sharp(simulations).record, way);
  return slipCodes
    .flatMap((code) => slipOf(code).forms)
    .flatMap(({ changes }) => {
      if (!changes || !hasChain({ ...rulebookOf(rules), ...changes })) return [];
      const { rough, sharp } = study.predictions({ rules, changes });
      const { chances, lives } = rough();
      const counts = {
        simulations: lives,
        outcomes: byEnding((end) => Math.round(chances[end] * lives)),
      };
      if (countsPValue(fitCounts(counts, right.rough())) < leastLikeness) return [];
      if (sharp(simulations).lives < Infinity) return [];
      const slipped = vectorOfRecord(zones, sharp(simulations).record, way);
      return [slipped.map((mean, at) => mean - means[at]!)];
    });
}

export type Shift = {
  /** A file's mean vector, less the predicted one. */
  readonly gap: Float64Array;
  /** The variance of `gap`, as a share of that of one simulation. */
  readonly noise: number;
  readonly simulations: number;
  readonly way: WayOfCounting;
};

/** At most the chance that a right file leans so far toward any faint slip, less `marginSigmas` deviations. */
export function contrastsPValue(
  study: Study,
  covariance: Covariance,
  shift: Shift,
  marginSigmas = 0,
): number {
  const { gap, noise, simulations, way } = shift;
  const contrasts = contrastsOf(study, simulations, way);
  const zScores = contrasts.map((contrast) => zAlong(covariance, gap, contrast) / Math.sqrt(noise));
  return contrasts.length === 0
    ? 1
    : skewMargin * contrasts.length * normalTail(Math.max(...zScores) - marginSigmas);
}
