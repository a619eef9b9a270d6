import type { Board } from '../simulation/board';
import { byEnding, type Ending } from '../simulation/tally';
import type { Chain } from './chain';
import { afterRound, type Quarters, withMouseOn } from './quarters';
import { createStepBack, type Meals, rowOf } from './step-back';
import { solverLimits, stillThere, type Workload } from './workload';

/** Told the chance from every (mouse, cat), for a set of eaten cheeses and the rounds left to eat. */
export type LayerObserver = (eaten: number, roundsLeft: number, chances: Float64Array) => void;

const tolerance = 1e-11;

/** Where a figure is heading, if its last two changes go on shrinking at the same rate. */
function limitOf(older: number, old: number, now: number): number {
  const rate = (now - old) / (old - older);
  return rate > 0 && rate < 1 ? now + ((now - old) * rate) / (1 - rate) : now;
}

/** Lasting cheese: what a meal is worth depends on the next meal, and so on until it settles. */
function settle(
  size: number,
  next: (meals: Float64Array) => Float64Array,
  mostTimes: number,
): Float64Array | undefined {
  let older: Float64Array = new Float64Array(size);
  let [old, estimate] = [next(older), older];
  for (let times = 1; times < mostTimes; times++) {
    const [now, last] = [next(old), estimate];
    estimate = now.map((chance, at) => limitOf(older[at]!, old[at]!, chance));
    if (estimate.every((chance, at) => Math.abs(chance - last[at]!) < tolerance)) return estimate;
    [older, old] = [old, now];
  }
  return undefined;
}

/**
 * The chance of an ending from every (mouse, cat) in the `wanted` quarters, for a mouse that is fed and has all the cheese
 * before it. Undefined if lasting cheese does not settle within the solver's limit.
 */
export function lookBack(
  board: Board,
  chain: Chain,
  { cheeseRows, cheeseLasts, rounds, stepsPerRound }: Workload,
  ending: Ending,
  wanted: Quarters,
  observe?: LayerObserver,
): Float64Array | undefined {
  const payoff = byEnding((other) => Number(other === ending));
  const stepBack = createStepBack(board, chain, payoff);
  const chances = new Float64Array(chain.mouseCells.length * chain.columns);

  /** Fills `chances`, and returns its rows of cheese one after another. */
  function fromFed(
    eaten: number,
    meals: Meals,
    quarters: Quarters,
    tell?: LayerObserver,
  ): Float64Array {
    const later = afterRound(quarters);
    chances.fill(payoff.starved);
    for (let roundsLeft = 1; roundsLeft <= rounds; roundsLeft++) {
      stepBack(chances, meals, (rounds - roundsLeft) % 2 === 0 ? quarters : later);
      tell?.(eaten, roundsLeft, chances);
    }
    return Float64Array.from(cheeseRows.flatMap((row) => [...rowOf(chances, row, chain)]));
  }

  /**
   * An observer needs the quarters of a whole run. Otherwise only those with the mouse on cheese
   * matter.
   */
  const afterMeal = (eaten: number): Quarters =>
    observe
      ? wanted
      : withMouseOn(chain, cheeseLasts ? cheeseRows : stillThere(cheeseRows, ~eaten));

  if (cheeseLasts) {
    const asMeals = (all: Float64Array): Meals =>
      new Map(cheeseRows.map((row, index) => [row, rowOf(all, index, chain)]));
    const mostTimes = (2 * solverLimits.steps) / (stepsPerRound * rounds);
    const settled = settle(
      cheeseRows.length * chain.columns,
      (all) => fromFed(0, asMeals(all), afterMeal(0)),
      mostTimes,
    );
    if (settled) fromFed(0, asMeals(settled), wanted, observe);
    return settled && chances;
  }

  const bySet: Float64Array[] = [];
  for (let eaten = 2 ** cheeseRows.length - 1; eaten >= 0; eaten--) {
    const meals = stillThere(cheeseRows, eaten).map((row) => {
      const index = cheeseRows.indexOf(row);
      return [row, rowOf(bySet[eaten | (1 << index)]!, index, chain)] as const;
    });
    bySet[eaten] = fromFed(eaten, new Map(meals), eaten === 0 ? wanted : afterMeal(eaten), observe);
  }
  return chances;
}
