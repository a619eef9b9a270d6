// Some slips are held to exact odds and others to a sample, which forgives more. So a file can fit
// only one of two slips that leave the same figures, and that is no evidence against the other.
import { byEnding } from '@/features/island/model/simulation/tally';
import type { Hypothesis } from '../predictions/predictions';
import { type Figures, vectorOfRecord, waysOfCounting } from '../predictions/record';
import type { Study } from '../predictions/study';
import { countsPValue, fitCounts } from '../statistics/counts';
import { hotellingPValue, inflationOf, squaredDistance } from '../statistics/covariance';
import { covarianceUnder, gapTo, leastForGrid } from '../statistics/fit';

/** Whether the usual file of the `writer` would pass the tests for `other`, at the level `least`. */
export function passesFor(
  study: Study,
  { simulations, grid }: Figures,
  writer: Hypothesis,
  other: Hypothesis,
  least: number,
): boolean {
  const usual = study.predictions(writer).sharp(simulations);
  // The usual file is known only as well as the writer's own sample.
  const size = Math.round(1 / (1 / simulations + 1 / usual.lives));
  const counts = {
    simulations: size,
    outcomes: byEnding((end) => Math.round(usual.chances[end] * size)),
  };
  const { rough, sharp } = study.predictions(other);
  if (countsPValue(fitCounts(counts, rough())) < least / 1000) return false;
  const predicted = sharp(simulations);
  if (countsPValue(fitCounts(counts, predicted)) < least) return false;
  if (!grid || simulations < leastForGrid) return true;

  const way = waysOfCounting(study.zones, grid)[0]!;
  const covariance = covarianceUnder(study, writer, simulations, way);
  const gap = gapTo(study, vectorOfRecord(study.zones, usual.record, way), predicted, way);
  // A real file's own noise adds to the gap between the two means.
  const ownNoise = (covariance.directions.length * inflationOf(covariance)) / simulations;
  const noise = 1 / size + 1 / predicted.lives;
  return (
    hotellingPValue(covariance, (squaredDistance(covariance, gap) + ownNoise) / noise) >= least
  );
}
