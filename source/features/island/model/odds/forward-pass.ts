// The forward pass moves a probability distribution through the chain, one round at a time. It
// covers one stretch: the rounds from one meal (or the start) to the next. All the mice in a
// stretch are equally hungry, so hunger need not be part of the chain's state. "Mice" here always
// means an amount of probability. A row is a cell where the mouse can be, and a column is one where
// the cat can be. Each half of a row has the cat's cells of one chessboard colour (see `chain.ts`).
import { sum } from '@/core/text/numbers';
import { rowOf, type Chain } from './chain';
import { minRoundsToCutOff } from './workload';

/** The mice that have just eaten or just started: a map from a row to its columns. */
export type FedMice = Map<number, Float64Array>;

export const totalChance = (fed: FedMice): number => sum([...fed.values()].map(sum));

export const startingMice = ({ columns, catStart }: Chain): FedMice =>
  new Map([[0, new Float64Array(columns).fill(1, catStart, catStart + 1)]]);

/** What happened to the mice in one stretch. `fed` holds those that reached their next meal. */
export type Stretch = {
  /** The expected number of steps taken from each row. Escapes and drownings follow from it. */
  readonly departures: Float64Array;
  /** For each row, the chance that the cat's own move catches the mouse there. */
  readonly caught: Float64Array;
  /** The chance that the mouse walks onto the cat and is eaten. */
  readonly walkedIn: number;
  readonly starved: number;
  readonly fed: FedMice;
  readonly rounds: number;
};

/** Under a long hunger limit, a stretch stops early once only this fraction is still alive. */
const negligible = 1e-17;

/**
 * Called after each round with the mice that are still hungry. The arrays of `meals` are reused.
 */
type Observer = (round: number, hungry: number, meals: FedMice) => void;

/** Follows mice whose hunger is `hunger` until each has eaten in one of `cheeseRows`, or ended. */
export type ForwardPass = (
  start: FedMice,
  hunger: number,
  cheeseRows: readonly number[],
  observe?: Observer,
) => Stretch;

export function createForwardPass(chain: Chain): ForwardPass {
  const { mouseCells, mouseSources, meetings, columns, split } = chain;
  const { catSources, catLeaves, catStays } = chain;
  const { catchesWalkIns, catMovesFirst, hungerAfterMeal, hunger: limit } = chain.arena.rulebook;
  const rows = mouseCells.length;
  const canStay = catStays.some((chance) => chance > 0);
  const halves = [0, split, columns];
  // The current and the next distribution take turns in these two matrices. `halfTotals` has the
  // sum of each half row. The extra row and column stay zero, and stand for "no source".
  const grids = [0, 1].map(() => new Float64Array((rows + 1) * columns));
  const halfTotals = [0, 1].map(() => new Float64Array((rows + 1) * 2));
  const arrived = new Float64Array(columns);
  const leaving = new Float64Array(columns + 1);
  let walkedIn = 0;

  function moveMouse(grid: Float64Array, row: number, from: number, to: number): void {
    const north = mouseSources[row * 4]! * columns;
    const east = mouseSources[row * 4 + 1]! * columns;
    const south = mouseSources[row * 4 + 2]! * columns;
    const west = mouseSources[row * 4 + 3]! * columns;
    for (let at = from; at < to; at++) {
      const chance =
        (grid[north + at]! + grid[east + at]! + grid[south + at]! + grid[west + at]!) / 4;
      arrived[at] = chance;
      leaving[at] = chance * catLeaves[at]!;
    }
  }

  function moveCat(grid: Float64Array, offset: number, from: number, to: number): number {
    let total = 0;
    for (let at = from; at < to; at++) {
      const source = at << 2;
      const chance =
        leaving[catSources[source]!]! +
        leaving[catSources[source | 1]!]! +
        (leaving[catSources[source | 2]!]! + leaving[catSources[source | 3]!]!) +
        arrived[at]! * catStays[at]!;
      grid[offset + at] = chance;
      total += chance;
    }
    return total;
  }

  function isEntered(now: number, row: number, half: number): boolean {
    for (let side = 0; side < 4; side++) {
      if (halfTotals[now]![mouseSources[row * 4 + side]! * 2 + half]! > 0) return true;
    }
    return false;
  }

  /** Computes one row of the next distribution, and returns the chance of being caught there. */
  function playRow(now: number, row: number): number {
    const grid = grids[now]!;
    const next = grids[1 - now]!;
    const nextTotals = halfTotals[1 - now]!;
    const offset = row * columns;
    // Bit 0 is set if any mouse steps into the first half of the row, and bit 1 for the second.
    const filled = Number(isEntered(now, row, 0)) | (Number(isEntered(now, row, 1)) << 1);
    const meeting = meetings[row]!;
    let caught = 0;

    if (filled !== 0) {
      for (let half = 0; half < 2; half++) {
        const from = halves[half]!;
        const to = halves[half + 1]!;
        if (filled & (1 << half)) moveMouse(grid, row, from, to);
        else for (let at = from; at < to; at++) arrived[at] = leaving[at] = 0;
      }
      if (meeting >= 0 && catchesWalkIns) {
        walkedIn += arrived[meeting]!;
        arrived[meeting] = leaving[meeting] = 0;
      }
    }
    for (let half = 0; half < 2; half++) {
      const from = halves[half]!;
      const to = halves[half + 1]!;
      // The cat reaches this half from the other one, whose bit is `2 >> half`, or by staying put.
      if (filled & (2 >> half) || (canStay && filled & (1 << half))) {
        // Sum the two sides of the meeting, since subtracting it would leave a rounding error.
        const cut = meeting >= from && meeting < to ? meeting : to;
        nextTotals[row * 2 + half] =
          moveCat(next, offset, from, cut) + moveCat(next, offset, cut + 1, to);
        if (cut === to) continue;
        caught += moveCat(next, offset, cut, cut + 1);
        next[offset + cut] = 0;
      } else if (nextTotals[row * 2 + half]! > 0) {
        next.fill(0, offset + from, offset + to);
        nextTotals[row * 2 + half] = 0;
      }
    }
    return caught;
  }

  return (start, hunger, cheeseRows, observe) => {
    for (const table of [...grids, ...halfTotals]) table.fill(0);
    for (const [row, chances] of start) {
      grids[0]!.set(chances, row * columns);
      chances.forEach((chance, at) => (halfTotals[0]![row * 2 + (at < split ? 0 : 1)]! += chance));
    }
    const aliveIn = (now: number): number => halfTotals[now]!.reduce((a, b) => a + b);
    const fed: FedMice = new Map(cheeseRows.map((row) => [row, new Float64Array(columns)]));
    const eating = grids.map(
      (grid): FedMice => new Map(cheeseRows.map((row) => [row, rowOf(grid, row, chain)])),
    );
    const departures = new Float64Array(rows);
    const caught = new Float64Array(rows);
    const started = aliveIn(0);
    let [starved, now, rounds] = [0, 0, 0];
    walkedIn = 0;

    for (; hunger + rounds <= limit; rounds++, now = 1 - now) {
      if (aliveIn(now) <= (rounds < minRoundsToCutOff ? 0 : started * negligible)) {
        return { departures, caught, walkedIn, starved, fed, rounds };
      }
      for (let row = 0; row < rows; row++) {
        departures[row]! += halfTotals[now]![row * 2]! + halfTotals[now]![row * 2 + 1]!;
        const chance = playRow(now, row);
        // If the cat moves first, its move belongs to the next round, and starving comes before it.
        const hungerNow = fed.has(row) ? hungerAfterMeal : hunger + rounds + 1;
        if (catMovesFirst && hungerNow > limit) starved += chance;
        else caught[row]! += chance;
      }
      // The mice that have stepped onto cheese leave this stretch.
      const meals = eating[1 - now]!;
      for (const [row, chances] of meals) {
        const total = fed.get(row)!;
        for (let at = 0; at < columns; at++) total[at]! += chances[at]!;
        halfTotals[1 - now]!.fill(0, row * 2, row * 2 + 2);
      }
      observe?.(rounds + 1, aliveIn(1 - now), meals);
      for (const chances of meals.values()) chances.fill(0);
    }
    return { departures, caught, walkedIn, starved: starved + aliveIn(now), fed, rounds };
  };
}
