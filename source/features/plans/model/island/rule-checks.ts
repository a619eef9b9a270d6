// The checks of how a program plays.
import { sum } from '@/core/text/numbers';
import { grouped } from '@/core/text/text';
import type { Rules } from '@/features/island/model/rules/rules';
import { type Ending, endings } from '@/features/island/model/simulation/tally';
import type { Figures } from '@/features/verify/model/predictions/record';
import { describeGridSize } from '@/features/verify/model/submission';
import { misfitRows, namedSlipRows } from './evidence';
import type { Misfit } from './fit';
import { trialIslands } from './islands';
import {
  type Examination,
  type Symptom,
  type Trial,
  type TrialCheck,
  trialFailed,
  type TrialFinding,
  trialPassed,
} from './trial';
import { startOf } from './trial-island';
import type { ReadRun, TrialRun } from './trial-run';

/** An ending that fewer mice than this are expected to meet is as good as impossible. */
const negligible = 0.01;

/** Every simulation was the same one. A grid that has been lost cannot speak against it. */
function areAllAlike({ simulations, outcomes, grid }: Figures): boolean {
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

/** Mice that are missing from one ending turn up under another. The first of these says the most. */
const tellingOrder: readonly Ending[] = ['starved', 'eaten', 'escaped', 'drowned'];

function describeCounts({ simulations }: Figures, { counts }: Misfit): string {
  const [telling] = tellingOrder.flatMap((wanted) =>
    counts.filter(({ ending, isOff }) => isOff && ending === wanted),
  );
  if (!telling) return "The grid's numbers are not those of a right program.";
  const { ending, seen, expected } = telling;
  const did = ending === 'eaten' ? `${seen === 1 ? 'was' : 'were'} eaten` : ending;
  const should = expected < negligible ? 'none should' : `about ${grouped(expected)} should`;
  return `${grouped(seen)} of ${grouped(simulations)} mice ${did}, where ${should}.`;
}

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
  return {
    status: 'failed',
    message: describeCounts(figures, misfit),
    evidence: misfitRows(island, misfit),
    symptoms: symptomsOf(trial, run.figures, misfit),
  };
}

export const countsFit: TrialCheck = (run, trial, examination) =>
  fitReadings(run, trial, examination, undefined);

export const everythingFits: TrialCheck = async (run, trial, examination) => {
  const grid = (await examination.hasSoundGrid()) ? run.figures.grid : undefined;
  return fitReadings(run, trial, examination, grid);
};

/** It holds however the mouse walks. */
export const noneIsEaten: TrialCheck = (run, trial, examination) =>
  run.figures.outcomes.eaten === 0 ? trialPassed : countsFit(run, trial, examination);

const visitsEach = ({ simulations, grid }: Figures): number => sum(grid ?? []) / simulations;

const describeVisits = (figures: Figures): string =>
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

/**
 * A hunger limit that is merely too short starves over 30 times as many mice on `square`, where
 * lives are longer. Hunger that is carried over starves at most 15 times as many.
 */
const mostStarvedRatio = 25;

export const startsAfresh: TrialCheck = async (run, _, { runOn, readingsFor }) => {
  const { simulations, outcomes } = run.figures;
  if (areAllAlike(run.figures)) {
    // A fault of the bridges can drown every mouse here too, but it cannot in a field.
    const field = await runOn(trialIslands.field);
    if (field.results && !areAllAlike(field.figures)) return trialPassed;
    return trialFailed(
      `All ${grouped(simulations)} simulations went the same way.`,
      namedSlipRows(['same-simulation']),
    );
  }
  // Under a house rule of one round, the ratio is as low for a right program.
  if (outcomes.starved === 0 || readingsFor(run)[0]!.hunger < 2) return trialPassed;
  const square = await runOn(trialIslands.square);
  const starvedThere = square.results?.claims.starved.count ?? 0;
  if (starvedThere >= mostStarvedRatio * outcomes.starved) return trialPassed;
  return trialFailed(
    `${grouped(outcomes.starved)} of ${grouped(simulations)} mice starved, though none lives long enough here.`,
    namedSlipRows(['hunger-not-reset']),
  );
};

const needsGrid: TrialFinding = {
  status: 'skipped',
  message: 'The length of a life is read from the grid, which must be right first.',
};

/** Whether every mouse that starved left so many visits, and the odd one that drowned no more. */
function leavesVisits({ simulations, outcomes, grid }: Figures, visits: number): boolean {
  const total = sum(grid ?? []);
  return outcomes.starved * visits <= total && total <= simulations * visits;
}

/** No mouse comes back to the only tile of its island, so any visit there is its start. */
function countsStart(alone: TrialRun): boolean {
  const start = startOf(trialIslands.alone);
  return alone.results !== undefined && (alone.figures.grid?.[start] ?? 0) > 0;
}

/** Where every mouse starves, the grid's total is the number of mice times the length of a life. */
export const livesAreExact: TrialCheck = async (run, _, examination) => {
  const { hasSoundGrid, runOn, readingsFor, ruleOut } = examination;
  if (!(await hasSoundGrid())) return needsGrid;
  const start = Number(countsStart(await runOn(trialIslands.alone)));
  // The mouse starves in the round after the limit, and its last tile may be counted or not.
  const lengthsUnder = ({ hunger }: Rules): number[] => [start + hunger, start + hunger + 1];
  const fits = (rules: Rules): boolean =>
    lengthsUnder(rules).some((visits) => leavesVisits(run.figures, visits));
  const readings = readingsFor(run);
  if (readings.some(fits)) {
    ruleOut(readings.filter((rules) => !fits(rules)));
    return trialPassed;
  }
  const lengths = lengthsUnder(readings[0]!).join(' or ');
  return trialFailed(`${describeVisits(run.figures)}, where each should leave ${lengths}.`);
};

export const livesAreAsLong: TrialCheck = async (run, _, { hasSoundGrid, runOn }) => {
  const without = await runOn(trialIslands.wide);
  if (!without.results || !(await hasSoundGrid())) return needsGrid;
  const visits = Math.round(visitsEach(without.figures));
  // Under a house rule of long hunger many mice drown, and the mean is not the length of a life.
  if (without.figures.outcomes.starved < 0.99 * without.figures.simulations) {
    return { status: 'skipped', message: 'Too few mice starve under these rules.' };
  }
  if (leavesVisits(run.figures, visits)) return trialPassed;
  return trialFailed(
    `${describeVisits(run.figures)}, and ${visits} in the same field with no hole.`,
  );
};
