// Some slips are tested against exact odds and others against a sample, which is more tolerant. So
// when two slips give the same figures, a file may fit only one of them by chance. To avoid naming
// the wrong one, the slips are also compared with each other.
import type { Hypothesis } from '../predictions/predictions';
import { type Figures, vectorOfRecord, waysOfCounting } from '../predictions/record';
import type { Study } from '../predictions/study';
import { countsPValue, typicalCounts } from '../statistics/counts';
import { hotellingPValue, inflationOf, squaredDistance } from '../statistics/covariance';
import { gapTo, minSimulationsForGrid } from '../statistics/fit';

/**
 * Whether a typical file from `writer` would pass as one from `other`, at the level `minPValue`.
 */
export function passesFor(
  study: Study,
  { simulations, grid }: Figures,
  writer: Hypothesis,
  other: Hypothesis,
  minPValue: number,
): boolean {
  const typical = study.predictions(writer).precise(simulations);
  // The effective size is smaller if the writer's own mean comes from a sample.
  const size = Math.round(1 / (1 / simulations + 1 / typical.sampleSize));
  const counts = typicalCounts(typical, size);
  const { rough, precise } = study.predictions(other);
  if (countsPValue(counts, rough()) < minPValue / 1000) return false;
  const predicted = precise(simulations);
  if (countsPValue(counts, predicted) < minPValue) return false;
  if (!grid || simulations < minSimulationsForGrid) return true;

  const way = waysOfCounting(study.zones, grid)[0]!;
  const covariance = study.predictions(writer).covariance(simulations, way);
  const gap = gapTo(study, vectorOfRecord(study.zones, typical.record, way), predicted, way);
  // A real file would differ from the writer's mean too, which adds to the distance.
  const ownNoise = (covariance.directions.length * inflationOf(covariance)) / simulations;
  const noise = 1 / size + 1 / predicted.sampleSize;
  return (
    hotellingPValue(covariance, (squaredDistance(covariance, gap) + ownNoise) / noise) >= minPValue
  );
}
