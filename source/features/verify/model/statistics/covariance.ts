import { fTail } from './distributions';

/**
 * The covariance of the tested vector, factored. Tiles are strongly correlated, so each is reduced
 * to its residual given those before it. The residuals are uncorrelated, and their squared z-scores
 * add up to Hotelling's T².
 */
export type Covariance = {
  /** Of each figure alone, a simulation. */
  readonly variances: Float64Array;
  readonly directions: readonly Direction[];
  readonly batches: number;
  /** How much more T² varies than it would if the figures were normal. At least 1. */
  readonly heaviness: number;
};

type Direction = {
  readonly figure: number;
  /** What each earlier direction tells of this figure. */
  readonly weights: readonly number[];
  readonly deviation: number;
};

/** A direction in which a file has less variance than this many rare events is far from normal. */
const leastEvents = 15;
/** So is one with more excess kurtosis than this. */
const mostKurtosis = 0.7;
/** Matching the variance of T² still leaves its far tail too light, so the excess is scaled up. */
const tailMargin = 2;

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at]! * b[at]!;
  return total;
}

function centred(values: Float64Array, scale = 1): Float64Array {
  const mean = values.reduce((a, b) => a + b) / values.length;
  return values.map((value) => (value - mean) * scale);
}

/**
 * Gram-Schmidt over the totals of batches of `size` simulations, the widest figure first. It keeps
 * only the directions that a file of so many simulations can be tested in.
 */
export function estimateCovariance(
  vectors: readonly Float64Array[],
  size: number,
  simulations: number,
): Covariance {
  const batches = vectors.length;
  const events = Math.min(simulations, (batches * size) / 2);
  const shrinking = size / events;
  const open = Array.from(vectors[0]!, (_, figure) => {
    const column = new Float64Array(batches).map((_, batch) => vectors[batch]![figure]!);
    const rest = centred(column, 1 / Math.sqrt(size * (batches - 1)));
    return { figure, rest, variance: dot(rest, rest), weights: [] as number[] };
  });
  const variances = Float64Array.from(open, ({ variance }) => variance);
  const directions: Direction[] = [];
  const distances = new Float64Array(batches);

  while (open.length > 0 && directions.length < batches / 4) {
    const { figure, rest, variance, weights } = open.sort((a, b) => a.variance - b.variance).pop()!;
    if (variance * events < leastEvents) break;
    const deviation = Math.sqrt(variance);
    const unit = rest.map((value) => value / deviation);
    const squares = unit.map((value) => value * value * batches);
    if ((dot(squares, squares) / batches - 3) * shrinking > mostKurtosis) continue;
    directions.push({ figure, weights, deviation });
    squares.forEach((square, batch) => (distances[batch]! += square));
    for (const other of open) {
      if (other.variance * events < leastEvents) continue;
      const weight = dot(other.rest, unit);
      for (let batch = 0; batch < batches; batch++) other.rest[batch]! -= weight * unit[batch]!;
      other.variance -= weight * weight;
      other.weights.push(weight);
    }
  }

  const ifNormal = 2 * directions.length * (1 - directions.length / batches);
  const excess = dot(centred(distances), centred(distances)) / batches / ifNormal - 1;
  const heaviness = 1 + (excess > 0 ? tailMargin * excess * shrinking : 0);
  return { variances, directions, batches, heaviness };
}

/** A difference between two mean vectors, in standard deviations of one simulation each way. */
function scoresOf({ directions }: Covariance, gap: Float64Array): Float64Array {
  const scores = new Float64Array(directions.length);
  directions.forEach(({ figure, weights, deviation }, index) => {
    let rest = gap[figure]!;
    for (let at = 0; at < index; at++) rest -= weights[at]! * scores[at]!;
    scores[index] = rest / deviation;
  });
  return scores;
}

export function squaredDistance(covariance: Covariance, gap: Float64Array): number {
  const scores = scoresOf(covariance, gap);
  return dot(scores, scores);
}

/** An estimated covariance inflates every squared distance by this factor. */
export const inflationOf = ({ batches, directions }: Covariance): number =>
  batches / (batches - directions.length);

/** The z-score of a gap along a contrast. */
export function zAlong(covariance: Covariance, gap: Float64Array, contrast: Float64Array): number {
  const toward = scoresOf(covariance, contrast);
  const length = Math.sqrt(dot(toward, toward)) * inflationOf(covariance);
  return length > 0 ? dot(scoresOf(covariance, gap), toward) / length : 0;
}

/** The p-value of T², by the F distribution. */
export function hotellingPValue(covariance: Covariance, tSquared: number): number {
  const { batches, heaviness } = covariance;
  const size = covariance.directions.length;
  if (size === 0 || tSquared <= 0) return 1;
  const ratio = (tSquared * (batches - size)) / (size * (batches - 1));
  return fTail(ratio, size / heaviness, batches - size);
}
