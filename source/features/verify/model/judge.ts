// Gives one file its statistical verdict, and writes the findings that explain it.
import { largest } from '@/core/text/numbers';
import { formatNumber } from '@/core/text/text';
import type { Reading } from '@/features/island/model/rules/rulebook';
import type { Diagnosis } from './diagnosis';
import type { Figures } from './predictions/record';
import type { Prediction } from './predictions/sampler';
import { startsEvenlyApart, type Study } from './predictions/study';
import { nameOfReading, needsOddDistance } from './readings';
import { findExplanation, type Explanation, slipsBySignature } from './slips/name-slips';
import { type SlipCode, slipCodes } from './slips/slips';
import type { PassedFile } from './slips/undetectable';
import { compare } from './statistics/compare';
import { strayTile } from './statistics/contradictions';
import { largestMissedError, fitCounts } from './statistics/counts';
import { alphaShares, pValueUnder, screeningLevel } from './statistics/fit';
import type { Submission } from './submission';
import {
  describeHiddenError,
  describeGridMisfit,
  describeMisfit,
  describeSlip,
  describeUndetectable,
  describeGridCounting,
  adviceToTestIsland,
} from './wording';

export type JudgeContext = {
  readonly study: Study;
  readonly alpha: number;
  /** Once the study has done this much work, slips are only tried under the first reading. */
  readonly workBudget: number;
  /** A cached `undetectableSlips`, since most files of a class ask the same question. */
  readonly undetectable: (passed: PassedFile) => readonly SlipCode[];
};

const harmlessCatWarning =
  'No mouse was eaten. That is right for a cat that moves first and catches only by its own move, but on this map the slip cat-never-eats gives exactly the same figures. "mice-tui test island" tells the two apart, and --strict accepts neither.';

type Judged = Omit<Diagnosis, 'file' | 'problems' | 'simulations'>;

/**
 * Whether the counts rule out every reading whose cat behaves like that of `mildest`, which is the
 * reading in which the fewest mice starve. Harsher rules for hunger only turn other endings into
 * starving. So if one of the other three counts is too high for `mildest`, it is too high for them
 * all, and one prediction replaces up to sixteen.
 */
function rulesOutCat({ study, alpha }: JudgeContext, figures: Figures, mildest: Reading): boolean {
  const { rough, precise } = study.predictions({ rules: mildest });
  const isExceeded = (prediction: Prediction): boolean =>
    fitCounts(figures, prediction).some(
      ({ ending, seen, expected, pValue }) =>
        ending !== 'starved' && seen > expected && pValue < screeningLevel(alpha),
    );
  return isExceeded(rough()) || isExceeded(precise(figures.simulations));
}

function findReading(
  context: JudgeContext,
  figures: Figures,
  readings: readonly Reading[],
): Reading | undefined {
  const { study, alpha } = context;
  const mildest = {
    cheese: 'lasting',
    hunger: largest(readings.map(({ hunger }) => hunger)),
    mealRoundIsHungry: undefined,
    countsRounds: undefined,
  } as const;
  return readings.find(
    (rules, index) =>
      (index === 0 || !rulesOutCat(context, figures, { ...rules, ...mildest })) &&
      pValueUnder(study, figures, { rules }, alpha) >= alpha,
  );
}

function findSlips(context: JudgeContext, submission: Submission): Explanation | undefined {
  const { study, workBudget } = context;
  const { figures, readings } = submission;
  const search = { study, figures, among: slipCodes };
  const recognised = slipsBySignature(search, readings[0]!);
  if (recognised.length === 0) return findExplanation(search, readings, workBudget);
  // `same-simulation` and `hunger-not-reset` spoil every figure, so nothing more can be found.
  const nonGridSlips = recognised.filter((code) => !code.startsWith('grid-'));
  if (nonGridSlips.length > 0) return { codes: nonGridSlips, rules: readings[0]! };

  // The grid is useless, but the counts may show a second slip, so test them alone.
  const byCounts = { ...search, figures: { ...figures, grid: undefined } };
  const rules = findReading(context, byCounts.figures, readings);
  const more = rules ? undefined : findExplanation(byCounts, readings, workBudget);
  return {
    codes: [...recognised, ...(more?.codes ?? [])],
    rules: rules ?? more?.rules ?? readings[0]!,
  };
}

/**
 * The slips that show in how the file is printed. A grid of transposed shape is blamed on printing
 * only if `isExplained`, which means that the figures fit some reading or slip once it is restored.
 */
function printingSlips({ division, gridShape }: Submission, isExplained: boolean): SlipCode[] {
  return [
    ...(gridShape === 'transposed' && isExplained ? (['grid-transposed'] as const) : []),
    ...(division === 'whole' ? (['integer-division'] as const) : []),
  ];
}

function describeMethod(study: Study, { simulations }: Figures, rules: Reading): string[] {
  const { sampleSize } = study.predictions({ rules }).precise(simulations);
  if (sampleSize === Infinity) return [];
  return [
    `Exact odds would take too long here, so the file was compared with ${formatNumber(sampleSize)} simulations instead.`,
  ];
}

function judgeFitting(context: JudgeContext, submission: Submission, rules: Reading): Judged {
  const { study, alpha } = context;
  const { figures, readings, errors, remarks } = submission;
  const { simulations } = figures;
  const { counts, grid, gridFit } = compare(study, figures, rules, alpha);
  const fit = `the four counts ${grid ? 'and the grid ' : ''}fit ${nameOfReading(rules)}.`;
  const slips = printingSlips(submission, true).map(describeSlip);
  const common = { slips, rules, counts, grid };
  if (errors.length > 0) {
    const findings = [...errors, `Apart from that, ${fit}`, ...remarks];
    return { ...common, verdict: 'inconsistent', undetectable: [], findings };
  }

  // The reading that fits is not passed. It hardly matters, and a class can then share one answer.
  const hidden = context.undetectable({ simulations, way: gridFit?.way, readings, alpha });
  const isCatHarmless =
    needsOddDistance(rules) && startsEvenlyApart(study.cells) && figures.outcomes.eaten === 0;
  const undetectable = slipCodes.filter(
    (code) =>
      hidden.includes(code) ||
      (code === 'cat-never-eats' && isCatHarmless) ||
      (code === 'integer-division' && submission.division === 'unknown'),
  );
  const expected = study.predictions({ rules }).precise(simulations);
  const countsAlpha = alpha * alphaShares(grid !== undefined).counts;
  const findings = [
    ...(isCatHarmless ? [harmlessCatWarning] : []),
    `No error was found: ${fit}`,
    ...(rules === readings[0] ? [] : [`They do not fit ${nameOfReading(readings[0]!)}.`]),
    ...remarks,
    ...(gridFit && simulations >= 1000 ? [describeGridCounting(gridFit.way)] : []),
    describeHiddenError(largestMissedError(expected, simulations, countsAlpha), simulations),
    describeUndetectable(undetectable, simulations),
    ...describeMethod(context.study, figures, rules),
  ];
  return { ...common, verdict: 'consistent', undetectable, findings };
}

function judgeMisfit(context: JudgeContext, submission: Submission): Judged {
  const { figures, readings, errors, remarks, wrongMapHints } = submission;
  const explanation = findSlips(context, submission);
  const rules = explanation?.rules ?? readings[0]!;
  const { counts, grid, gridFit } = compare(context.study, figures, rules, context.alpha);
  const codes = explanation?.codes ?? [];
  const others = readings.length > 1 ? ', nor any other common reading of the rules' : '';
  const misfits = counts.filter(({ isOff }) => isOff).map(describeMisfit);
  const isOutOfReach = !explanation && figures.grid && strayTile(context.study, figures.grid) >= 0;
  const findings = [
    // The wrong map would explain everything else, so it is mentioned first.
    ...wrongMapHints,
    ...(isOutOfReach
      ? ['The grid has visits that this map cannot have. Is it the right map?']
      : []),
    ...errors,
    `The ${misfits.length > 0 ? 'counts do' : 'file does'} not fit ${nameOfReading(rules)}${others}.`,
    ...misfits,
    ...(grid && gridFit && !grid.fits ? describeGridMisfit(gridFit, grid.outliers) : []),
    ...(explanation ? [] : ['None of the known slips explains this.', adviceToTestIsland]),
    ...remarks.filter((remark) => !wrongMapHints.includes(remark)),
    ...describeMethod(context.study, figures, rules),
  ];
  const slips = [...codes, ...printingSlips(submission, explanation !== undefined)].map(
    describeSlip,
  );
  return { verdict: 'inconsistent', slips, undetectable: [], findings, rules, counts, grid };
}

/** Tries every allowed reading. If none fits, it looks for a slip that does. */
export function judge(context: JudgeContext, submission: Submission): Judged {
  const rules = findReading(context, submission.figures, submission.readings);
  return rules ? judgeFitting(context, submission, rules) : judgeMisfit(context, submission);
}
