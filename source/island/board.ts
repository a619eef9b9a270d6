import { findTile, type Point, type Terrain, Tile, widthOfIsland } from './island';
import type { Rules } from './rules';

export const mouseChoices = 4;

/** Twelve divides evenly among one, two, three or four moves. */
export const catChoices = 12;

/**
 * An island and its rules as move tables, which the reducer, the kernel and the solver all read.
 * A cell is an index into the grid with a ring of water around it, so no move needs a bounds check.
 */
export type Board = {
  readonly width: number;
  readonly height: number;
  readonly rules: Rules;
  /** By cell. The two starting tiles are plain land here. */
  readonly tiles: Uint8Array;
  readonly mouseStart: number;
  /** Without a cat this is a corner of the ring, where it stays and no living mouse can be. */
  readonly catStart: number;
  /**
   * Where each choice (north, east, south, west) takes the mouse from each cell. Both tables hold
   * four times the cell, which is ready to index them again. A move onto water, a bridge or cheese
   * has its bits flipped, so that one sign test finds all that is not a plain walk.
   */
  readonly mouseMoves: Int32Array;
  /** Where each of its equally likely choices takes the cat from each cell. */
  readonly catMoves: Int32Array;
};

type Size = Pick<Board, 'width' | 'height'>;

export const cellAt = ({ width }: Size, { x, y }: Point): number => (y + 1) * (width + 2) + x + 1;

export function pointOf({ width }: Size, cell: number): Point {
  return { x: (cell % (width + 2)) - 1, y: Math.floor(cell / (width + 2)) - 1 };
}

const isGround = (tile: number): boolean => tile !== Tile.water && tile !== Tile.bridge;

export function mouseMove({ mouseMoves }: Board, cell: number, choice: number): number {
  const move = mouseMoves[cell * mouseChoices + choice]!;
  return (move < 0 ? ~move : move) >> 2;
}

export function catMove({ catMoves }: Board, cell: number, choice: number): number {
  return catMoves[cell * catChoices + choice]! >> 2;
}

export function neighboursOf({ width }: Size, cell: number): number[] {
  return [cell - width - 2, cell + 1, cell + width + 2, cell - 1];
}

/** The ground that can be walked to from a cell, that cell first. */
export function groundAround(board: Size & Pick<Board, 'tiles'>, start: number): number[] {
  const found = [start];
  const seen = new Uint8Array(board.tiles.length).fill(1, start, start + 1);
  for (const cell of found) {
    for (const next of neighboursOf(board, cell)) {
      if (seen[next] === 0 && isGround(board.tiles[next]!)) found.push(next);
      seen[next] = 1;
    }
  }
  return found;
}

/** The grid alone, without the move tables, which take long to fill on a large island. */
export function terrainOf(island: Terrain): Omit<Board, 'rules' | 'mouseMoves' | 'catMoves'> {
  const size = { width: widthOfIsland(island), height: island.rows.length };
  const tiles = new Uint8Array((size.width + 2) * (size.height + 2));
  island.rows.forEach((row, y) => {
    const first = cellAt(size, { x: 0, y });
    for (let x = 0; x < row.length; x++) {
      const tile = Number(row[x]);
      tiles[first + x] = tile === Tile.mouse || tile === Tile.cat ? Tile.land : tile;
    }
  });
  const cat = findTile(island, Tile.cat);
  const mouseStart = cellAt(size, findTile(island, Tile.mouse)!);
  return { ...size, tiles, mouseStart, catStart: cat ? cellAt(size, cat) : 0 };
}

/** Shared memory, so that worker threads read one copy of a table that can be 48 MB. */
const sharedTable = (length: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));

export function createBoard(island: Terrain, rules: Rules): Board {
  const terrain = terrainOf(island);
  const { tiles } = terrain;
  const mouseMoves = sharedTable(tiles.length * mouseChoices);
  const catMoves = sharedTable(tiles.length * catChoices);
  const isOpen = (cell: number): boolean => isGround(tiles[cell]!);

  for (let cell = 0; cell < tiles.length; cell++) {
    if (!isOpen(cell)) continue;
    const neighbours = neighboursOf(terrain, cell);
    neighbours.forEach((next, choice) => {
      const isWalk = isOpen(next) && tiles[next] !== Tile.cheese;
      mouseMoves[cell * mouseChoices + choice] = isWalk ? next << 2 : ~(next << 2);
    });
    const options =
      rules.blockedCat === 'wait'
        ? neighbours.map((next) => (isOpen(next) ? next : cell))
        : neighbours.filter(isOpen);
    for (let choice = 0; choice < catChoices; choice++) {
      catMoves[cell * catChoices + choice] = (options[choice % options.length] ?? cell) << 2;
    }
  }
  return { ...terrain, rules, mouseMoves, catMoves };
}

/** Figures by cell as figures by tile, row after row, without the ring. */
export function byTile(board: Size, valueAt: (cell: number) => number): Float64Array {
  const { width, height } = board;
  const values = new Float64Array(width * height);
  for (let y = 0; y < height; y++) {
    const first = cellAt(board, { x: 0, y });
    for (let x = 0; x < width; x++) values[y * width + x] = valueAt(first + x);
  }
  return values;
}

export function asGrid(values: Float64Array, width: number): number[][] {
  return Array.from({ length: values.length / width }, (_, y) =>
    Array.from(values.subarray(y * width, (y + 1) * width)),
  );
}
