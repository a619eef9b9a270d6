import { counted, grouped } from '../../core/numbers';
import { type Board, byTile } from '../board';
import { Tile } from '../island';
import { type ByEnding, endings } from '../tally';
import { catCanMeet, type Chain, createChain, reachOfMouse } from './chain';
import { arrivals, createFaster, type Fast, type Fed, shortestCutOff } from './fast';

export type Odds = {
  readonly chances: ByEnding<number>;
  readonly meanRounds: number;
  /** By tile, row after row. */
  readonly meanVisits: Float64Array;
};

/** `refusal` completes the sentence "This island is too large to solve exactly: …". */
export type Solution = { readonly odds: Odds } | { readonly refusal: string };

/** A step is one (mouse, cat) pair in one round. The limit takes some seconds. */
export const solverLimits = { tiles: 2000, cheeses: 12, steps: 1_500_000_000 };

/** What a row costs beyond its columns, in steps. */
const rowOverhead = 24;
/** How many fasts lasting cheese takes to settle on an ordinary island. */
const usualGenerations = 20;

type Totals = Pick<Fast, 'departures' | 'eaten' | 'starved'>;

function plus(totals: Totals, fast: Totals, times = 1): Totals {
  return {
    departures: totals.departures.map((value, row) => value + fast.departures[row]! * times),
    eaten: totals.eaten + fast.eaten * times,
    starved: totals.starved + fast.starved * times,
  };
}

function oddsOf(board: Board, chain: Chain, { departures, eaten, starved }: Totals): Odds {
  const steps = arrivals(board, chain, departures);
  const onto = (tile: Tile): number =>
    steps.reduce((total, value, cell) => (board.tiles[cell] === tile ? total + value : total), 0);
  return {
    chances: { escaped: onto(Tile.bridge), eaten, drowned: onto(Tile.water), starved },
    meanRounds: departures.reduce((a, b) => a + b),
    meanVisits: byTile(board, (cell) => steps[cell]! + (cell === board.mouseStart ? 1 : 0)),
  };
}

const chanceIn = (fed: Fed): number =>
  [...fed.values()].reduce((total, row) => total + row.reduce((a, b) => a + b), 0);

/** One fast for each set of eaten cheeses, a set being a bit mask. Subsets are smaller numbers. */
function sumOverSets(
  fastFrom: ReturnType<typeof createFaster>,
  cheeseRows: readonly number[],
  start: Fed,
  none: Totals,
): Totals {
  const waiting = new Map<number, Fed>([[0, start]]);
  const bitOf = new Map(cheeseRows.map((row, index) => [row, 1 << index]));
  let totals = none;
  for (let set = 0; set < 2 ** cheeseRows.length; set++) {
    const fed = waiting.get(set);
    if (!fed) continue;
    waiting.delete(set);
    const fast = fastFrom(fed, (row) => ((bitOf.get(row) ?? 0) & ~set) !== 0);
    totals = plus(totals, fast);
    for (const [row, meals] of fast.fed) {
      const larger = set | bitOf.get(row)!;
      waiting.set(larger, (waiting.get(larger) ?? (new Map() as Fed)).set(row, meals));
    }
  }
  return totals;
}

/**
 * Lasting cheese: fast after fast, each from where the last one fed. They soon differ only in
 * size, so the rest is added as a geometric series, until that estimate has stopped moving.
 */
function sumOverGenerations(
  fastFrom: (start: Fed) => Fast | undefined,
  asOdds: (totals: Totals) => Odds,
  start: Fed,
  none: Totals,
  tolerance: number,
): Totals | undefined {
  let [totals, fed, steady] = [none, start, 0];
  let previous: Odds | undefined;
  for (let fast = fastFrom(fed); fast; fast = fastFrom(fed)) {
    const left = chanceIn(fast.fed);
    const ended = chanceIn(fed) - left;
    [totals, fed] = [plus(totals, fast), fast.fed];
    if (left < tolerance / 1000) return totals;
    if (ended < left * 1e-6) continue;
    const estimate = plus(totals, fast, left / ended);
    const [odds, before] = [asOdds(estimate), previous];
    const isSteady =
      before !== undefined &&
      Math.abs(odds.meanRounds - before.meanRounds) < tolerance * odds.meanRounds &&
      endings.every((end) => Math.abs(odds.chances[end] - before.chances[end]) < tolerance);
    steady = isSteady ? steady + 1 : 0;
    if (steady === 2) return estimate;
    previous = odds;
  }
  return undefined;
}

/** `tolerance` matters only with lasting cheese; every other figure is exact to rounding. */
export function solve(board: Board, tolerance = 1e-13): Solution {
  const mouseCells = reachOfMouse(board);
  const rows = mouseCells.length;
  if (rows > solverLimits.tiles) {
    return {
      refusal: `the mouse can reach ${grouped(rows)} tiles, and the limit is ${grouped(solverLimits.tiles)}`,
    };
  }
  const hasCheese = (row: number): boolean => board.tiles[mouseCells[row]!] === Tile.cheese;
  const cheeseRows = mouseCells.map((_, row) => row).filter(hasCheese);
  const lasts = board.rules.cheese === 'lasting' && cheeseRows.length > 0;
  if (!lasts && cheeseRows.length > solverLimits.cheeses) {
    return {
      refusal: `the mouse can reach ${cheeseRows.length} cheeses, and the limit is ${solverLimits.cheeses}`,
    };
  }

  const stepsPerRound = rows * ((catCanMeet(board, mouseCells) ? rows : 1) + rowOverhead);
  // However long it may go hungry, a mouse has all but surely drowned after 8 rounds a tile.
  const rounds = Math.min(board.rules.hunger + 1, 8 * rows + shortestCutOff);
  const fasts = lasts ? usualGenerations : 2 ** cheeseRows.length;
  const tooSlow = {
    refusal: `${counted(rows, 'tile')} with ${counted(cheeseRows.length, 'cheese')} take more than the limit of ${grouped(solverLimits.steps)} steps`,
  };
  if (stepsPerRound * rounds * fasts > solverLimits.steps) return tooSlow;

  const chain = createChain(board, mouseCells);
  const fastFrom = createFaster(board, chain);
  const { columns, catStart } = chain;
  const start: Fed = new Map([[0, new Float64Array(columns).fill(1, catStart, catStart + 1)]]);
  const none = { departures: new Float64Array(rows), eaten: 0, starved: 0 };
  const asOdds = (totals: Totals): Odds => oddsOf(board, chain, totals);
  if (!lasts) return { odds: asOdds(sumOverSets(fastFrom, cheeseRows, start, none)) };

  let stepsLeft = solverLimits.steps;
  const withinBudget = (fed: Fed): Fast | undefined => {
    if (stepsLeft < 0) return undefined;
    const fast = fastFrom(fed, hasCheese);
    stepsLeft -= (fast.rounds + 4) * stepsPerRound + board.tiles.length;
    return fast;
  };
  const totals = sumOverGenerations(withinBudget, asOdds, start, none, tolerance);
  return totals ? { odds: asOdds(totals) } : tooSlow;
}
