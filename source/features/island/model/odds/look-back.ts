import { Tile } from '../map/island';
import { type Board, mouseChoices, mouseMove } from '../simulation/board';
import { byEnding, type ByEnding, type Ending } from '../simulation/tally';
import { afterRound, type Chain, columnsIn, type Quarters, withMouseOn } from './chain';
import { solverLimits, stillThere, type Workload } from './workload';

/** By row, then by column: what a mouse is worth that has just eaten the cheese of that row. */
export type Meals = ReadonlyMap<number, Float64Array>;

/** What each ending is worth. With 1 for one ending and 0 for the rest, a worth is its chance. */
export type Payoff = ByEnding<number>;

/**
 * Replaces the worth of every (mouse, cat) after a round by its worth before that round. Where the
 * solver follows one start to all its ends, this follows one end back to all its starts.
 */
export type StepBack = (worth: Float64Array, meals: Meals, wanted: Quarters) => void;

export function createStepBack(board: Board, chain: Chain, payoff: Payoff): StepBack {
  const { mouseCells, mouseSources, meetings, colours, columns, catSources, catLeaves, catStays } =
    chain;
  const rows = mouseCells.length;
  const { catchesWalkIns } = board.rulebook;
  const exits = Float64Array.from(mouseCells, (cell) => {
    let total = 0;
    for (let choice = 0; choice < mouseChoices; choice++) {
      const tile = board.tiles[mouseMove(board, cell, choice)];
      total += tile === Tile.water ? payoff.drowned : tile === Tile.bridge ? payoff.escaped : 0;
    }
    return total;
  });
  // One more row and one more column than the chain, which stay empty and stand for nowhere.
  const beforeCat = new Float64Array((rows + 1) * columns);
  const afterCat = new Float64Array(columns + 1);

  function undoCat(offset: number, from: number, to: number): void {
    for (let at = from; at < to; at++) {
      const move = at << 2;
      const moved =
        afterCat[catSources[move]!]! +
        afterCat[catSources[move | 1]!]! +
        (afterCat[catSources[move | 2]!]! + afterCat[catSources[move | 3]!]!);
      beforeCat[offset + at] = moved * catLeaves[at]! + afterCat[at]! * catStays[at]!;
    }
  }

  function undoMouse(worth: Float64Array, row: number, from: number, to: number): void {
    const north = mouseSources[row * 4]! * columns;
    const east = mouseSources[row * 4 + 1]! * columns;
    const south = mouseSources[row * 4 + 2]! * columns;
    const west = mouseSources[row * 4 + 3]! * columns;
    const offset = row * columns;
    const exit = exits[row]!;
    for (let at = from; at < to; at++) {
      const onward =
        beforeCat[north + at]! +
        beforeCat[east + at]! +
        (beforeCat[south + at]! + beforeCat[west + at]!);
      worth[offset + at] = (onward + exit) * 0.25;
    }
  }

  return (worth, meals, wanted) => {
    const spans = [0, 1].map((colour) => columnsIn(chain, wanted, colour));
    for (let row = 0; row < rows; row++) {
      // The mouse comes here from the other colour.
      const [from, to] = spans[1 - colours[row]!]!;
      if (from === to) continue;
      const meeting = meetings[row]!;
      afterCat.set(meals.get(row) ?? rowOf(worth, row, chain));
      if (meeting >= 0) afterCat[meeting] = payoff.eaten;
      undoCat(row * columns, from, to);
      if (meeting >= 0 && catchesWalkIns) beforeCat[row * columns + meeting] = payoff.eaten;
    }
    for (let row = 0; row < rows; row++) undoMouse(worth, row, ...spans[colours[row]!]!);
  };
}

export const rowOf = (worth: Float64Array, row: number, { columns }: Chain): Float64Array =>
  worth.subarray(row * columns, (row + 1) * columns);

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
