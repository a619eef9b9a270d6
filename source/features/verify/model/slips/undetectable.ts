// A consistent verdict lists the slips that the file could have had and still passed. For each
// slip, this takes the figures that the slip gives on average, moves them towards the correct ones
// by a safety margin, and checks whether the tests would still reject them.
import { sum } from '@/core/text/numbers';
import type { Rules } from '@/features/island/model/rules/rules';
import { byEnding } from '@/features/island/model/simulation/tally';
import {
  countsEveryTile,
  vectorOfFigures,
  vectorOfRecord,
  type WayOfCounting,
} from '../predictions/record';
import type { Prediction } from '../predictions/sampler';
import type { Study } from '../predictions/study';
import { countDifferences } from '../readings';
import { minVisits } from '../statistics/contradictions';
import { contrastsPValue } from '../statistics/contrasts';
import { countsPValue } from '../statistics/counts';
import { hotellingPValue, inflationOf, squaredDistance } from '../statistics/covariance';
import { alphaShares, gapTo, minSimulationsForGrid } from '../statistics/fit';
import { transposed } from './misprints';
import { type Form, type SlipCode, slipCodes, slipOf } from './slips';

/** Describes a file that passed. Its figures are left out, so that a class can share one answer. */
export type PassedFile = {
  readonly simulations: number;
  /** Absent if the file has no grid. */
  readonly way: WayOfCounting | undefined;
  readonly readings: readonly Rules[];
  readonly alpha: number;
};

/** The mean vector of a program with a slip, and the size of the sample that it comes from. */
type SlipMean = { readonly vector: Float64Array; readonly sampleSize: number };

/** The safety margin, in standard deviations. */
const marginSigmas = 2;

/** Whether the slip's counts fail the test, even after the margin is taken off each gap. */
function countsDiffer(
  passed: PassedFile,
  { vector, sampleSize }: SlipMean,
  right: Prediction,
): boolean {
  const { simulations, way, alpha } = passed;
  const outcomes = byEnding((ending, index) => {
    const share = vector[index]!;
    const gap = share - right.chances[ending];
    const variance = Math.max(0, share * (1 - share)) + 1 / sampleSize;
    const varianceOfGap = variance * (1 / simulations + 1 / sampleSize + 1 / right.sampleSize);
    const margin = Math.min(Math.abs(gap), marginSigmas * Math.sqrt(varianceOfGap));
    return Math.round((share - Math.sign(gap) * margin) * simulations);
  });
  const pValue = countsPValue({ simulations, outcomes }, right);
  return pValue < alpha * alphaShares(way !== undefined).counts;
}

/** The same for the grid. The first reading's covariance is close enough for the others too. */
function gridDiffers(study: Study, passed: PassedFile, slip: SlipMean, right: Prediction): boolean {
  const { simulations, readings, way, alpha } = passed;
  if (!way || simulations < minSimulationsForGrid) return false;
  const covariance = study.predictions({ rules: readings[0]! }).covariance(simulations, way);
  const gap = gapTo(study, slip.vector, right, way);
  const noise = 1 / simulations + 1 / right.sampleSize;
  // The expected T² of a correct file.
  const nullMean = covariance.directions.length * inflationOf(covariance);
  // Two sampled means differ a little by chance, and that part of the distance is not evidence.
  const sampleError =
    (nullMean + marginSigmas * Math.sqrt(2 * nullMean)) *
    (1 / slip.sampleSize + 1 / right.sampleSize);
  const shift = Math.max(0, squaredDistance(covariance, gap) - sampleError) / noise;
  const minPValue = alpha * alphaShares(true).grid;
  // With the slip, T² is about non-central chi-squared. Take its mean, less the safety margin.
  const lowTSquared = nullMean + shift - marginSigmas * Math.sqrt(2 * nullMean + 4 * shift);
  if (hotellingPValue(covariance, lowTSquared) < minPValue) return true;
  // Contrasts need exact means.
  if (slip.sampleSize < Infinity || right.sampleSize < Infinity) return false;
  const exactShift = { prediction: right, gap, noise, simulations, way };
  return contrastsPValue(study, covariance, exactShift, marginSigmas) < minPValue;
}

function isDetectable(study: Study, passed: PassedFile, form: Form): boolean {
  const { simulations, way = countsEveryTile } = passed;
  const rules = passed.readings[0]!;
  const { changes, miscounting, swap, loss } = form;
  const { zones, cells } = study;
  // On a map that is not square, the shape of any grid shows this slip.
  if (swap === transposed && cells.width !== cells.height) return passed.way !== undefined;

  // A slip can hide by resembling another reading, but rarely one that differs in two rules.
  const rivals = passed.readings.filter((other) => countDifferences(other, rules) <= 1);
  const showsAgainst = (slip: SlipMean, right: Prediction): boolean =>
    countsDiffer(passed, slip, right) || gridDiffers(study, passed, slip, right);
  const shows = (slip: SlipMean): boolean =>
    rivals.every((other) => {
      const { rough, precise } = study.predictions({ rules: other });
      return showsAgainst(slip, rough()) || showsAgainst(slip, precise(simulations));
    });

  const misprint = swap ?? loss;
  if (misprint) {
    const printed = misprint(study.expected(rules, simulations, way), cells);
    if (passed.way && sum(printed.grid!) < minVisits(study, printed, rules)) return true;
    const { sampleSize } = study.predictions({ rules }).precise(simulations);
    return shows({ vector: vectorOfFigures(zones, printed, way), sampleSize });
  }
  if (miscounting && !passed.way) return false;
  const { rough, precise } = study.predictions({ rules, changes, miscounting });
  const meanOf = ({ record, sampleSize }: Prediction): SlipMean => ({
    vector: vectorOfRecord(zones, record, way),
    sampleSize,
  });
  return shows(meanOf(rough())) || shows(meanOf(precise(simulations)));
}

export const undetectableSlips = (study: Study, passed: PassedFile): readonly SlipCode[] =>
  slipCodes.filter((code) => slipOf(code).forms.some((form) => !isDetectable(study, passed, form)));
