import type { Terrain } from '../map/island';
import { cellsOf, isGround, neighboursOf } from '../rules/cells';
import { type Arena, catOptions, hasFood } from '../rules/round';
import { rulebookOf } from '../rules/rulebook';
import type { Rules } from '../rules/rules';

export const mouseChoices = 4;

/** Twelve divides evenly among one, two, three or four moves. */
export const catChoices = 12;

/** A field with its moves worked out in advance, for the kernel and the solver. */
export type Board = Arena & {
  /**
   * Where each choice (north, east, south, west) takes the mouse from each cell. Both tables hold
   * four times the cell, which is ready to index them again. A move onto water, a bridge or cheese
   * has its bits flipped, so that one sign test finds all that is not a plain walk.
   */
  readonly mouseMoves: Int32Array;
  /** Where each of its equally likely choices takes the cat from each cell. */
  readonly catMoves: Int32Array;
};

export function mouseMove({ mouseMoves }: Board, cell: number, choice: number): number {
  const move = mouseMoves[cell * mouseChoices + choice]!;
  return (move < 0 ? ~move : move) >> 2;
}

export function catMove({ catMoves }: Board, cell: number, choice: number): number {
  return catMoves[cell * catChoices + choice]! >> 2;
}

/** Shared memory, so that worker threads read one copy of a table that can be 48 MB. */
const sharedTable = (length: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));

/** The tables have room only for a mouse that steps by the compass. */
export function withMoveTables(arena: Arena): Board {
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

const createArena = (island: Terrain, rules: Rules): Arena => ({
  ...cellsOf(island),
  rulebook: rulebookOf(rules),
});

export const createBoard = (island: Terrain, rules: Rules): Board =>
  withMoveTables(createArena(island, rules));
