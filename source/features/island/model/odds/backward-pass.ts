// The forward pass follows one starting position to every ending. The backward pass does the
// opposite: it finds the chance of one ending from every position at once. That chance is the
// position's value. It starts with a mouse that has no rounds left, and adds one round at a time.
import { sum } from '@/core/text/numbers';
import { Tile } from '../map/island';
import { neighboursOf } from '../rules/cells';
import { byEnding, type Ending } from '../simulation/tally';
import {
  columnsIn,
  pairsAfterRound,
  pairsWithMouseOn,
  rowOf,
  type Chain,
  type ColourPairs,
} from './chain';
import { solverLimits, uneatenCheeses } from './workload';

/** The values for a mouse that has just eaten: a map from a row with cheese to its columns. */
type MealValues = ReadonlyMap<number, Float64Array>;

/** Replaces the values after a round with the values before it, for the `wanted` pairs only. */
type StepBack = (values: Float64Array, meals: MealValues, wanted: ColourPairs) => void;

/** Reaching `ending` has the value 1, and any other ending has the value 0. */
export function createStepBack(chain: Chain, ending?: Ending): StepBack {
  const payoff = byEnding((other) => Number(other === ending));
  const { arena, mouseCells, mouseSources, meetings, colours, columns } = chain;
  const { catSources, catLeaves, catStays } = chain;
  const rows = mouseCells.length;
  const { catchesWalkIns } = arena.rulebook;
  // For each row, the total value of the steps that lead onto water or a bridge.
  const exitValues: Record<number, number> = {
    [Tile.water]: payoff.drowned,
    [Tile.bridge]: payoff.escaped,
  };
  const exits = Float64Array.from(mouseCells, (cell) =>
    sum(neighboursOf(arena, cell).map((next) => exitValues[arena.tiles[next]!] ?? 0)),
  );
  // The extra row and column stay zero, and stand for "no destination".
  const beforeCat = new Float64Array((rows + 1) * columns);
  const afterCat = new Float64Array(columns + 1);

  function stepBackCat(offset: number, from: number, to: number): void {
    for (let at = from; at < to; at++) {
      const move = at << 2;
      const moved =
        afterCat[catSources[move]!]! +
        afterCat[catSources[move | 1]!]! +
        (afterCat[catSources[move | 2]!]! + afterCat[catSources[move | 3]!]!);
      beforeCat[offset + at] = moved * catLeaves[at]! + afterCat[at]! * catStays[at]!;
    }
  }

  function stepBackMouse(values: Float64Array, row: number, from: number, to: number): void {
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
      values[offset + at] = (onward + exit) * 0.25;
    }
  }

  return (values, meals, wanted) => {
    const spans = [0, 1].map((colour) => columnsIn(chain, wanted, colour));
    for (let row = 0; row < rows; row++) {
      // The mouse arrives in this row from a row of the other colour.
      const [from, to] = spans[1 - colours[row]!]!;
      if (from === to) continue;
      const meeting = meetings[row]!;
      afterCat.set(meals.get(row) ?? rowOf(values, row, chain));
      if (meeting >= 0) afterCat[meeting] = payoff.eaten;
      stepBackCat(row * columns, from, to);
      if (meeting >= 0 && catchesWalkIns) beforeCat[row * columns + meeting] = payoff.eaten;
    }
    for (let row = 0; row < rows; row++) stepBackMouse(values, row, ...spans[colours[row]!]!);
  };
}

/** Receives every position's value, for one set of eaten cheeses and one number of rounds left. */
type LayerObserver = (eaten: number, roundsLeft: number, chances: Float64Array) => void;

const tolerance = 1e-11;

/** Aitken extrapolation: the limit of a sequence whose changes keep shrinking at the same rate. */
function extrapolate(older: number, old: number, now: number): number {
  const rate = (now - old) / (old - older);
  return rate > 0 && rate < 1 ? now + ((now - old) * rate) / (1 - rate) : now;
}

/** With lasting cheese, each meal's value depends on the next, so iterate until they converge. */
function findFixedPoint(
  size: number,
  next: (meals: Float64Array) => Float64Array,
  maxIterations: number,
): Float64Array | undefined {
  let older: Float64Array = new Float64Array(size);
  let [old, estimate] = [next(older), older];
  for (let times = 1; times < maxIterations; times++) {
    const [now, last] = [next(old), estimate];
    estimate = now.map((chance, at) => extrapolate(older[at]!, old[at]!, chance));
    if (estimate.every((chance, at) => Math.abs(chance - last[at]!) < tolerance)) return estimate;
    [older, old] = [old, now];
  }
  return undefined;
}

/**
 * The chance of `ending` from every position in the `wanted` pairs, for a mouse that is not hungry
 * and has eaten no cheese. It is undefined if lasting cheese does not converge within the limit.
 */
export function backwardPass(
  chain: Chain,
  ending: Ending,
  wanted: ColourPairs,
  observe?: LayerObserver,
): Float64Array | undefined {
  const { cheeseRows, cheeseLasts, rounds, stepsPerRound } = chain;
  const stepBack = createStepBack(chain, ending);
  const chances = new Float64Array(chain.mouseCells.length * chain.columns);

  /** Runs one stretch backwards into `chances`, and returns its cheese rows, joined together. */
  function fromFed(
    eaten: number,
    meals: MealValues,
    pairs: ColourPairs,
    onLayer?: LayerObserver,
  ): Float64Array {
    const later = pairsAfterRound(pairs);
    chances.fill(Number(ending === 'starved'));
    for (let roundsLeft = 1; roundsLeft <= rounds; roundsLeft++) {
      stepBack(chances, meals, (rounds - roundsLeft) % 2 === 0 ? pairs : later);
      onLayer?.(eaten, roundsLeft, chances);
    }
    return Float64Array.from(cheeseRows.flatMap((row) => [...rowOf(chances, row, chain)]));
  }

  /** Just after a meal the mouse is on cheese, so only an observer needs any other pairs. */
  const afterMeal = (eaten: number): ColourPairs =>
    observe
      ? wanted
      : pairsWithMouseOn(chain, cheeseLasts ? cheeseRows : uneatenCheeses(cheeseRows, ~eaten));

  if (cheeseLasts) {
    const asMeals = (all: Float64Array): MealValues =>
      new Map(cheeseRows.map((row, index) => [row, rowOf(all, index, chain)]));
    const maxIterations = (2 * solverLimits.steps) / (stepsPerRound * rounds);
    const settled = findFixedPoint(
      cheeseRows.length * chain.columns,
      (all) => fromFed(0, asMeals(all), afterMeal(0)),
      maxIterations,
    );
    if (settled) fromFed(0, asMeals(settled), wanted, observe);
    return settled && chances;
  }

  // A set's values depend on those of the sets with one more cheese eaten, so those come first.
  const bySet: Float64Array[] = [];
  for (let eaten = 2 ** cheeseRows.length - 1; eaten >= 0; eaten--) {
    const meals = uneatenCheeses(cheeseRows, eaten).map((row) => {
      const index = cheeseRows.indexOf(row);
      return [row, rowOf(bySet[eaten | (1 << index)]!, index, chain)] as const;
    });
    bySet[eaten] = fromFed(eaten, new Map(meals), eaten === 0 ? wanted : afterMeal(eaten), observe);
  }
  return chances;
}
