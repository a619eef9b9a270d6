// Computes the exact odds of an island by adding up the stretches between meals, each of which is
// one forward pass (see `forward-pass.ts`).
import { sum } from '@/core/text/numbers';
import { Tile } from '../map/island';
import { byTile, neighboursOf } from '../rules/cells';
import { catOptions, type Arena } from '../rules/round';
import { type ByEnding, endings } from '../simulation/tally';
import {
  startingMice,
  totalChance,
  type FedMice,
  createForwardPass,
  type Stretch,
} from './forward-pass';
import { type Chain, createChain } from './chain';
import { type Refusal, solverLimits, uneatenCheeses, tooSlow } from './workload';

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

/** The sums over the stretches so far. `fed` holds the mice that the last of them left. */
type Totals = Omit<Stretch, 'rounds'>;

function addStretch(totals: Totals, stretch: Totals, times = 1): Totals {
  return {
    departures: totals.departures.map((value, row) => value + stretch.departures[row]! * times),
    caught: totals.caught.map((value, row) => value + stretch.caught[row]! * times),
    walkedIn: totals.walkedIn + stretch.walkedIn * times,
    starved: totals.starved + stretch.starved * times,
    fed: stretch.fed,
  };
}

/**
 * The mice and the totals before the mouse's first step. The forward pass always moves the mouse
 * and then the cat, so a cat that moves first makes its first move here.
 */
function opening(chain: Chain): Totals {
  const { arena, mouseCells, catCells, meetings } = chain;
  const fed = startingMice(chain);
  const departures = new Float64Array(mouseCells.length);
  const caught = new Float64Array(mouseCells.length);
  const canMeet = catCells.includes(arena.catStart);
  if (arena.rulebook.catMovesFirst && canMeet) {
    const row = fed.get(0)!.fill(0);
    const moves = catOptions(arena, arena.catStart);
    for (const cell of moves) {
      const column = catCells.indexOf(cell);
      if (column === meetings[0]) caught[0]! += 1 / moves.length;
      else row[column]! += 1 / moves.length;
    }
  }
  return { departures, caught, walkedIn: 0, starved: 0, fed };
}

function oddsOf({ arena, mouseCells, rowOfCell }: Chain, totals: Totals): Odds {
  const { departures, caught, walkedIn, starved } = totals;
  const eaten = walkedIn + sum(caught);
  // The expected number of steps onto each cell: a quarter of the departures from each neighbour.
  const steps = new Float64Array(arena.tiles.length);
  mouseCells.forEach((cell, row) => {
    for (const next of neighboursOf(arena, cell)) steps[next]! += departures[row]! / 4;
  });
  const rowsAsTiles = (values: Float64Array): Float64Array =>
    byTile(arena, (cell) => values[rowOfCell.get(cell) ?? -1] ?? 0);
  const onto = (tile: Tile): number =>
    steps.reduce((total, value, cell) => (arena.tiles[cell] === tile ? total + value : total), 0);
  return {
    chances: { escaped: onto(Tile.bridge), eaten, drowned: onto(Tile.water), starved },
    meanRounds: sum(departures),
    meanVisits: byTile(arena, (cell) => steps[cell]! + (cell === arena.mouseStart ? 1 : 0)),
    meanDepartures: rowsAsTiles(departures),
    catches: rowsAsTiles(caught),
  };
}

/**
 * For cheese that is used up. There is one stretch for each set of eaten cheeses, written as a bit
 * mask. A subset is a smaller number, so counting upwards handles a set after all that lead to it.
 */
function sumOverSets(chain: Chain): Totals {
  const { arena, cheeseRows } = chain;
  const follow = createForwardPass(chain);
  let totals = opening(chain);
  const waiting = new Map<number, FedMice>([[0, totals.fed]]);
  for (let set = 0; set < 2 ** cheeseRows.length; set++) {
    const fed = waiting.get(set);
    if (!fed) continue;
    waiting.delete(set);
    const hunger = set === 0 ? 0 : arena.rulebook.hungerAfterMeal;
    const stretch = follow(fed, hunger, uneatenCheeses(cheeseRows, set));
    totals = addStretch(totals, stretch);
    for (const [row, meals] of stretch.fed) {
      const larger = set | (1 << cheeseRows.indexOf(row));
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
function sumOverGenerations(chain: Chain, tolerance: number, maxSteps: number): Totals | undefined {
  const { arena, cheeseRows, stepsPerRound } = chain;
  const follow = createForwardPass(chain);
  let totals = opening(chain);
  let [steps, steady] = [0, 0];
  let previous: Odds | undefined;
  while (steps <= maxSteps) {
    const hunger = steps === 0 ? 0 : arena.rulebook.hungerAfterMeal;
    const stretch = follow(totals.fed, hunger, cheeseRows);
    // Setting up a stretch and adding it to the totals count as a few more rounds of work.
    steps += (stretch.rounds + 4) * stepsPerRound + arena.tiles.length;
    const left = totalChance(stretch.fed);
    const ended = totalChance(totals.fed) - left;
    totals = addStretch(totals, stretch);
    if (left < tolerance / 1000) return totals;
    // While almost no mice end, the factor is too close to 1 to be estimated reliably.
    if (ended < left * 1e-6) continue;
    const estimate = addStretch(totals, stretch, left / ended);
    const [odds, before] = [oddsOf(chain, estimate), previous];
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
export function solve(arena: Arena, tolerance = 1e-13, maxSteps = solverLimits.steps): Solution {
  const chain = createChain(arena, arena.mouseStart, maxSteps);
  if ('refusal' in chain) return chain;
  const totals = chain.cheeseLasts
    ? sumOverGenerations(chain, tolerance, maxSteps)
    : sumOverSets(chain);
  return totals ? { odds: oddsOf(chain, totals) } : tooSlow(chain);
}
