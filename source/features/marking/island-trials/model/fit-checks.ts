// The checks that hold a program's figures to the odds.
import { sum } from '@/core/text/numbers';
import { counted, grouped } from '@/core/text/text';
import { type Ending, endings } from '@/features/island/model/simulation/tally';
import type { Figures } from '@/features/verify/model/predictions/record';
import { describeGridSize } from '@/features/verify/model/submission';
import { misfitRows, namedSlipRows } from './evidence';
import type { Misfit } from './fit';
import {
  type Examination,
  type Symptom,
  type Trial,
  type TrialCheck,
  trialFailed,
  type TrialFinding,
  trialPassed,
} from './trial';
import type { ReadRun } from './trial-run';

/** An ending that fewer mice than this are expected to meet is as good as impossible. */
const negligible = 0.01;

/** Every simulation was the same one. A grid that has been lost cannot speak against it. */
export function areAllAlike({ simulations, outcomes, grid }: Figures): boolean {
  const visits = grid && sum(grid) >= simulations ? grid : [];
  return (
    endings.some((ending) => outcomes[ending] === simulations) &&
    visits.every((count) => count % simulations === 0)
  );
}

function symptomsOf(
  { requirement }: Trial,
  figures: Figures,
  { counts, slips }: Misfit,
): Symptom[] {
  const isUncalledFor = (wanted: Ending): boolean =>
    counts.some(
      ({ ending, seen, expected }) => ending === wanted && seen > 0 && expected < negligible,
    );
  const shown: [Symptom, boolean][] = [
    ['early starving', isUncalledFor('starved')],
    ['eaten from afar', isUncalledFor('eaten')],
    ['all alike', areAllAlike(figures)],
    ['resting', requirement !== 'ISLAND-WALK' && slips.includes('mouse-rests')],
  ];
  return shown.filter(([, isShown]) => isShown).map(([symptom]) => symptom);
}

function describeGrid(grid: Misfit['grid']): string {
  if (!grid) return 'The figures are not those of a right program.';
  const [seen, expected] = [sum(grid.seen), sum(grid.expected)];
  return Math.abs(seen - expected) > 0.05 * expected
    ? `The grid adds up to ${counted(seen, 'visit')}, where it should have about ${grouped(expected)}.`
    : 'The grid has too many visits on some tiles, and too few on others.';
}

/** Mice that are missing from one ending turn up under another. The first of these says the most. */
const tellingOrder: readonly Ending[] = ['starved', 'eaten', 'escaped', 'drowned'];

function describeFailure({ simulations }: Figures, { counts, grid }: Misfit): string {
  const [telling] = tellingOrder.flatMap((wanted) =>
    counts.filter(({ ending, isOff }) => isOff && ending === wanted),
  );
  if (!telling) return describeGrid(grid);
  const { ending, seen, expected } = telling;
  const did = ending === 'eaten' ? `${seen === 1 ? 'was' : 'were'} eaten` : ending;
  const should = expected < negligible ? 'none should' : `about ${grouped(expected)} should`;
  return `${grouped(seen)} of ${grouped(simulations)} mice ${did}, where ${should}.`;
}

const failureOf = (trial: Trial, figures: Figures, misfit: Misfit): TrialFinding => ({
  status: 'failed',
  message: describeFailure(figures, misfit),
  evidence: misfitRows(trial.island, misfit),
  symptoms: symptomsOf(trial, figures, misfit),
});

/** Holds the figures to `verify`'s tests, and rules out the readings that they do not fit. */
async function fitReadings(
  run: ReadRun,
  trial: Trial,
  { readingsFor, ruleOut, testFit }: Examination,
  grid: Figures['grid'],
): Promise<TrialFinding> {
  const { island, slips = [] } = trial;
  const readings = readingsFor(run);
  const figures = { ...run.figures, grid };
  const { fits, misfit } = await testFit({ island, figures, readings, slips });
  if (!misfit) {
    ruleOut(readings.filter((_, index) => !fits[index]));
    return trialPassed;
  }
  return failureOf(trial, run.figures, misfit);
}

export const countsFit: TrialCheck = (run, trial, examination) =>
  fitReadings(run, trial, examination, undefined);

export const everythingFits: TrialCheck = async (run, trial, examination) => {
  const grid = (await examination.hasSoundGrid()) ? run.figures.grid : undefined;
  return fitReadings(run, trial, examination, grid);
};

/**
 * On a large run the grid shows even whether the round of a meal counts as a hungry one, which the
 * assignment leaves open. So it fails a program only by a known slip, or by what is impossible.
 */
export const nothingIsAmiss: TrialCheck = async (run, trial, examination) => {
  const { island, slips = [] } = trial;
  const { figures } = run;
  const { misfit } = await examination.testFit({
    island,
    figures,
    readings: examination.readingsFor(run),
    slips,
  });
  if (!misfit) return trialPassed;
  if (misfit.slips.length > 0 || misfit.contradictions.length > 0) {
    return failureOf(trial, figures, misfit);
  }
  const byCounts = await countsFit(run, trial, examination);
  const remark =
    'The counts fit, but the grid differs from that of every reading. "mice-tui verify" shows where.';
  return byCounts.status === 'passed' ? { status: 'passed', remarks: [remark] } : byCounts;
};

/** It holds however the mouse walks. */
export const noneIsEaten: TrialCheck = (run, trial, examination) =>
  run.figures.outcomes.eaten === 0 ? trialPassed : countsFit(run, trial, examination);

export const visitsEach = ({ simulations, grid }: Figures): number => sum(grid ?? []) / simulations;

export const describeVisits = (figures: Figures): string =>
  `The grid has ${Number(visitsEach(figures).toFixed(2))} visits for each mouse`;

/**
 * A mouse that rests drowns all the same, so only the grid can tell. However a grid is counted,
 * lives of one round leave the same number of visits each.
 */
export const drownsAtOnce: TrialCheck = async (run, trial, examination) => {
  const finding = await countsFit(run, trial, examination);
  const visits = visitsEach(run.figures);
  if (finding.status === 'failed' || Math.abs(visits - Math.round(visits)) < 0.05) return finding;
  const { island, slips = [] } = trial;
  const readings = examination.readingsFor(run);
  const { misfit } = await examination.testFit({ island, figures: run.figures, readings, slips });
  return trialFailed(
    `${describeVisits(run.figures)}, so some outlived their first round.`,
    namedSlipRows(misfit?.slips ?? []),
  );
};

export const gridFits: TrialCheck = (run, trial, examination) => {
  const { gridShape } = run.submission;
  if (gridShape === 'right') return fitReadings(run, trial, examination, run.figures.grid);
  if (gridShape === 'missing') return trialFailed('The results have no tile frequency map.');
  return trialFailed(
    describeGridSize(run.results.grid, trial.island),
    namedSlipRows(gridShape === 'transposed' ? ['grid-transposed'] : []),
  );
};

export const gridFitsIfCountsDo: TrialCheck = async (run, trial, examination) =>
  (await countsFit(run, trial, examination)).status === 'passed'
    ? gridFits(run, trial, examination)
    : { status: 'skipped', message: 'The counts here are wrong, so the grid cannot be judged.' };
