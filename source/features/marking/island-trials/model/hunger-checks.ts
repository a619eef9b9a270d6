// The checks of hunger that need no statistics.
import { sum } from '@/core/text/numbers';
import { grouped } from '@/core/text/text';
import type { Rules } from '@/features/island/model/rules/rules';
import type { Figures } from '@/features/verify/model/predictions/record';
import { namedSlipRows } from './evidence';
import { areAllAlike, describeVisits, visitsEach } from './fit-checks';
import { trialIslands } from './islands';
import { type TrialCheck, trialFailed, type TrialFinding, trialPassed } from './trial';
import { startingTileOf } from './trial-island';
import type { TrialRun } from './trial-run';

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
  const start = startingTileOf(trialIslands.alone);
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
