// Hotelling's T² tests hundreds of directions at once, and so has little power against a small
// shift in one. Each faint slip therefore gets a planned contrast: a test along the direction in
// which it moves the mean.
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

/**
 * How each faint slip moves the mean vector. Only exact means are used, since sampling noise would
 * bias the test.
 */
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

/**
 * The Bonferroni p-value of the largest z-score over all contrasts, after taking off
 * `marginSigmas`.
 */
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
