import type { Size } from '@/core/text/span';
import { findTile, type Point, sizeOfIsland, type Terrain, Tile } from '../map/island';
import { compass, ground } from './rulebook';

/**
 * An island as one flat array. A tile is a square of the map. A cell is an index into the map after
 * a ring of water has been added around it, so that no move needs a bounds check.
 */
export type Cells = {
  readonly width: number;
  readonly height: number;
  /** The kind of tile in each cell. The animals' starting tiles are plain land here. */
  readonly tiles: Uint8Array;
  readonly mouseStart: number;
  /** If there is no cat, this is cell 0, a corner of the ring, where no living mouse can be. */
  readonly catStart: number;
};

export const cellAt = ({ width }: Size, { x, y }: Point): number => (y + 1) * (width + 2) + x + 1;

export function pointOf({ width }: Size, cell: number): Point {
  return { x: (cell % (width + 2)) - 1, y: Math.floor(cell / (width + 2)) - 1 };
}

/** The number to add to a cell to take a step. */
export const offsetOf = ({ width }: Size, { x, y }: Point): number => y * (width + 2) + x;

export function isOnMap(size: Size, cell: number): boolean {
  const { x, y } = pointOf(size, cell);
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

export const isGround = (tile: number): boolean => ground.includes(tile as Tile);

export const neighboursOf = (size: Size, cell: number): number[] =>
  compass.map((step) => cell + offsetOf(size, step));

/** Breadth-first search: every cell that `next` leads to, in order of distance from `start`. */
export function reachFrom(
  { tiles }: Cells,
  start: number,
  next: (cell: number) => readonly number[],
): number[] {
  const found = [start];
  const seen = new Uint8Array(tiles.length).fill(1, start, start + 1);
  for (const cell of found) {
    for (const other of next(cell)) {
      if (seen[other] === 0) found.push(other);
      seen[other] = 1;
    }
  }
  return found;
}

/** Every cell of ground that can be reached on foot from `start`. */
export const groundAround = (cells: Cells, start: number): number[] =>
  reachFrom(cells, start, (cell) =>
    neighboursOf(cells, cell).filter((next) => isGround(cells.tiles[next]!)),
  );

/** Whether the mouse could walk to a bridge if there were no cat. */
export const canReachBridge = (cells: Cells): boolean =>
  groundAround(cells, cells.mouseStart).some((cell) =>
    neighboursOf(cells, cell).some((next) => cells.tiles[next] === Tile.bridge),
  );

export function cellsOf(island: Terrain): Cells {
  const size = sizeOfIsland(island);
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

/** Collects one value for each tile of the map, row by row, leaving out the ring. */
export function byTile(size: Size, valueAt: (cell: number) => number): Float64Array {
  const { width, height } = size;
  const values = new Float64Array(width * height);
  for (let y = 0; y < height; y++) {
    const first = cellAt(size, { x: 0, y });
    for (let x = 0; x < width; x++) values[y * width + x] = valueAt(first + x);
  }
  return values;
}

export function asGrid(values: Float64Array, width: number): number[][] {
  return Array.from({ length: values.length / width }, (_, y) =>
    Array.from(values.subarray(y * width, (y + 1) * width)),
  );
}
