import type { Rules } from '@/features/island/model/rules/rules';
import type { Hypothesis } from '../predictions/predictions';
import { vectorOfRecord, waysOfCounting, type Figures } from '../predictions/record';
import type { Study } from '../predictions/study';
import { countsPValue, typicalCounts } from '../statistics/counts';
import { hotellingPValue, inflationOf, squaredDistance } from '../statistics/covariance';
import { gapTo, minSimulationsForGrid, pValueUnder, screeningLevel } from '../statistics/fit';
import { transposed } from './misprints';
import { type Form, type SlipCode, slipOf } from './slips';

/** The slips that a file fits, the likeliest first, and the reading under which it fits them. */
export type Explanation = { readonly codes: readonly SlipCode[]; readonly rules: Rules };

/** The figures that need an explanation, and the slips that may be named for them. */
type Search = {
  readonly study: Study;
  readonly figures: Figures;
  readonly among: readonly SlipCode[];
};

/** The significance level at which a slip is ruled out. */
const minPValue = 0.001;
/**
 * A slip with a small effect fits almost any file that only just failed. So it is named only if its
 * p-value is this many times the p-value without a slip.
 */
const minImprovement = 100;
/** A slip is not named from a smaller sample than this, which almost any file would fit. */
const minSampleSize = 500;

export function slipsBySignature({ study, figures, among }: Search, rules: Rules): SlipCode[] {
  const runs = figures.parts ?? [figures];
  return among.filter((code) => runs.every((run) => slipOf(code).signature?.(run, study, rules)));
}

/** The p-value of the file if its program has this form of a slip, or 0 if that is ruled out. */
function pValueOfForm({ study, figures }: Search, rules: Rules, form: Form): number {
  const { changes, miscounting, swap, loss } = form;
  const { width, height } = study.cells;
  // A loss is found by its signature, and a transposed grid that is not square by its shape.
  if (loss || (swap === transposed && width !== height)) return 0;
  const hypothesis = { rules, changes, miscounting };
  const pValue = pValueUnder(study, swap?.(figures, study.cells) ?? figures, hypothesis, minPValue);
  if (pValue < minPValue) return 0;
  const { sampleSize } = study.predictions(hypothesis).precise(figures.simulations);
  return sampleSize < minSampleSize ? 0 : pValue;
}

/** Whether the average file of a program that follows `writer` would also fit `other`. */
function passesFor({ study, figures }: Search, writer: Hypothesis, other: Hypothesis): boolean {
  const { simulations, grid } = figures;
  const typical = study.predictions(writer).precise(simulations);
  // The effective size is smaller if the writer's own mean comes from a sample.
  const size = Math.round(1 / (1 / simulations + 1 / typical.sampleSize));
  const counts = typicalCounts(typical, size);
  const { rough, precise } = study.predictions(other);
  if (countsPValue(counts, rough()) < screeningLevel(minPValue)) return false;
  const predicted = precise(simulations);
  if (countsPValue(counts, predicted) < minPValue) return false;
  if (!grid || simulations < minSimulationsForGrid) return true;

  const way = waysOfCounting(study.zones, grid)[0]!;
  const covariance = study.predictions(writer).covariance(simulations, way);
  const gap = gapTo(study, vectorOfRecord(study.zones, typical.record, way), predicted, way);
  // A real file also differs from the writer's mean by chance, which adds this much on average.
  const ownNoise = (covariance.directions.length * inflationOf(covariance)) / simulations;
  const noise = 1 / size + 1 / predicted.sampleSize;
  const tSquared = (squaredDistance(covariance, gap) + ownNoise) / noise;
  return hotellingPValue(covariance, tSquared) >= minPValue;
}

/**
 * The slips that would give the same figures as `writer`, in a file of this size. Some slips are
 * tested against exact odds and others against a sample, which is more tolerant. So when two slips
 * give the same figures, a file may fit only one of them by chance. To avoid naming the wrong one,
 * the slips are also compared with each other.
 */
function lookAlikes(search: Search, writer: Hypothesis): SlipCode[] {
  const { rules } = writer;
  const looksLike = (other: Hypothesis): boolean => passesFor(search, writer, other);
  // A slip that looks like a correct program would also look like every slip that has no effect.
  if (!writer.changes || looksLike({ rules })) return [];
  return search.among.filter((code) =>
    slipOf(code).forms.some(({ changes }) => changes && looksLike({ rules, changes })),
  );
}

function slipsThatFit(search: Search, rules: Rules): SlipCode[] {
  const { study, figures, among } = search;
  const fitting = among
    .flatMap((code) =>
      slipOf(code).forms.map((form) => ({ code, form, pValue: pValueOfForm(search, rules, form) })),
    )
    .filter(({ pValue }) => pValue > 0)
    .sort((a, b) => b.pValue - a.pValue);
  if (fitting.length === 0) return [];
  const withNoSlip = pValueUnder(study, figures, { rules }, minPValue / minImprovement);
  const named = fitting.filter(({ pValue }) => pValue > withNoSlip * minImprovement);
  if (!named[0]) return [];
  const alike = lookAlikes(search, { rules, changes: named[0].form.changes });
  return [...new Set([...named.map(({ code }) => code), ...alike])];
}

/** Tries every slip under each reading in turn, until one fits or `workBudget` is used up. */
export function findExplanation(
  search: Search,
  readings: readonly Rules[],
  workBudget: number,
): Explanation | undefined {
  for (const [index, rules] of readings.entries()) {
    if (index > 0 && search.study.workDone() > workBudget) break;
    const codes = slipsThatFit(search, rules);
    if (codes.length > 0) return { codes, rules };
  }
  return undefined;
}
