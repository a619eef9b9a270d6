import { Tile } from '../map/island';
import { type Board, mouseChoices, mouseMove } from '../simulation/board';
import type { ByEnding } from '../simulation/tally';
import type { Chain } from './chain';
import { columnsIn, type Quarters } from './quarters';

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
