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
 * Two mistakes starve mice on `pair`, and `square`, where lives are longer, tells them apart. There a
 * low hunger limit starves over 30 times as many, and hunger that is not reset at most 15 times.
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

/** Whether the grid's total is possible if each starved mouse made `visits`, and no mouse made more. */
function fitsLifeOf({ simulations, outcomes, grid }: Figures, visits: number): boolean {
  const total = sum(grid ?? []);
  return outcomes.starved * visits <= total && total <= simulations * visits;
}

/** Whether the grid counts a mouse's start as a visit. On `alone`, no mouse can return to that tile. */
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
    lengthsUnder(rules).some((visits) => fitsLifeOf(run.figures, visits));
  const readings = readingsFor(run);
  if (readings.some(fits)) {
    ruleOut(readings.filter((rules) => !fits(rules)));
    return trialPassed;
  }
  const lengths = lengthsUnder(readings[0]!).join(' or ');
  return trialFailed(`${describeVisits(run.figures)}, where each should leave ${lengths}.`);
};

export const livesAreAsLong: TrialCheck = async ({ run, hasCorrectGrid, runOn }) => {
  const withoutHole = await runOn(trialIslands.wide);
  if (!withoutHole.results || !(await hasCorrectGrid())) return needsGrid;
  const visits = Math.round(visitsEach(withoutHole.figures));
  // With a high --hunger many mice drown, so the mean is not the length of a full life.
  if (withoutHole.figures.outcomes.starved < 0.99 * withoutHole.figures.simulations) {
    return trialSkipped('Too few mice starve under these rules.');
  }
  if (fitsLifeOf(run.figures, visits)) return trialPassed;
  return trialFailed(
    `${describeVisits(run.figures)}, and ${visits} in the same field with no hole.`,
  );
};
