// Hotelling's T² tests hundreds of directions at once, so it has little power against a small shift
// in one of them. A slip that changes the results only slightly therefore gets its own test (a
// planned contrast) along the direction in which that slip moves the mean.
import { hasChain } from '@/features/island/model/odds/chain';
import { rulebookOf } from '@/features/island/model/rules/rulebook';
import { vectorOfRecord, type WayOfCounting } from '../predictions/record';
import type { Prediction } from '../predictions/sampler';
import type { Study } from '../predictions/study';
import { slipCodes, slipOf } from '../slips/slips';
import { countsPValue, typicalCounts } from './counts';
import { type Covariance, zAlong } from './covariance';
import { normalTail } from './distributions';

/** With fewer simulations, the distribution is too skewed for a normal approximation. */
const minSimulations = 1000;
/** Some skew remains in larger files, so each p-value is multiplied by this safety factor. */
const skewMargin = 5;
/** A slip whose counts alone give a smaller p-value than this is obvious, and needs no contrast. */
const obviousPValue = 1e-4;

/**
 * For each subtle slip, the vector by which it shifts the mean. Slips without exact means are left
 * out, because sampling noise in a contrast would bias the test.
 */
function contrastsOf(study: Study, { prediction, simulations, way }: Shift): Float64Array[] {
  const { firstReading: rules, zones } = study;
  const right = study.predictions({ rules });
  if (simulations < minSimulations || right.precise(simulations).sampleSize < Infinity) return [];
  // A slip may also pass for another reading. So when another reading is being tested, there is a
  // second contrast, from that reading's mean to the slip's.
  const origins = [...new Set([right.precise(simulations), prediction])]
    .filter(({ sampleSize }) => sampleSize === Infinity)
    .map(({ record }) => vectorOfRecord(zones, record, way));
  return slipCodes
    .flatMap((code) => slipOf(code).forms)
    .flatMap(({ changes }) => {
      if (!changes || !hasChain({ ...rulebookOf(rules), ...changes })) return [];
      const { rough, precise } = study.predictions({ rules, changes });
      const counts = typicalCounts(rough(), rough().sampleSize);
      if (countsPValue(counts, right.rough()) < obviousPValue) return [];
      if (precise(simulations).sampleSize < Infinity) return [];
      const slipped = vectorOfRecord(zones, precise(simulations).record, way);
      return origins.map((origin) => slipped.map((mean, at) => mean - origin[at]!));
    });
}

export type Shift = {
  readonly prediction: Prediction;
  /** The file's mean vector minus the predicted one. */
  readonly gap: Float64Array;
  /** The variance of `gap`, as a fraction of the variance of a single simulation. */
  readonly noise: number;
  readonly simulations: number;
  readonly way: WayOfCounting;
};

/**
 * The p-value of the largest z-score among all contrasts, with the Bonferroni correction, which can
 * take it above 1. `marginSigmas` is subtracted from the z-score first.
 */
export function contrastsPValue(
  study: Study,
  covariance: Covariance,
  shift: Shift,
  marginSigmas = 0,
): number {
  const { gap, noise } = shift;
  const contrasts = contrastsOf(study, shift);
  const zScores = contrasts.map((contrast) => zAlong(covariance, gap, contrast) / Math.sqrt(noise));
  return contrasts.length === 0
    ? 1
    : skewMargin * contrasts.length * normalTail(Math.max(...zScores) - marginSigmas);
}
