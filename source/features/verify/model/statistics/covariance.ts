import { fTail } from './distributions';

/**
 * The covariance matrix of the tested vector (the counts and the visits to each zone), in factored
 * form. Visits to neighbouring tiles are strongly correlated, so each figure is replaced by its
 * residual: the part that the earlier figures do not predict. The residuals are uncorrelated, and
 * the sum of their squared z-scores is Hotelling's T².
 */
export type Covariance = {
  /** The variance of each figure over a single simulation. */
  readonly variances: Float64Array;
  readonly directions: readonly Direction[];
  /** The number of batches that the estimate was made from. */
  readonly batches: number;
  /** The variance of T² divided by what it would be for normal data. It is at least 1. */
  readonly varianceRatio: number;
};

/** The residual of one figure, which is one independent term of T². */
type Direction = {
  /** The figure's index in the tested vector. */
  readonly figure: number;
  /** The regression coefficients of this figure on the earlier directions. */
  readonly weights: readonly number[];
  /** The residual's standard deviation over a single simulation. */
  readonly deviation: number;
};

/**
 * A direction is dropped if its variance over the whole file is below this. It then depends on a
 * few rare events, and is far from normally distributed.
 */
const minEvents = 15;
/** A direction is also dropped if its excess kurtosis is above this. */
const maxKurtosis = 0.7;
/**
 * Matching the variance of T² still underestimates its far tail, so the excess variance is
 * multiplied by this.
 */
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
 * Estimates the covariance from `vectors`, each of which is the total of a batch of `size`
 * simulations. It uses Gram-Schmidt orthogonalisation, always taking the figure with the largest
 * remaining variance next. Only the directions that are close to normal in a file with this many
 * `simulations` are kept.
 */
export function estimateCovariance(
  vectors: readonly Float64Array[],
  size: number,
  simulations: number,
): Covariance {
  const batches = vectors.length;
  // Our own sample limits how rare an event we can measure, however large the file is.
  const effectiveSize = Math.min(simulations, (batches * size) / 2);
  // The excess kurtosis of a sum falls in proportion to its number of terms. This converts that of
  // a batch to that of a file.
  const kurtosisScale = size / effectiveSize;
  const remaining = Array.from(vectors[0]!, (_, figure) => {
    const column = new Float64Array(batches).map((_, batch) => vectors[batch]![figure]!);
    const residual = centred(column, 1 / Math.sqrt(size * (batches - 1)));
    return { figure, residual, variance: dot(residual, residual), weights: [] as number[] };
  });
  const variances = Float64Array.from(remaining, ({ variance }) => variance);
  const directions: Direction[] = [];
  const distances = new Float64Array(batches);

  // A covariance estimate is reliable only with several batches for each direction.
  while (remaining.length > 0 && directions.length < batches / 4) {
    const { figure, residual, variance, weights } = remaining
      .sort((a, b) => a.variance - b.variance)
      .pop()!;
    if (variance * effectiveSize < minEvents) break;
    const deviation = Math.sqrt(variance);
    const unit = residual.map((value) => value / deviation);
    const squares = unit.map((value) => value * value * batches);
    if ((dot(squares, squares) / batches - 3) * kurtosisScale > maxKurtosis) continue;
    directions.push({ figure, weights, deviation });
    squares.forEach((square, batch) => (distances[batch]! += square));
    for (const other of remaining) {
      if (other.variance * effectiveSize < minEvents) continue;
      const weight = dot(other.residual, unit);
      for (let batch = 0; batch < batches; batch++) other.residual[batch]! -= weight * unit[batch]!;
      other.variance -= weight * weight;
      other.weights.push(weight);
    }
  }

  // Compare the variance of the batches' own T² values with that of a chi-squared distribution.
  const normalVariance = 2 * directions.length * (1 - directions.length / batches);
  const excess = dot(centred(distances), centred(distances)) / batches / normalVariance - 1;
  const varianceRatio = 1 + (excess > 0 ? tailMargin * excess * kurtosisScale : 0);
  return { variances, directions, batches, varianceRatio };
}

/**
 * Converts a difference between two mean vectors to a z-score in each direction, in standard
 * deviations of a single simulation.
 */
function scoresOf({ directions }: Covariance, gap: Float64Array): Float64Array {
  const scores = new Float64Array(directions.length);
  directions.forEach(({ figure, weights, deviation }, index) => {
    let residual = gap[figure]!;
    for (let at = 0; at < index; at++) residual -= weights[at]! * scores[at]!;
    scores[index] = residual / deviation;
  });
  return scores;
}

/** The squared Mahalanobis length of a difference between two mean vectors. */
export function squaredDistance(covariance: Covariance, gap: Float64Array): number {
  const scores = scoresOf(covariance, gap);
  return dot(scores, scores);
}

/**
 * Using an estimate in place of the true covariance makes squared distances too large by this
 * factor, on average.
 */
export const inflationOf = ({ batches, directions }: Covariance): number =>
  batches / (batches - directions.length);

/** The z-score of a difference between two mean vectors, measured along a contrast. */
export function zAlong(covariance: Covariance, gap: Float64Array, contrast: Float64Array): number {
  const toward = scoresOf(covariance, contrast);
  const length = Math.sqrt(dot(toward, toward)) * inflationOf(covariance);
  return length > 0 ? dot(scoresOf(covariance, gap), toward) / length : 0;
}

/** The p-value of T², from the F distribution. Fewer degrees of freedom allow for heavy tails. */
export function hotellingPValue(covariance: Covariance, tSquared: number): number {
  const { batches, varianceRatio } = covariance;
  const size = covariance.directions.length;
  if (size === 0 || tSquared <= 0) return 1;
  const ratio = (tSquared * (batches - size)) / (size * (batches - 1));
  return fTail(ratio, size / varianceRatio, batches - size);
}
