// The forward pass follows one starting position to every ending. The backward pass does the
// opposite: it finds the chance of one ending from every position at once. That chance is called
// the position's value. The pass starts with a mouse that has no rounds left before it starves,
// and works back one round at a time to a mouse that has just eaten.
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

/** Reaching `ending` has the value 1, and any other ending 0. Without `ending`, all have 0. */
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
  // The values just before and just after the cat's move (`afterCat` holds one row at a time).
  // Moves are reversible, so the chain's tables of sources also give the destinations. The extra
  // row and column stay zero, and stand for "no destination".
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
      // Only the rows of the other colour lead here, so compute the columns that they need.
      const [from, to] = spans[1 - colours[row]!]!;
      if (from === to) continue;
      const meeting = meetings[row]!;
      // A mouse that steps onto cheese eats it, so its value is that of a mouse with no hunger.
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

/**
 * With lasting cheese, the value of a meal depends on the value of the next meal, which may be the
 * same cheese. This starts from zero, and applies `next` until the extrapolated values converge.
 */
function findFixedPoint(
  size: number,
  next: (meals: Float64Array) => Float64Array,
  maxIterations: number,
): Float64Array | undefined {
  let older: Float64Array = new Float64Array(size);
  let old = next(older);
  let last = older;
  for (let iteration = 1; iteration < maxIterations; iteration++) {
    const now = next(old);
    const estimate = now.map((chance, at) => extrapolate(older[at]!, old[at]!, chance));
    if (estimate.every((chance, at) => Math.abs(chance - last[at]!) < tolerance)) return estimate;
    [older, old, last] = [old, now, estimate];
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

  /**
   * Fills `chances` with the values for a mouse with no hunger, given the values of its next meal.
   * Returns a copy of the rows that have cheese, one after another in a single array.
   */
  function solveStretch(
    eaten: number,
    meals: MealValues,
    pairs: ColourPairs,
    onLayer?: LayerObserver,
  ): Float64Array {
    // The colours flip in every round, so the pairs that are needed alternate.
    const flipped = pairsAfterRound(pairs);
    chances.fill(Number(ending === 'starved'));
    for (let roundsLeft = 1; roundsLeft <= rounds; roundsLeft++) {
      stepBack(chances, meals, (rounds - roundsLeft) % 2 === 0 ? pairs : flipped);
      onLayer?.(eaten, roundsLeft, chances);
    }
    return Float64Array.from(cheeseRows.flatMap((row) => [...rowOf(chances, row, chain)]));
  }

  /** Just after a meal the mouse is in one of `rows`. Only an observer needs other positions. */
  const pairsAfterMeal = (rows: readonly number[]): ColourPairs =>
    observe ? wanted : pairsWithMouseOn(chain, rows);

  if (cheeseLasts) {
    const asMeals = (all: Float64Array): MealValues =>
      new Map(cheeseRows.map((row, index) => [row, rowOf(all, index, chain)]));
    const maxIterations = (2 * solverLimits.steps) / (stepsPerRound * rounds);
    const settled = findFixedPoint(
      cheeseRows.length * chain.columns,
      (all) => solveStretch(0, asMeals(all), pairsAfterMeal(cheeseRows)),
      maxIterations,
    );
    if (!settled) return undefined;
    solveStretch(0, asMeals(settled), wanted, observe);
    return chances;
  }

  // `eaten` is a bit mask. Its values depend on those of the sets with one more cheese eaten, which
  // are larger numbers, so the loop counts down.
  const bySet: Float64Array[] = [];
  for (let eaten = 2 ** cheeseRows.length - 1; eaten >= 0; eaten--) {
    const food = uneatenCheeses(cheeseRows, eaten);
    const meals = food.map((row) => {
      const index = cheeseRows.indexOf(row);
      return [row, rowOf(bySet[eaten | (1 << index)]!, index, chain)] as const;
    });
    const eatenRows = cheeseRows.filter((row) => !food.includes(row));
    const pairs = eaten === 0 ? wanted : pairsAfterMeal(eatenRows);
    bySet[eaten] = solveStretch(eaten, new Map(meals), pairs, observe);
  }
  return chances;
}
