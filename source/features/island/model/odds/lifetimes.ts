// How long a mouse lives depends on when it eats, which the odds sum over. So here the mice that eat
// in each round are followed apart, at the cost of one stretch for every such round.
import { sum } from '@/core/text/numbers';
import type { Board } from '../simulation/board';
import { byEnding } from '../simulation/tally';
import { atStart, chanceIn, type Fed, followMice } from './between-meals';
import { type Chain, createChain, ofWholeRun } from './chain';
import { createStepBack, rowOf } from './look-back';
import { sizeUp, solverLimits, stillThere, type Workload } from './workload';

/** Mice that are rarer than this are followed no further. */
const negligible = 1e-15;
/** With lasting cheese, on an ordinary island. */
const usualStretches = 400;

/** By round from 1: what is left of some just-fed mice at its start. */
type Survival = (fed: Fed) => number[];

/** With no cheese left, one pass backwards serves the mice of every round. */
function survivalWithoutFood(
  board: Board,
  chain: Chain,
  { cheeseRows, rounds }: Workload,
): Survival {
  const stepBack = createStepBack(
    board,
    chain,
    byEnding(() => 0),
  );
  const alive = new Float64Array(chain.mouseCells.length * chain.columns).fill(1);
  const byRound = Array.from({ length: rounds }, (_, round) => {
    if (round > 0) stepBack(alive, new Map(), ofWholeRun(chain));
    return new Map(cheeseRows.map((row) => [row, rowOf(alive, row, chain).slice()]));
  });
  return (fed) =>
    byRound.map((chances) =>
      sum(
        [...fed].map(([row, mice]) =>
          mice.reduce((total, mouse, at) => total + mouse * chances.get(row)![at]!, 0),
        ),
      ),
    );
}

function isHopeless({ cheeseRows, cheeseLasts, rounds, stepsPerRound }: Workload): boolean {
  const { length } = cheeseRows;
  const afterMeals = cheeseLasts ? usualStretches : ((2 ** length - 2) * length * rounds) / 4;
  return afterMeals * rounds * stepsPerRound > 2 * solverLimits.steps;
}

/** The chance of ending in each round, from round 1. Undefined if that is too much work. */
export function exactLifetimes(board: Board): Float64Array | undefined {
  const work = sizeUp(board, board.mouseStart);
  if ('refusal' in work || isHopeless(work)) return undefined;
  const { cheeseRows, cheeseLasts } = work;
  const chain = createChain(board, work.mouseCells);
  const follow = followMice(board, chain);
  const lifetimes: number[] = [];
  /** By set of eaten cheeses, then by the round of the meal. */
  const waiting: (Fed | undefined)[][] = [[atStart(chain)]];
  let survival: Survival | undefined;
  let stepsLeft = 2 * solverLimits.steps;

  /** Subtracting two nearly equal sums leaves a rounding error where the result should be 0. */
  function end(round: number, before: number, after: number): void {
    if (before - after > before * 1e-14)
      lifetimes[round - 1] = (lifetimes[round - 1] ?? 0) + before - after;
  }

  function feed(eaten: number, round: number, row: number, mice: Float64Array): void {
    const set = cheeseLasts ? 0 : eaten | (1 << cheeseRows.indexOf(row));
    const fed = ((waiting[set] ??= [])[round] ??= new Map<number, Float64Array>());
    fed.set(row, fed.get(row)?.map((earlier, at) => earlier + mice[at]!) ?? mice.slice());
  }

  for (const [eaten, byRound = []] of waiting.entries()) {
    const food = stillThere(cheeseRows, eaten);
    for (const [fedIn, fed] of byRound.entries()) {
      byRound[fedIn] = undefined;
      let alive = fed ? chanceIn(fed) : 0;
      if (!fed || alive < negligible) continue;
      if (eaten > 0 && food.length === 0) {
        const left = (survival ??= survivalWithoutFood(board, chain, work))(fed);
        left.forEach((before, round) => end(fedIn + round + 1, before, left[round + 1] ?? 0));
        continue;
      }
      const { starved, rounds } = follow(fed, 0, food, (round, hungry, meals) => {
        end(fedIn + round, alive, hungry + chanceIn(meals));
        alive = hungry;
        for (const [row, mice] of meals) {
          if (mice.some((chance) => chance > 0)) feed(eaten, fedIn + round, row, mice);
        }
      });
      end(fedIn + rounds, starved, 0);
      stepsLeft -= rounds * work.stepsPerRound;
      if (stepsLeft < 0) return undefined;
    }
  }
  return Float64Array.from(lifetimes, (chance: number | undefined) => chance ?? 0);
}
