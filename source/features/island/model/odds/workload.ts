import { pluralise, formatNumber } from '@/core/text/text';
import { groundAround, reachFrom } from '../rules/cells';
import { catOptions, hasFood, type Arena } from '../rules/round';

/** The solver's answer for an island that is too large: a sentence that names the limit. */
export type Refusal = { readonly refusal: string };

/** The size of the problem for one connected piece of ground. */
export type Workload = {
  /** The cells that the mouse can reach, its start first. An index into this list is a row. */
  readonly mouseCells: readonly number[];
  /** The rows with cheese. A set of eaten cheeses is a bit mask over this list. */
  readonly cheeseRows: readonly number[];
  readonly cheeseLasts: boolean;
  readonly stepsPerRound: number;
  /** The most rounds to follow in a stretch, which is the time from one meal to the next. */
  readonly rounds: number;
  readonly steps: number;
};

/** A step is the update of one (mouse, cat) pair in one round. This many take a few seconds. */
export const solverLimits = { tiles: 2000, cheeses: 12, steps: 1_500_000_000 };

/**
 * A stretch may be cut short when almost no mice are left, but not before this round. So the 101
 * rounds of the default rules always run in full, and even a tiny chance of starving is exact.
 */
export const minRoundsToCutOff = 128;

/** Updating a row takes about this many steps' worth of time, on top of a step for each column. */
const rowOverhead = 24;
/** How many stretches the odds take to converge with lasting cheese, on a typical island. */
const usualStretches = 20;

const tooLarge = (reason: string): Refusal => ({
  refusal: `This island is too large to solve exactly: ${reason}.`,
});

export const tooSlow = ({ mouseCells, cheeseRows }: Workload): Refusal =>
  tooLarge(
    `${pluralise(mouseCells.length, 'tile')} with ${pluralise(cheeseRows.length, 'cheese')} take more than the limit of ${formatNumber(solverLimits.steps)} steps`,
  );

export const uneatenCheeses = (cheeseRows: readonly number[], eaten: number): number[] =>
  cheeseRows.filter((_, index) => (eaten & (1 << index)) === 0);

/** The cells that the cat can reach. If it can never meet the mouse, cell 0 stands for them all. */
export function reachOfCat(arena: Arena, mouseCells: readonly number[]): number[] {
  const reach = reachFrom(arena, arena.catStart, (cell) => catOptions(arena, cell));
  const ofMouse = new Set(mouseCells);
  return reach.some((cell) => ofMouse.has(cell)) ? reach : [0];
}

/** Estimates the work of solving the ground around `start`, or refuses if it is over a limit. */
export function estimateWork(
  arena: Arena,
  start: number,
  maxSteps = solverLimits.steps,
): Workload | Refusal {
  const { tiles, cheeses } = solverLimits;
  const mouseCells = groundAround(arena, start);
  const rows = mouseCells.length;
  if (rows > tiles) {
    return tooLarge(
      `the mouse can reach ${formatNumber(rows)} tiles, and the limit is ${formatNumber(tiles)}`,
    );
  }
  const cheeseRows = mouseCells.flatMap((cell, row) => (hasFood(arena, cell) ? [row] : []));
  const cheeseLasts = !arena.rulebook.cheeseRunsOut && cheeseRows.length > 0;
  if (!cheeseLasts && cheeseRows.length > cheeses) {
    return tooLarge(
      `the mouse can reach ${cheeseRows.length} cheeses, and the limit is ${cheeses}`,
    );
  }

  const stepsPerRound = rows * (reachOfCat(arena, mouseCells).length + rowOverhead);
  // On n tiles of any shape, all but about 1 in 10¹⁵ random walks reach water or a bridge within
  // this many rounds, so a higher hunger limit makes no difference.
  const rounds = Math.min(arena.rulebook.hunger + 1, 8 * rows + minRoundsToCutOff);
  const steps = stepsPerRound * rounds * (cheeseLasts ? usualStretches : 2 ** cheeseRows.length);
  const work = { mouseCells, cheeseRows, cheeseLasts, stepsPerRound, rounds, steps };
  return steps > maxSteps ? tooSlow(work) : work;
}
