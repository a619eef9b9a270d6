import { Tile } from '../map/island';
import { byTile } from '../rules/cells';
import type { Board } from '../simulation/board';
import { type ByEnding, endings } from '../simulation/tally';
import { arrivals, atStart, chanceIn, type Fed, followMice, type Stretch } from './between-meals';
import { type Chain, createChain } from './chain';
import { type Refusal, sizeUp, solverLimits, stillThere, tooSlow } from './workload';

export type Odds = {
  readonly chances: ByEnding<number>;
  readonly meanRounds: number;
  /** By tile, row after row. */
  readonly meanVisits: Float64Array;
  /** The same without the tile on which each simulation ends. */
  readonly meanDepartures: Float64Array;
};

export type Solution = { readonly odds: Odds } | Refusal;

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
  const leaving = new Map(chain.mouseCells.map((cell, row) => [cell, departures[row]!]));
  const onto = (tile: Tile): number =>
    steps.reduce((total, value, cell) => (board.tiles[cell] === tile ? total + value : total), 0);
  return {
    chances: { escaped: onto(Tile.bridge), eaten, drowned: onto(Tile.water), starved },
    meanRounds: departures.reduce((a, b) => a + b),
    meanVisits: byTile(board, (cell) => steps[cell]! + (cell === board.mouseStart ? 1 : 0)),
    meanDepartures: byTile(board, (cell) => leaving.get(cell) ?? 0),
  };
}

/**
 * One stretch for each set of eaten cheeses, a set being a bit mask. Subsets are smaller numbers.
 */
function sumOverSets(
  stretchFrom: (start: Fed, cheeseRows: readonly number[]) => Stretch,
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
    const stretch = stretchFrom(fed, stillThere(cheeseRows, set));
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
export function solve(board: Board, tolerance = 1e-13, mostSteps = solverLimits.steps): Solution {
  const work = sizeUp(board, board.mouseStart, mostSteps);
  if ('refusal' in work) return work;
  const { mouseCells, cheeseRows } = work;
  const chain = createChain(board, mouseCells);
  const follow = followMice(board, chain);
  const start = atStart(chain);
  const stretchFrom = (mice: Fed, food: readonly number[]): Stretch =>
    follow(mice, mice === start ? 0 : board.rulebook.hungerAfterMeal, food);
  const none = { departures: new Float64Array(mouseCells.length), eaten: 0, starved: 0 };
  const asOdds = (totals: Totals): Odds => oddsOf(board, chain, totals);
  if (!work.cheeseLasts) return { odds: asOdds(sumOverSets(stretchFrom, cheeseRows, start, none)) };

  let stepsLeft = mostSteps;
  const withinBudget = (fed: Fed): Stretch | undefined => {
    if (stepsLeft < 0) return undefined;
    const stretch = stretchFrom(fed, cheeseRows);
    stepsLeft -= (stretch.rounds + 4) * work.stepsPerRound + board.tiles.length;
    return stretch;
  };
  const totals = sumOverGenerations(withinBudget, asOdds, start, none, tolerance);
  return totals ? { odds: asOdds(totals) } : tooSlow(work);
}
