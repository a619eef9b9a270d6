import { sum } from '@/core/text/numbers';
import type { Rules } from '@/features/island/model/rules/rules';
import { byEnding } from '@/features/island/model/simulation/tally';
import { vectorOfFigures, vectorOfRecord, type WayOfCounting } from '../predictions/record';
import type { Prediction } from '../predictions/sampler';
import type { Study } from '../predictions/study';
import { countDifferences } from '../readings';
import { leastVisits } from '../statistics/contradictions';
import { contrastsPValue } from '../statistics/contrasts';
import { countsPValue, fitCounts } from '../statistics/counts';
import { hotellingPValue, inflationOf, squaredDistance } from '../statistics/covariance';
import { alphaShares, covarianceUnder, gapTo, leastForGrid } from '../statistics/fit';
import { transposed } from './misprints';
import { type Form, type SlipCode, slipCodes, slipOf } from './slips';

/** A file that passed: how it was made, and what else would have passed. */
export type Passed = {
  readonly simulations: number;
  /** Absent if the file has no grid. */
  readonly way: WayOfCounting | undefined;
  readonly readings: readonly Rules[];
  readonly alpha: number;
};

/** The mean vector of a program with a slip, and how many simulations it is known from. */
type Typical = { readonly vector: Float64Array; readonly lives: number };

/** A slip counts as detectable if it is caught even this many standard deviations its own way. */
const marginSigmas = 2;

const everyTile: WayOfCounting = { start: true, last: { land: true, water: true, bridge: true } };

function countsShow(passed: Passed, { vector, lives }: Typical, right: Prediction): boolean {
  const { simulations, way, alpha } = passed;
  const outcomes = byEnding((ending, index) => {
    const share = vector[index]!;
    const gap = share - right.chances[ending];
    const variance = Math.max(0, share * (1 - share)) + 1 / lives;
    const noise = Math.sqrt(variance * (1 / simulations + 1 / lives + 1 / right.lives));
    return Math.round(
      (share - Math.sign(gap) * Math.min(Math.abs(gap), marginSigmas * noise)) * simulations,
    );
  });
  const pValue = countsPValue(fitCounts({ simulations, outcomes }, right));
  return pValue < alpha * alphaShares(way !== undefined).counts;
}

/** The covariance under the first reading is used for the readings near it too. */
function gridShows(study: Study, passed: Passed, typical: Typical, right: Prediction): boolean {
  const { simulations, readings, way, alpha } = passed;
  if (!way || simulations < leastForGrid) return false;
  const covariance = covarianceUnder(study, { rules: readings[0]! }, simulations, way);
  const gap = gapTo(study, typical.vector, right, way);
  const noise = 1 / simulations + 1 / right.lives;
  // The mean of T² when nothing is wrong.
  const usual = covariance.directions.length * inflationOf(covariance);
  const doubt =
    (usual + marginSigmas * Math.sqrt(2 * usual)) * (1 / typical.lives + 1 / right.lives);
  const shift = Math.max(0, squaredDistance(covariance, gap) - doubt) / noise;
  const least = alpha * alphaShares(true).grid;
  if (
    hotellingPValue(covariance, usual + shift - marginSigmas * Math.sqrt(2 * usual + 4 * shift)) <
    least
  ) {
    return true;
  }
  const isExact = typical.lives === Infinity && right.lives === Infinity;
  return (
    isExact &&
    contrastsPValue(study, covariance, { gap, noise, simulations, way }, marginSigmas) < least
  );
}

function formShows(study: Study, passed: Passed, form: Form): boolean {
  const { simulations, way = everyTile } = passed;
  const rules = passed.readings[0]!;
  const { changes, miscounting, swap, loss } = form;
  const { zones, cells } = study;
  if (swap === transposed && cells.width !== cells.height) return passed.way !== undefined;

  // A slip can hide by looking like another reading, but hardly one that differs in two rules.
  const rivals = passed.readings.filter((other) => countDifferences(other, rules) <= 1);
  const showsAgainst = (typical: Typical, right: Prediction): boolean =>
    countsShow(passed, typical, right) || gridShows(study, passed, typical, right);
  const shows = (typical: Typical): boolean =>
    rivals.every((other) => {
      const { rough, sharp } = study.predictions({ rules: other });
      return showsAgainst(typical, rough()) || showsAgainst(typical, sharp(simulations));
    });

  const misprint = swap ?? loss;
  if (misprint) {
    const printed = misprint(study.expected(rules, simulations, way), cells);
    if (passed.way && sum(printed.grid!) < leastVisits(study, printed, rules)) return true;
    const { lives } = study.predictions({ rules }).sharp(simulations);
    return shows({ vector: vectorOfFigures(zones, printed, way), lives });
  }
  const { rough, sharp } = study.predictions({ rules, changes, miscounting });
  const typicalOf = ({ record, lives }: Prediction): Typical => ({
    vector: vectorOfRecord(zones, record, way),
    lives,
  });
  if (miscounting && !passed.way) return false;
  return shows(typicalOf(rough())) || shows(typicalOf(sharp(simulations)));
}

/** The slips that a file of this size could have had on this island, and still have passed. */
export const undetectableSlips = (study: Study, passed: Passed): readonly SlipCode[] =>
  slipCodes.filter((code) => slipOf(code).forms.some((form) => !formShows(study, passed, form)));
