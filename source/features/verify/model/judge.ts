import { grouped } from '@/core/text/text';
import type { Rules } from '@/features/island/model/rules/rules';
import type { Diagnosis } from './diagnosis';
import type { Figures } from './predictions/record';
import { startsEvenlyApart, type Study } from './predictions/study';
import { nameOfReading, needsOddDistance } from './readings';
import { explain, type Explanation, slipsBySign } from './slips/name-slips';
import { type SlipCode, slipCodes } from './slips/slips';
import type { Passed } from './slips/undetectable';
import { compare } from './statistics/compare';
import { strayTile } from './statistics/contradictions';
import { blindSpot } from './statistics/counts';
import { alphaShares, pValueUnder } from './statistics/fit';
import type { Submission } from './submission';
import {
  describeBlindSpot,
  describeGridMisfit,
  describeMisfit,
  describeSlip,
  describeUndetectable,
  describeWay,
  pointerToTrials,
} from './wording';

export type Judging = {
  readonly study: Study;
  readonly alpha: number;
  /** The study's work after which no further reading is searched for slips. */
  readonly allowance: number;
  /** `undetectableSlips`, memoized, since a class asks the same of it many times. */
  readonly undetectable: (passed: Passed) => readonly SlipCode[];
};

const harmlessCatWarning =
  'No mouse was eaten. That is right for a cat that moves first and catches only by its own move, but on this map the slip cat-never-eats gives exactly the same figures. "mice-tui test island" tells the two apart, and --strict accepts neither.';

type Judged = Omit<Diagnosis, 'file' | 'problems' | 'simulations'>;

const findReading = (
  { study, alpha }: Judging,
  figures: Figures,
  readings: readonly Rules[],
): Rules | undefined =>
  readings.find((rules) => pValueUnder(study, figures, { rules }, alpha) >= alpha);

function findSlips(judging: Judging, submission: Submission): Explanation | undefined {
  const { study, allowance } = judging;
  const { figures, readings } = submission;
  const signs = slipsBySign(study, figures, readings[0]!);
  if (signs.length === 0) return explain(study, figures, readings, allowance);
  const ofWholeRun = signs.filter((code) => !code.startsWith('grid-'));
  if (ofWholeRun.length > 0) return { codes: ofWholeRun, rules: readings[0]! };

  // A lost grid says nothing of the counts, which may have a slip of their own.
  const counts = { ...figures, grid: undefined };
  const rules = findReading(judging, counts, readings);
  const more = rules ? undefined : explain(study, counts, readings, allowance);
  return { codes: [...signs, ...(more?.codes ?? [])], rules: rules ?? more?.rules ?? readings[0]! };
}

/** The slips that are plain from the form of the file. A grid's size alone does not name one. */
function slipsOfForm({ division, gridShape }: Submission, isExplained: boolean): SlipCode[] {
  return [
    ...(gridShape === 'transposed' && isExplained ? (['grid-transposed'] as const) : []),
    ...(division === 'whole' ? (['integer-division'] as const) : []),
  ];
}

function method({ study }: Judging, { figures }: Submission, rules: Rules): string[] {
  const { lives } = study.predictions({ rules }).sharp(figures.simulations);
  return lives === Infinity
    ? []
    : [
        `No exact odds are available for this island and these rules, so the file was compared with ${grouped(lives)} simulations instead.`,
      ];
}

function judgeFitting(judging: Judging, submission: Submission, rules: Rules): Judged {
  const { study, alpha } = judging;
  const { figures, readings, faults, remarks } = submission;
  const { simulations } = figures;
  const { counts, grid, gridFit } = compare(study, figures, rules, alpha);
  const fit = `the four counts ${grid ? 'and the grid ' : ''}fit ${nameOfReading(rules)}.`;
  const slips = slipsOfForm(submission, true).map(describeSlip);
  const common = { slips, rules, counts, grid };
  if (faults.length > 0) {
    const findings = [...faults, `Apart from that, ${fit}`, ...remarks];
    return { ...common, verdict: 'inconsistent', undetectable: [], findings };
  }

  // What an island shows hardly depends on the reading, so a whole class shares one answer.
  const hidden = judging.undetectable({ simulations, way: gridFit?.way, readings, alpha });
  const isCatHarmless = needsOddDistance(rules) && startsEvenlyApart(study.cells);
  const undetectable = slipCodes.filter(
    (code) =>
      hidden.includes(code) ||
      (code === 'cat-never-eats' && isCatHarmless) ||
      (code === 'integer-division' && submission.division === 'unknown'),
  );
  const expected = study.predictions({ rules }).sharp(simulations);
  const countsAlpha = alpha * alphaShares(grid !== undefined).counts;
  const findings = [
    ...(isCatHarmless ? [harmlessCatWarning] : []),
    `No error was found: ${fit}`,
    ...(rules === readings[0] ? [] : [`They do not fit ${nameOfReading(readings[0]!)}.`]),
    ...remarks,
    ...(gridFit && simulations >= 1000 ? [describeWay(gridFit.way)] : []),
    describeBlindSpot(blindSpot(expected, simulations, countsAlpha), simulations),
    describeUndetectable(undetectable, simulations),
    ...method(judging, submission, rules),
  ];
  return { ...common, verdict: 'consistent', undetectable, findings };
}

function judgeMisfit(judging: Judging, submission: Submission): Judged {
  const { figures, readings, faults, remarks, doubts } = submission;
  const explanation = findSlips(judging, submission);
  const rules = explanation?.rules ?? readings[0]!;
  const { counts, grid, gridFit } = compare(judging.study, figures, rules, judging.alpha);
  const codes = explanation?.codes ?? [];
  const others = readings.length > 1 ? ', nor any other common reading of the rules' : '';
  const misfits = counts.filter(({ isOff }) => isOff).map(describeMisfit);
  const hasStrays = !explanation && figures.grid && strayTile(judging.study, figures.grid) >= 0;
  const findings = [
    // The wrong map would explain a failure better than anything else, so that comes first.
    ...doubts,
    ...(hasStrays ? ['The grid has visits that this map cannot have. Is it the right map?'] : []),
    ...faults,
    `The ${misfits.length > 0 ? 'counts do' : 'file does'} not fit ${nameOfReading(rules)}${others}.`,
    ...misfits,
    ...(grid && gridFit && !grid.fits ? describeGridMisfit(gridFit, grid.off) : []),
    ...(explanation ? [] : ['None of the known slips explains this.', pointerToTrials]),
    ...remarks.filter((remark) => !doubts.includes(remark)),
    ...method(judging, submission, rules),
  ];
  const slips = [...codes, ...slipsOfForm(submission, explanation !== undefined)].map(describeSlip);
  return { verdict: 'inconsistent', slips, undetectable: [], findings, rules, counts, grid };
}

/** The statistical verdict: every allowed reading is tried, and then every slip. */
export function judge(judging: Judging, submission: Submission): Judged {
  const rules = findReading(judging, submission.figures, submission.readings);
  return rules ? judgeFitting(judging, submission, rules) : judgeMisfit(judging, submission);
}
