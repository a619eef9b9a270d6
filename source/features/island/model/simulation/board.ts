import type { Terrain } from '../map/island';
import { isGround, neighboursOf } from '../rules/cells';
import { arenaOf, catOptions, hasFood, type Arena } from '../rules/round';
import type { Rules } from '../rules/rules';

export const mouseChoices = 4;

/** The cat has one to four possible moves, and twelve choices divide evenly among any of those. */
export const catChoices = 12;

/** An arena with every move computed in advance, so that simulations run fast. */
export type Board = Arena & {
  /**
   * The mouse's destination for each cell and direction. It is stored as the cell times four, which
   * is where that cell's own moves start. A move onto water, a bridge or cheese is stored with its
   * bits flipped, so that the kernel finds all the special cases with one sign test.
   */
  readonly mouseMoves: Int32Array;
  /** The cat's destination for each cell and choice, also stored as the cell times four. */
  readonly catMoves: Int32Array;
};

export function mouseMove({ mouseMoves }: Board, cell: number, choice: number): number {
  const move = mouseMoves[cell * mouseChoices + choice]!;
  return (move < 0 ? ~move : move) >> 2;
}

export function catMove({ catMoves }: Board, cell: number, choice: number): number {
  return catMoves[cell * catChoices + choice]! >> 2;
}

/** A table can take 48 MB, so the worker threads share one copy. */
const sharedTable = (length: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));

export function createBoard(island: Terrain, rules: Rules): Board {
  const arena = arenaOf({ island, rules });
  const { tiles } = arena;
  const mouseMoves = sharedTable(tiles.length * mouseChoices);
  const catMoves = sharedTable(tiles.length * catChoices);
  for (let cell = 0; cell < tiles.length; cell++) {
    const options = catOptions(arena, cell);
    for (let choice = 0; choice < catChoices; choice++) {
      catMoves[cell * catChoices + choice] = options[choice % options.length]! << 2;
    }
    if (!isGround(tiles[cell]!)) continue;
    neighboursOf(arena, cell).forEach((next, choice) => {
      const isWalk = isGround(tiles[next]!) && !hasFood(arena, next);
      mouseMoves[cell * mouseChoices + choice] = isWalk ? next << 2 : ~(next << 2);
    });
  }
  return { ...arena, mouseMoves, catMoves };
}
