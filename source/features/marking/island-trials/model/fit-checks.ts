// The checks that compare a program's counts and grid with the expected ones.
import { sum } from '@/core/text/numbers';
import { pluralise, formatNumber } from '@/core/text/text';
import type { Ending } from '@/features/island/model/simulation/tally';
import type { Figures } from '@/features/verify/model/predictions/record';
import { isOneLifeRepeated } from '@/features/verify/model/slips/signatures';
import { describeGridSize } from '@/features/verify/model/submission';
import { misfitRows, namedSlipRows } from './evidence';
import type { FitAnswer, Misfit } from './fit';
import {
  trialFailed,
  trialPassed,
  trialSkipped,
  type Attempt,
  type Symptom,
  type TrialCheck,
  type TrialResult,
} from './trial';

/** An ending is treated as impossible if its expected count is below this. */
const negligible = 0.01;

/** Whether all the simulations were identical. A missing or nearly empty grid is ignored. */
export function areAllAlike(figures: Figures): boolean {
  const isGridUsable = sum(figures.grid ?? []) >= figures.simulations;
  return isOneLifeRepeated(isGridUsable ? figures : { ...figures, grid: undefined });
}

function symptomsOf({ trial, run }: Attempt, { counts, slips }: Misfit): Symptom[] {
  const isUnexpected = (wanted: Ending): boolean =>
    counts.some(
      ({ ending, seen, expected }) => ending === wanted && seen > 0 && expected < negligible,
    );
  const shown: [Symptom, boolean][] = [
    ['early starving', isUnexpected('starved')],
    ['eaten from afar', isUnexpected('eaten')],
    ['all alike', areAllAlike(run.figures)],
    ['resting', trial.requirement !== 'ISLAND-WALK' && slips.includes('mouse-rests')],
  ];
  return shown.filter(([, isShown]) => isShown).map(([symptom]) => symptom);
}

function describeGrid(grid: Misfit['grid']): string {
  if (!grid) return 'The figures are not those of a correct program.';
  const [seen, expected] = [sum(grid.seen), sum(grid.expected)];
  return Math.abs(seen - expected) > 0.05 * expected
    ? `The grid adds up to ${pluralise(seen, 'visit')}, where it should have about ${formatNumber(expected)}.`
    : 'The grid has too many visits on some tiles, and too few on others.';
}

/** The counts have a fixed sum, so wrong ones come together. The most informative one is reported. */
const reportOrder: readonly Ending[] = ['starved', 'eaten', 'escaped', 'drowned'];

function describeFailure({ simulations }: Figures, { counts, grid }: Misfit): string {
  const [first] = reportOrder.flatMap((wanted) =>
    counts.filter(({ ending, isOff }) => isOff && ending === wanted),
  );
  if (!first) return describeGrid(grid);
  const { ending, seen, expected } = first;
  const did = ending === 'eaten' ? `${seen === 1 ? 'was' : 'were'} eaten` : ending;
  const should = expected < negligible ? 'none should' : `about ${formatNumber(expected)} should`;
  return `${formatNumber(seen)} of ${formatNumber(simulations)} mice ${did}, where ${should}.`;
}

const failureOf = (attempt: Attempt, misfit: Misfit): TrialResult => ({
  status: 'failed',
  message: describeFailure(attempt.run.figures, misfit),
  details: misfitRows(attempt.trial.island, misfit),
  symptoms: symptomsOf(attempt, misfit),
});

/** Tests the counts, and perhaps the grid, against each reading that is still possible. */
function testRun(
  { run, trial, readingsFor, testFit }: Attempt,
  withGrid: boolean,
): Promise<FitAnswer> {
  const { island, slips = [] } = trial;
  const figures = withGrid ? run.figures : { ...run.figures, grid: undefined };
  return testFit({ island, figures, readings: readingsFor(run), slips });
}

/** Passes if any reading fits, and rules out the other readings for the later trials. */
async function fitReadings(attempt: Attempt, withGrid: boolean): Promise<TrialResult> {
  const readings = attempt.readingsFor(attempt.run);
  const { fits, misfit } = await testRun(attempt, withGrid);
  if (misfit) return failureOf(attempt, misfit);
  attempt.ruleOut(readings.filter((_, index) => !fits[index]));
  return trialPassed;
}

export const countsFit: TrialCheck = (attempt) => fitReadings(attempt, false);

export const everythingFits: TrialCheck = async (attempt) =>
  fitReadings(attempt, await attempt.hasCorrectGrid());

/**
 * The exam has so many simulations that its grid shows even harmless choices that no reading covers.
 * So a grid that does not fit fails the program only if it matches a known slip, or is impossible.
 */
export const fitsExamIsland: TrialCheck = async (attempt) => {
  const { misfit } = await testRun(attempt, true);
  if (!misfit) return trialPassed;
  if (misfit.slips.length > 0 || misfit.contradictions.length > 0)
    return failureOf(attempt, misfit);
  const byCounts = await countsFit(attempt);
  const remark =
    'The counts fit, but the grid differs from that of every reading. "mice-tui verify" shows where.';
  return byCounts.status === 'passed' ? { status: 'passed', remarks: [remark] } : byCounts;
};

/** Passes if no mouse is eaten, even if the mouse's walk is wrong. */
export const noneIsEaten: TrialCheck = (attempt) =>
  attempt.run.figures.outcomes.eaten === 0 ? trialPassed : countsFit(attempt);

export const visitsEach = ({ simulations, grid }: Figures): number => sum(grid ?? []) / simulations;

export const describeVisits = (figures: Figures): string =>
  `The grid has ${Number(visitsEach(figures).toFixed(2))} visits for each mouse`;

/**
 * A mouse that sometimes rests still drowns, so only the grid shows that mistake. If every life
 * lasts one round, the visits for each mouse are a whole number, however the grid is counted.
 */
export const drownsAtOnce: TrialCheck = async (attempt) => {
  const result = await countsFit(attempt);
  const visits = visitsEach(attempt.run.figures);
  if (result.status === 'failed' || Math.abs(visits - Math.round(visits)) < 0.05) return result;
  const { misfit } = await testRun(attempt, true);
  return trialFailed(
    `${describeVisits(attempt.run.figures)}, so some survived their first round.`,
    namedSlipRows(misfit?.slips ?? []),
  );
};

export const gridFits: TrialCheck = (attempt) => {
  const { gridShape } = attempt.run.submission;
  if (gridShape === 'right') return fitReadings(attempt, true);
  if (gridShape === 'missing') return trialFailed('The results have no tile frequency map.');
  return trialFailed(
    describeGridSize(attempt.run.results.grid, attempt.trial.island),
    namedSlipRows(gridShape === 'transposed' ? ['grid-transposed'] : []),
  );
};

export const gridFitsIfCountsDo: TrialCheck = async (attempt) =>
  (await countsFit(attempt)).status === 'passed'
    ? gridFits(attempt)
    : trialSkipped('The counts here are wrong, so the grid cannot be judged.');
