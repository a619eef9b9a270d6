import { refuse, type Step } from '@/core/state/reducer';
import { clamp } from '@/core/text/numbers';
import {
  findTile,
  type Island,
  limits,
  type Point,
  Tile,
  tileAt,
  widthOfIsland,
} from '../map/island';

/** An edit, which is one undo step. It is refused if it would leave the island without a mouse. */
export type Change = (island: Island) => Step<Island>;

export function isSameIsland(a: Island, b: Island): boolean {
  const sameRows = a.rows.length === b.rows.length && a.rows.every((row, y) => row === b.rows[y]);
  return sameRows && a.name === b.name && a.runs === b.runs;
}

const isAnimal = (tile: Tile): boolean => tile === Tile.mouse || tile === Tile.cat;

function withTile(island: Island, { x, y }: Point, tile: Tile): Island {
  const row = island.rows[y]!;
  return { ...island, rows: island.rows.with(y, row.slice(0, x) + tile + row.slice(x + 1)) };
}

/** Never paints over the mouse. Painting the mouse or the cat moves it to the last point. */
export function paint(island: Island, tile: Tile, points: readonly Point[]): Step<Island> {
  const paintable = (isAnimal(tile) ? points.slice(-1) : points).filter(
    (point) => tile === Tile.mouse || tileAt(island, point) !== Tile.mouse,
  );
  if (paintable.length === 0) {
    return refuse(island, 'An island needs its mouse. Move it first: press 5 on another tile.');
  }
  const oldPosition = isAnimal(tile) ? findTile(island, tile) : undefined;
  const cleared = oldPosition ? withTile(island, oldPosition, Tile.land) : island;
  return { state: paintable.reduce((painted, point) => withTile(painted, point, tile), cleared) };
}

/** A flood fill, which does not spread diagonally. */
export function fill(island: Island, tile: Tile, from: Point): Step<Island> {
  const target = tileAt(island, from);
  if (isAnimal(tile) || isAnimal(target) || target === tile) return paint(island, tile, [from]);
  const grid = island.rows.map((row) => Array.from(row, Number));
  for (const pending = [from]; pending.length > 0;) {
    const { x, y } = pending.pop()!;
    if (grid[y]?.[x] !== target) continue;
    grid[y][x] = tile;
    pending.push({ x: x - 1, y }, { x: x + 1, y }, { x, y: y - 1 }, { x, y: y + 1 });
  }
  return { state: { ...island, rows: grid.map((row) => row.join('')) } };
}

export function resize(island: Island, wantedWidth: number, wantedHeight: number): Step<Island> {
  const width = clamp(wantedWidth, 1, limits.islandSide);
  const height = clamp(wantedHeight, 1, limits.islandSide);
  const rows = Array.from({ length: height }, (_, y) =>
    (island.rows[y] ?? '').slice(0, width).padEnd(width, String(Tile.water)),
  );
  const state = { ...island, rows };
  return findTile(state, Tile.mouse)
    ? { state }
    : refuse(island, 'That size would cut off the mouse. Move it first.');
}

export const clampToIsland = (island: Island, { x, y }: Point): Point => ({
  x: clamp(x, 0, widthOfIsland(island) - 1),
  y: clamp(y, 0, island.rows.length - 1),
});

/** The tiles on a line from `from` (excluded) to `to`, so that a quick drag leaves no gaps. */
export function lineTo(from: Point, to: Point): Point[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / length),
    y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / length),
  }));
}
