import { defaultRules } from '@/features/island/model/rules/rules';
import { contradictions } from './contradictions';
import { chanceOfCounts, type CountFit, fitCounts } from './counts';
import type { Figures } from '../figures';
import { chanceAlongLeads } from './contrasts';
import type { Hypothesis } from '../predictions/predictions';
import type { Prediction } from '../predictions/samples';
import {
  vectorOfFigures,
  vectorOfRecord,
  type WayOfCounting,
  waysOfCounting,
} from '../predictions/record';
import { chanceOfDistance, type Spread, squaredDistance } from './covariance';
import type { Study } from '../predictions/study';

export type GridFit = {
  /** The way of counting that comes closest. */
  readonly way: WayOfCounting;
  readonly chance: number;
  readonly contradictions: readonly string[];
};

/**
 * The parts of the false-alarm rate that go to the two tests. The counts' tails are exact and the
 * grid's are not, so the rest is left for the grid's leads and as a margin.
 */
export function alarmShares(hasGrid: boolean): { counts: number; grid: number } {
  return { counts: hasGrid ? 0.5 : 1, grid: 0.25 };
}

/** Fewer simulations than this say nothing of a grid that is not impossible. */
export const leastForGrid = 10;

/** The difference between a mean vector and a prediction. */
export function gapTo(
  { zones }: Study,
  vector: Float64Array,
  { record }: Prediction,
  way: WayOfCounting,
): Float64Array {
  return vectorOfRecord(zones, record, way).map((mean, at) => vector[at]! - mean);
}

/** One round of hunger more or less moves the mean, but leaves the spread as it is. */
export function spreadUnder(
  study: Study,
  hypothesis: Hypothesis,
  simulations: number,
  way: WayOfCounting,
): Spread {
  const { rules } = hypothesis;
  const hunger = rules.hunger === defaultRules.hunger - 1 ? defaultRules.hunger : rules.hunger;
  return study.predictions({ ...hypothesis, rules: { ...rules, hunger } }).spread(simulations, way);
}

export function countsUnder(study: Study, figures: Figures, hypothesis: Hypothesis): CountFit[] {
  return fitCounts(figures, study.predictions(hypothesis).sharp(figures.simulations));
}

export function gridUnder(
  study: Study,
  figures: Figures,
  hypothesis: Hypothesis,
): GridFit | undefined {
  const { grid, simulations } = figures;
  if (!grid) return undefined;
  const prediction = study.predictions(hypothesis).sharp(simulations);
  const noise = 1 / simulations + 1 / prediction.lives;
  const fits = waysOfCounting(study.zones, grid).map((way) => {
    if (simulations < leastForGrid) return { way, chance: 1, distance: 0 };
    const spread = spreadUnder(study, hypothesis, simulations, way);
    const gap = gapTo(study, vectorOfFigures(study.zones, figures, way), prediction, way);
    const distance = squaredDistance(spread, gap) / noise;
    const chance = chanceOfDistance(spread, distance);
    // The leads are dear to work out, and can add nothing to a plain misfit or to a slip's fit.
    const isOpen = chance > 1e-9 && !hypothesis.changes && !hypothesis.miscounting;
    const leaning = isOpen ? chanceAlongLeads(study, spread, { gap, noise, simulations, way }) : 1;
    return { way, distance, chance: Math.min(chance, leaning) };
  });
  const { way, chance } = fits.sort((a, b) => b.chance - a.chance || a.distance - b.distance)[0]!;
  const faults = contradictions(study, figures, hypothesis);
  return { way, chance: faults.length > 0 ? 0 : chance, contradictions: faults };
}

/** Whether a small sample already rules a hypothesis out, by the counts or the sum of the grid. */
function isFarOff(study: Study, figures: Figures, hypothesis: Hypothesis, least: number): boolean {
  const { grid, simulations } = figures;
  if (contradictions(study, figures, hypothesis).length > 0) return true;
  const rough = study.predictions(hypothesis).rough();
  if (chanceOfCounts(fitCounts(figures, rough)) < least / 1000) return true;
  if (!grid || Math.min(simulations, rough.lives) < 1000) return false;
  const visitsPerRound = hypothesis.miscounting?.cat ? 2 : 1;
  const noise = Math.sqrt((rough.variance + 1) * (1 / simulations + 1 / rough.lives));
  return waysOfCounting(study.zones, grid).every((way) => {
    const gap = gapTo(study, vectorOfFigures(study.zones, figures, way), rough, way);
    return Math.abs(gap.at(-1)!) > 7 * visitsPerRound * noise;
  });
}

/**
 * At most the chance that this hypothesis gives a file so far off. The cheaper tests come first,
 * and the answer is no longer sharpened once it is under `least`.
 */
export function chanceUnder(
  study: Study,
  figures: Figures,
  hypothesis: Hypothesis,
  least: number,
): number {
  if (isFarOff(study, figures, hypothesis, least)) return 0;
  const shares = alarmShares(figures.grid !== undefined);
  const byCounts = chanceOfCounts(countsUnder(study, figures, hypothesis)) / shares.counts;
  if (byCounts < least) return byCounts;
  const byGrid = (gridUnder(study, figures, hypothesis)?.chance ?? 1) / shares.grid;
  return Math.min(1, byCounts, byGrid);
}
