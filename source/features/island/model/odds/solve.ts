// Computes the exact odds of an island by adding up the stretches between meals, each of which is
// one forward pass (see `forward-pass.ts`).
import { sum } from '@/core/text/numbers';
import { Tile } from '../map/island';
import { byTile } from '../rules/cells';
import { catOptions } from '../rules/round';
import { type Board, mouseChoices, mouseMove } from '../simulation/board';
import { type ByEnding, endings } from '../simulation/tally';
import {
  startingMice,
  totalChance,
  type FedMice,
  createForwardPass,
  type Stretch,
} from './forward-pass';
import { type Chain, createChain } from './chain';
import { type Refusal, estimateWork, solverLimits, uneatenCheeses, tooSlow } from './workload';

export type Odds = {
  readonly chances: ByEnding<number>;
  readonly meanRounds: number;
  /** The expected number of visits to each tile in one simulation, row by row. */
  readonly meanVisits: Float64Array;
  /** The same, but without the visit that ends the simulation. */
  readonly meanDepartures: Float64Array;
  /** For each tile, the chance that the cat's own move catches the mouse there. */
  readonly catches: Float64Array;
};

export type Solution = { readonly odds: Odds } | Refusal;

type Totals = Pick<Stretch, 'departures' | 'caught' | 'walkedIn' | 'starved'>;

function addStretch(totals: Totals, stretch: Totals, times = 1): Totals {
  return {
    departures: totals.departures.map((value, row) => value + stretch.departures[row]! * times),
    caught: totals.caught.map((value, row) => value + stretch.caught[row]! * times),
    walkedIn: totals.walkedIn + stretch.walkedIn * times,
    starved: totals.starved + stretch.starved * times,
  };
}

/**
 * The mice and the totals before the mouse's first step. The forward pass always moves the mouse
 * and then the cat, so a cat that moves first makes its first move here.
 */
function opening(board: Board, chain: Chain): { start: FedMice; initial: Totals } {
  const { mouseCells, catCells, meetings } = chain;
  const start = startingMice(chain);
  const [departures, caught] = [
    new Float64Array(mouseCells.length),
    new Float64Array(mouseCells.length),
  ];
  if (board.rulebook.catMovesFirst && catCells.includes(board.catStart)) {
    const row = start.get(0)!.fill(0);
    const moves = catOptions(board, board.catStart);
    for (const cell of moves) {
      const column = catCells.indexOf(cell);
      if (column === meetings[0]) caught[0]! += 1 / moves.length;
      else row[column]! += 1 / moves.length;
    }
  }
  return { start, initial: { departures, caught, walkedIn: 0, starved: 0 } };
}

function oddsOf(board: Board, chain: Chain, totals: Totals): Odds {
  const { departures, caught, walkedIn, starved } = totals;
  const eaten = walkedIn + sum(caught);
  // The expected number of steps onto each cell: a quarter of the departures from each neighbour.
  const steps = new Float64Array(board.tiles.length);
  chain.mouseCells.forEach((cell, row) => {
    for (let choice = 0; choice < mouseChoices; choice++) {
      steps[mouseMove(board, cell, choice)]! += departures[row]! / mouseChoices;
    }
  });
  const rowOfCell = new Map(chain.mouseCells.map((cell, row) => [cell, row]));
  const rowsAsTiles = (values: Float64Array): Float64Array =>
    byTile(board, (cell) => values[rowOfCell.get(cell) ?? -1] ?? 0);
  const onto = (tile: Tile): number =>
    steps.reduce((total, value, cell) => (board.tiles[cell] === tile ? total + value : total), 0);
  return {
    chances: { escaped: onto(Tile.bridge), eaten, drowned: onto(Tile.water), starved },
    meanRounds: sum(departures),
    meanVisits: byTile(board, (cell) => steps[cell]! + (cell === board.mouseStart ? 1 : 0)),
    meanDepartures: rowsAsTiles(departures),
    catches: rowsAsTiles(caught),
  };
}

/**
 * For cheese that is used up. There is one stretch for each set of eaten cheeses, written as a bit
 * mask. A subset is a smaller number, so counting upwards handles a set after all that lead to it.
 */
function sumOverSets(
  stretchFrom: (start: FedMice, cheeseRows: readonly number[]) => Stretch,
  cheeseRows: readonly number[],
  start: FedMice,
  initial: Totals,
): Totals {
  const waiting = new Map<number, FedMice>([[0, start]]);
  const bitOf = new Map(cheeseRows.map((row, index) => [row, 1 << index]));
  let totals = initial;
  for (let set = 0; set < 2 ** cheeseRows.length; set++) {
    const fed = waiting.get(set);
    if (!fed) continue;
    waiting.delete(set);
    const stretch = stretchFrom(fed, uneatenCheeses(cheeseRows, set));
    totals = addStretch(totals, stretch);
    for (const [row, meals] of stretch.fed) {
      const larger = set | bitOf.get(row)!;
      waiting.set(larger, (waiting.get(larger) ?? (new Map() as FedMice)).set(row, meals));
    }
  }
  return totals;
}

/**
 * For lasting cheese, where the mouse can eat any number of times. Each stretch starts with the
 * mice that ate in the one before. Soon the stretches differ only by a constant factor, so the rest
 * can be added as a geometric series. This returns that estimate once it stops changing.
 */
function sumOverGenerations(
  stretchFrom: (start: FedMice) => Stretch | undefined,
  asOdds: (totals: Totals) => Odds,
  start: FedMice,
  initial: Totals,
  tolerance: number,
): Totals | undefined {
  let [totals, fed, steady] = [initial, start, 0];
  let previous: Odds | undefined;
  for (let stretch = stretchFrom(fed); stretch; stretch = stretchFrom(fed)) {
    const left = totalChance(stretch.fed);
    const ended = totalChance(fed) - left;
    [totals, fed] = [addStretch(totals, stretch), stretch.fed];
    if (left < tolerance / 1000) return totals;
    // While almost no mice end, the factor is too close to 1 to be estimated reliably.
    if (ended < left * 1e-6) continue;
    const estimate = addStretch(totals, stretch, left / ended);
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

/** `tolerance` only applies to lasting cheese. Otherwise the only error is from rounding. */
export function solve(board: Board, tolerance = 1e-13, maxSteps = solverLimits.steps): Solution {
  const work = estimateWork(board, board.mouseStart, maxSteps);
  if ('refusal' in work) return work;
  const { mouseCells, cheeseRows } = work;
  const chain = createChain(board, mouseCells);
  const follow = createForwardPass(board, chain);
  const { start, initial } = opening(board, chain);
  const stretchFrom = (mice: FedMice, food: readonly number[]): Stretch =>
    follow(mice, mice === start ? 0 : board.rulebook.hungerAfterMeal, food);
  const asOdds = (totals: Totals): Odds => oddsOf(board, chain, totals);
  if (!work.cheeseLasts)
    return { odds: asOdds(sumOverSets(stretchFrom, cheeseRows, start, initial)) };

  let stepsLeft = maxSteps;
  const withinBudget = (fed: FedMice): Stretch | undefined => {
    if (stepsLeft < 0) return undefined;
    const stretch = stretchFrom(fed, cheeseRows);
    stepsLeft -= (stretch.rounds + 4) * work.stepsPerRound + board.tiles.length;
    return stretch;
  };
  const totals = sumOverGenerations(withinBudget, asOdds, start, initial, tolerance);
  return totals ? { odds: asOdds(totals) } : tooSlow(work);
}
