import { counted, grouped } from '@/core/text/text';
import { groundAround } from '../rules/cells';
import { type Arena, hasFood } from '../rules/round';
import { shortestCutOff } from './between-meals';
import { reachOfCat } from './chain';

/** `refusal` is a sentence that names the limit. */
export type Refusal = { readonly refusal: string };

/** What it takes to solve one piece of connected ground. */
export type Workload = {
  readonly mouseCells: readonly number[];
  /** The places of cheese in `mouseCells`. A set of eaten cheeses is a bit mask over this list. */
  readonly cheeseRows: readonly number[];
  readonly cheeseLasts: boolean;
  readonly stepsPerRound: number;
  /** From one meal to the next, at most. */
  readonly rounds: number;
  readonly steps: number;
};

/** A step is one (mouse, cat) pair in one round. The limit takes some seconds. */
export const solverLimits = { tiles: 2000, cheeses: 12, steps: 1_500_000_000 };

/** What a row costs beyond its columns, in steps. */
const rowOverhead = 24;
/** How many stretches lasting cheese takes to settle on an ordinary island. */
const usualGenerations = 20;

const tooLarge = (reason: string): Refusal => ({
  refusal: `This island is too large to solve exactly: ${reason}.`,
});

export const tooSlow = ({ mouseCells, cheeseRows }: Workload): Refusal =>
  tooLarge(
    `${counted(mouseCells.length, 'tile')} with ${counted(cheeseRows.length, 'cheese')} take more than the limit of ${grouped(solverLimits.steps)} steps`,
  );

export const stillThere = (cheeseRows: readonly number[], eaten: number): number[] =>
  cheeseRows.filter((_, index) => (eaten & (1 << index)) === 0);

/** Sizes up the ground around `start`, and refuses what is past a limit. */
export function sizeUp(
  arena: Arena,
  start: number,
  mostSteps = solverLimits.steps,
): Workload | Refusal {
  const { tiles, cheeses } = solverLimits;
  const mouseCells = groundAround(arena, start);
  const rows = mouseCells.length;
  if (rows > tiles) {
    return tooLarge(
      `the mouse can reach ${grouped(rows)} tiles, and the limit is ${grouped(tiles)}`,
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
  // However long it may go hungry, a mouse has all but surely drowned after 8 rounds a tile.
  const rounds = Math.min(arena.rulebook.hunger + 1, 8 * rows + shortestCutOff);
  const steps = stepsPerRound * rounds * (cheeseLasts ? usualGenerations : 2 ** cheeseRows.length);
  const work = { mouseCells, cheeseRows, cheeseLasts, stepsPerRound, rounds, steps };
  return steps > mostSteps ? tooSlow(work) : work;
}
