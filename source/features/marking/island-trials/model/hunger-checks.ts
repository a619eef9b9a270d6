// The checks of hunger, and of resetting between simulations, that need no statistics.
import { sum } from '@/core/text/numbers';
import { formatNumber } from '@/core/text/text';
import type { Rules } from '@/features/island/model/rules/rules';
import type { Figures } from '@/features/verify/model/predictions/record';
import { namedSlipRows } from './evidence';
import { areAllAlike, describeVisits, visitsEach } from './fit-checks';
import { trialIslands } from './islands';
import { type TrialCheck, trialFailed, trialPassed, trialSkipped } from './trial';
import { startingTileOf } from './trial-island';
import type { TrialRun } from './trial-run';

/**
 * Two mistakes starve mice on `pair`. A hunger limit that is too low starves over 30 times as many
 * on `square`, where lives are longer. Hunger that is not reset starves at most 15 times as many.
 */
const minStarvedRatio = 25;

export const startsAfresh: TrialCheck = async ({ run, runOn, readingsFor }) => {
  const { simulations, outcomes } = run.figures;
  if (areAllAlike(run.figures)) {
    // Broken bridges would also drown every mouse here, so confirm it on an island without them.
    const field = await runOn(trialIslands.field);
    if (field.results && !areAllAlike(field.figures)) return trialPassed;
    return trialFailed(
      `All ${formatNumber(simulations)} simulations went the same way.`,
      namedSlipRows(['same-simulation']),
    );
  }
  // With --hunger 0 or 1, a correct program has a low ratio too.
  if (outcomes.starved === 0 || readingsFor(run)[0]!.hunger < 2) return trialPassed;
  const square = await runOn(trialIslands.square);
  const starvedThere = square.results?.reported.starved.count ?? 0;
  if (starvedThere >= minStarvedRatio * outcomes.starved) return trialPassed;
  return trialFailed(
    `${formatNumber(outcomes.starved)} of ${formatNumber(simulations)} mice starved, though none lives long enough here.`,
    namedSlipRows(['hunger-not-reset']),
  );
};

const needsGrid = trialSkipped(
  'The length of a life is read from the grid, so fix the grid first.',
);

/** Whether the grid's total allows `visits` for each starved mouse, and no more for the others. */
function leavesVisits({ simulations, outcomes, grid }: Figures, visits: number): boolean {
  const total = sum(grid ?? []);
  return outcomes.starved * visits <= total && total <= simulations * visits;
}

/** No mouse can return to the only tile of `alone`, so a visit there must be the start. */
function countsStart(alone: TrialRun): boolean {
  const start = startingTileOf(trialIslands.alone);
  return alone.results !== undefined && (alone.figures.grid?.[start] ?? 0) > 0;
}

/** If every mouse starves, the grid's total is the number of mice times the length of a life. */
export const livesAreExact: TrialCheck = async (attempt) => {
  const { run, hasCorrectGrid, runOn, readingsFor, ruleOut } = attempt;
  if (!(await hasCorrectGrid())) return needsGrid;
  const start = Number(countsStart(await runOn(trialIslands.alone)));
  // The mouse starves in the round after the limit, and the grid may or may not count that step.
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

export const livesAreAsLong: TrialCheck = async ({ run, hasCorrectGrid, runOn }) => {
  const without = await runOn(trialIslands.wide);
  if (!without.results || !(await hasCorrectGrid())) return needsGrid;
  const visits = Math.round(visitsEach(without.figures));
  // With a high --hunger many mice drown, so the mean is no longer the length of a full life.
  if (without.figures.outcomes.starved < 0.99 * without.figures.simulations) {
    return trialSkipped('Too few mice starve under these rules.');
  }
  if (leavesVisits(run.figures, visits)) return trialPassed;
  return trialFailed(
    `${describeVisits(run.figures)}, and ${visits} in the same field with no hole.`,
  );
};
