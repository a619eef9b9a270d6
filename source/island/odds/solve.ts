import { counted, grouped } from '../../core/text/numbers';
import { type Board, byTile } from '../board';
import { Tile } from '../island';
import { type ByEnding, endings } from '../tally';
import { catCanMeet, type Chain, createChain, reachOfMouse } from './chain';
import { arrivals, followMice, type Stretch, type Fed, shortestCutOff } from './between-meals';

export type Odds = {
  readonly chances: ByEnding<number>;
  readonly meanRounds: number;
  /** By tile, row after row. */
  readonly meanVisits: Float64Array;
};

/** `refusal` is a sentence that names the limit. */
export type Solution = { readonly odds: Odds } | { readonly refusal: string };

/** A step is one (mouse, cat) pair in one round. The limit takes some seconds. */
const solverLimits = { tiles: 2000, cheeses: 12, steps: 1_500_000_000 };

/** What a row costs beyond its columns, in steps. */
const rowOverhead = 24;
/** How many stretches lasting cheese takes to settle on an ordinary island. */
const usualGenerations = 20;

const tooLarge = (reason: string): Solution => ({
  refusal: `This island is too large to solve exactly: ${reason}.`,
});

type Totals = Pick<Stretch, 'departures' | 'eaten' | 'starved'>;

function plus(totals: Totals, stretch: Totals, times = 1): Totals {
  return {
    departures: totals.departures.map((value, row) => value + stretch.departures[row]! * times),
    eaten: totals.eaten + stretch.eaten * times,
    starved: totals.starved + stretch.starved * times,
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

/**
 * One stretch for each set of eaten cheeses, a set being a bit mask. Subsets are smaller numbers.
 */
function sumOverSets(
  stretchFrom: ReturnType<typeof followMice>,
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
    const stretch = stretchFrom(fed, (row) => ((bitOf.get(row) ?? 0) & ~set) !== 0);
    totals = plus(totals, stretch);
    for (const [row, meals] of stretch.fed) {
      const larger = set | bitOf.get(row)!;
      waiting.set(larger, (waiting.get(larger) ?? (new Map() as Fed)).set(row, meals));
    }
  }
  return totals;
}

/**
 * Lasting cheese: stretch after stretch, each from where the last one fed. They soon differ only in
 * size, so the rest is added as a geometric series, until that estimate has stopped moving.
 */
function sumOverGenerations(
  stretchFrom: (start: Fed) => Stretch | undefined,
  asOdds: (totals: Totals) => Odds,
  start: Fed,
  none: Totals,
  tolerance: number,
): Totals | undefined {
  let [totals, fed, steady] = [none, start, 0];
  let previous: Odds | undefined;
  for (let stretch = stretchFrom(fed); stretch; stretch = stretchFrom(fed)) {
    const left = chanceIn(stretch.fed);
    const ended = chanceIn(fed) - left;
    [totals, fed] = [plus(totals, stretch), stretch.fed];
    if (left < tolerance / 1000) return totals;
    if (ended < left * 1e-6) continue;
    const estimate = plus(totals, stretch, left / ended);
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
    return tooLarge(
      `the mouse can reach ${grouped(rows)} tiles, and the limit is ${grouped(solverLimits.tiles)}`,
    );
  }
  const hasCheese = (row: number): boolean => board.tiles[mouseCells[row]!] === Tile.cheese;
  const cheeseRows = mouseCells.map((_, row) => row).filter(hasCheese);
  const lasts = board.rules.cheese === 'lasting' && cheeseRows.length > 0;
  if (!lasts && cheeseRows.length > solverLimits.cheeses) {
    return tooLarge(
      `the mouse can reach ${cheeseRows.length} cheeses, and the limit is ${solverLimits.cheeses}`,
    );
  }

  const stepsPerRound = rows * ((catCanMeet(board, mouseCells) ? rows : 1) + rowOverhead);
  // However long it may go hungry, a mouse has all but surely drowned after 8 rounds a tile.
  const rounds = Math.min(board.rules.hunger + 1, 8 * rows + shortestCutOff);
  const stretches = lasts ? usualGenerations : 2 ** cheeseRows.length;
  const tooSlow = tooLarge(
    `${counted(rows, 'tile')} with ${counted(cheeseRows.length, 'cheese')} take more than the limit of ${grouped(solverLimits.steps)} steps`,
  );
  if (stepsPerRound * rounds * stretches > solverLimits.steps) return tooSlow;

  const chain = createChain(board, mouseCells);
  const stretchFrom = followMice(board, chain);
  const { columns, catStart } = chain;
  const start: Fed = new Map([[0, new Float64Array(columns).fill(1, catStart, catStart + 1)]]);
  const none = { departures: new Float64Array(rows), eaten: 0, starved: 0 };
  const asOdds = (totals: Totals): Odds => oddsOf(board, chain, totals);
  if (!lasts) return { odds: asOdds(sumOverSets(stretchFrom, cheeseRows, start, none)) };

  let stepsLeft = solverLimits.steps;
  const withinBudget = (fed: Fed): Stretch | undefined => {
    if (stepsLeft < 0) return undefined;
    const stretch = stretchFrom(fed, hasCheese);
    stepsLeft -= (stretch.rounds + 4) * stepsPerRound + board.tiles.length;
    return stretch;
  };
  const totals = sumOverGenerations(withinBudget, asOdds, start, none, tolerance);
  return totals ? { odds: asOdds(totals) } : tooSlow;
}
