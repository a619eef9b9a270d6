// The exact distribution of a simulation's length. For the odds, all the mice that eat a cheese can
// continue together, whenever they ate. Here the round matters, so the mice that eat in each round
// need a forward pass of their own, which makes this much slower. As in `forward-pass.ts`, "mice"
// means an amount of probability.
import { sum } from '@/core/text/numbers';
import type { Arena } from '../rules/round';
import { startingMice, totalChance, type FedMice, createForwardPass } from './forward-pass';
import { createChain, pairsInRun, rowOf, type Chain } from './chain';
import { createStepBack } from './backward-pass';
import { solverLimits, uneatenCheeses } from './workload';

/** A group of mice with a smaller probability than this is dropped. */
const negligible = 1e-15;
/** How many forward passes lasting cheese needs on a typical island. */
const usualPasses = 400;
const maxSteps = 2 * solverLimits.steps;

/** Given mice that have just eaten, returns how many are still alive 0, 1, 2… rounds later. */
type Survival = (fed: FedMice) => number[];

/**
 * Once all the cheese is gone, no forward pass is needed. One backward pass gives the chance of
 * surviving each number of rounds from each cheese, and that serves the last meals of all rounds.
 */
function survivalWithoutFood(chain: Chain): Survival {
  const { cheeseRows, rounds } = chain;
  const stepBack = createStepBack(chain);
  const alive = new Float64Array(chain.mouseCells.length * chain.columns).fill(1);
  const byRound = Array.from({ length: rounds }, (_, round) => {
    if (round > 0) stepBack(alive, new Map(), pairsInRun(chain));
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

function isTooMuchWork({ cheeseRows, cheeseLasts, rounds, stepsPerRound }: Chain): boolean {
  // Every set of eaten cheeses, except none and all, needs a pass for each round in which its last
  // meal can happen. The number of those rounds is only a rough estimate.
  const sets = 2 ** cheeseRows.length - 2;
  const mealRounds = (cheeseRows.length * rounds) / 4;
  const passes = cheeseLasts ? usualPasses : sets * mealRounds;
  return passes * rounds * stepsPerRound > maxSteps;
}

/** The chance of ending in each round, from round 1. It is undefined if that is too much work. */
export function exactLifetimes(arena: Arena): Float64Array | undefined {
  const chain = createChain(arena);
  if ('refusal' in chain || isTooMuchWork(chain)) return undefined;
  const { cheeseRows, cheeseLasts, stepsPerRound } = chain;
  const follow = createForwardPass(chain);
  const lifetimes: number[] = [];
  /** The mice still to be followed, indexed by set of eaten cheeses and by round of the meal. */
  const waiting: (FedMice | undefined)[][] = [[startingMice(chain)]];
  let survival: Survival | undefined;
  let stepsLeft = maxSteps;

  /** Takes the mice alive before and after a round. A tiny difference is only a rounding error. */
  function recordEnded(round: number, before: number, after: number): void {
    if (before - after > before * 1e-14)
      lifetimes[round - 1] = (lifetimes[round - 1] ?? 0) + before - after;
  }

  function recordMeal(eaten: number, round: number, row: number, mice: Float64Array): void {
    const set = cheeseLasts ? 0 : eaten | (1 << cheeseRows.indexOf(row));
    const fed = ((waiting[set] ??= [])[round] ??= new Map<number, Float64Array>());
    fed.set(row, fed.get(row)?.map((earlier, at) => earlier + mice[at]!) ?? mice.slice());
  }

  // A meal only adds to a later set or a later round, so these loops reach all that is added.
  for (const [eaten, byRound = []] of waiting.entries()) {
    const food = uneatenCheeses(cheeseRows, eaten);
    for (const [fedIn, fed] of byRound.entries()) {
      byRound[fedIn] = undefined; // Free the memory.
      let alive = fed ? totalChance(fed) : 0;
      if (!fed || alive < negligible) continue;
      if (eaten > 0 && food.length === 0) {
        const left = (survival ??= survivalWithoutFood(chain))(fed);
        left.forEach((before, round) =>
          recordEnded(fedIn + round + 1, before, left[round + 1] ?? 0),
        );
        continue;
      }
      const { starved, rounds } = follow(fed, 0, food, (round, hungry, meals) => {
        recordEnded(fedIn + round, alive, hungry + totalChance(meals));
        alive = hungry;
        for (const [row, mice] of meals) {
          if (mice.some((chance) => chance > 0)) recordMeal(eaten, fedIn + round, row, mice);
        }
      });
      recordEnded(fedIn + rounds, starved, 0);
      stepsLeft -= rounds * stepsPerRound;
      if (stepsLeft < 0) return undefined;
    }
  }
  return Float64Array.from(lifetimes, (chance: number | undefined) => chance ?? 0);
}
