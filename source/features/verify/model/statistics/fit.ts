// Tests how well a results file fits one hypothesis, by combining the tests of its counts and of
// its grid into one p-value.
import type { Hypothesis } from '../predictions/predictions';
import {
  type Figures,
  vectorOfFigures,
  vectorOfRecord,
  type WayOfCounting,
  waysOfCounting,
} from '../predictions/record';
import type { Prediction } from '../predictions/sampler';
import type { Study } from '../predictions/study';
import { contradictions } from './contradictions';
import { contrastsPValue } from './contrasts';
import { countsPValue } from './counts';
import { hotellingPValue, squaredDistance } from './covariance';

export type GridFit = {
  /** The way of counting visits that fits the grid best. */
  readonly way: WayOfCounting;
  readonly pValue: number;
  /** What is impossible in the grid. If there is anything, `pValue` is 0. */
  readonly contradictions: readonly string[];
};

/**
 * How the false-alarm rate (alpha) is divided between the counts and the grid. With a grid, a
 * quarter is left over. It is kept for the tests in `contrasts.ts`, and as a safety margin, because
 * the grid's p-value is only approximate.
 */
export function alphaShares(hasGrid: boolean): { counts: number; grid: number } {
  return { counts: hasGrid ? 0.5 : 1, grid: 0.25 };
}

/**
 * The significance level of a quick test that only saves work. It is so far below `alpha` that the
 * extra test adds almost no false alarms.
 */
export const screeningLevel = (alpha: number): number => alpha / 1000;

/** With fewer simulations, a grid is checked only for impossible values. */
export const minSimulationsForGrid = 10;

/** A vector of means (see `record.ts`) minus the vector that a prediction gives. */
export function gapTo(
  { zones }: Study,
  vector: Float64Array,
  { record }: Prediction,
  way: WayOfCounting,
): Float64Array {
  return vectorOfRecord(zones, record, way).map((mean, at) => vector[at]! - mean);
}

/**
 * Tests the file's grid against a hypothesis with Hotelling's T², once for each way of counting,
 * and keeps the best fit. Returns undefined if the file has no grid.
 */
export function fitGrid(
  study: Study,
  figures: Figures,
  hypothesis: Hypothesis,
): GridFit | undefined {
  const { grid, simulations } = figures;
  if (!grid) return undefined;
  const prediction = study.predictions(hypothesis).precise(simulations);
  // The variance of a gap, as a fraction of the variance of a single simulation.
  const noise = 1 / simulations + 1 / prediction.sampleSize;
  const fits = waysOfCounting(study.zones, grid).map((way) => {
    if (simulations < minSimulationsForGrid) return { way, pValue: 1, tSquared: 0 };
    const covariance = study.predictions(hypothesis).covariance(simulations, way);
    const gap = gapTo(study, vectorOfFigures(study.zones, figures, way), prediction, way);
    const tSquared = squaredDistance(covariance, gap) / noise;
    const pValue = hotellingPValue(covariance, tSquared);
    // Contrasts are slow to compute. They are skipped if the grid has already clearly failed, or if
    // the hypothesis is itself a slip.
    const needsContrasts = pValue > 1e-9 && !hypothesis.changes && !hypothesis.miscounting;
    const byContrasts = needsContrasts
      ? contrastsPValue(study, covariance, { prediction, gap, noise, simulations, way })
      : 1;
    return { way, tSquared, pValue: Math.min(pValue, byContrasts) };
  });
  const { way, pValue } = fits.sort((a, b) => b.pValue - a.pValue || a.tSquared - b.tSquared)[0]!;
  const impossible = contradictions(study, figures, hypothesis);
  return { way, pValue: impossible.length > 0 ? 0 : pValue, contradictions: impossible };
}

/**
 * Whether a small sample is enough to reject a hypothesis, from the counts or the grid's total.
 * Most hypotheses fail here, which saves solving or sampling them fully.
 */
function isFarOff(study: Study, figures: Figures, hypothesis: Hypothesis, cutoff: number): boolean {
  const { grid, simulations } = figures;
  if (contradictions(study, figures, hypothesis).length > 0) return true;
  const rough = study.predictions(hypothesis).rough();
  if (countsPValue(figures, rough) < screeningLevel(cutoff)) return true;
  if (!grid || Math.min(simulations, rough.sampleSize) < 1000) return false;
  // The grid's total grows with each round, so its variance follows from that of a life's length.
  // In samples this large, the total is practically never 7 standard errors off by chance.
  const visitsPerRound = hypothesis.miscounting?.cat ? 2 : 1;
  const variance = (rough.variance + 1) * (1 / simulations + 1 / rough.sampleSize);
  return waysOfCounting(study.zones, grid).every((way) => {
    const gapInTotal = gapTo(study, vectorOfFigures(study.zones, figures, way), rough, way).at(-1)!;
    return Math.abs(gapInTotal) > 7 * visitsPerRound * Math.sqrt(variance);
  });
}

/**
 * The p-value of a file under a hypothesis, corrected for the number of tests. The cheaper tests
 * run first, and the rest are skipped once one fails. So a result below `cutoff` is not precise.
 */
export function pValueUnder(
  study: Study,
  figures: Figures,
  hypothesis: Hypothesis,
  cutoff: number,
): number {
  if (isFarOff(study, figures, hypothesis, cutoff)) return 0;
  const shares = alphaShares(figures.grid !== undefined);
  const prediction = study.predictions(hypothesis).precise(figures.simulations);
  const byCounts = countsPValue(figures, prediction) / shares.counts;
  if (byCounts < cutoff) return byCounts;
  const byGrid = (fitGrid(study, figures, hypothesis)?.pValue ?? 1) / shares.grid;
  return Math.min(1, byCounts, byGrid);
}
