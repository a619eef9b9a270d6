import { Tile } from '@/features/island/model/map/island';
import {
  byTile,
  type Cells,
  isGround,
  isOnMap,
  neighboursOf,
  pointOf,
  reachFrom,
} from '@/features/island/model/rules/cells';

export type Surface = 'land' | 'water' | 'bridge';

/** A zone is a group of tiles, all of one surface, whose visits are tested as a single number. */
export type Zones = {
  /** The surface of each zone. */
  readonly surfaces: readonly Surface[];
  /** Cells off the map belong to an extra zone after the last. */
  readonly zoneOfCell: Int32Array;
  readonly zoneOfTile: Int32Array;
  /** The zone of the starting tile, which contains no other tile. */
  readonly start: number;
};

/** Only this many tiles get their own zone, because the grid test's cost grows as zones squared. */
const maxSingleTiles = 220;

const surfaceOf = (tile: number): Surface =>
  tile === Tile.water ? 'water' : tile === Tile.bridge ? 'bridge' : 'land';

/** Every cell that the mouse can step on, the nearest first. */
export const reachOfMouse = (cells: Cells): number[] =>
  reachFrom(cells, cells.mouseStart, (cell) =>
    isGround(cells.tiles[cell]!) ? neighboursOf(cells, cell) : [],
  ).filter((cell) => isOnMap(cells, cell));

/** Groups the cells for which `nameOf` gives the same name. */
function zonesBy(cells: Cells, nameOf: (cell: number) => string | number): Zones {
  const { tiles } = cells;
  const zoneOfName = new Map<string | number, number>();
  const surfaces: Surface[] = [];
  const cellOfTile = Int32Array.from(byTile(cells, (cell) => cell));
  const zoneOfTile = cellOfTile.map((cell) => {
    const name = nameOf(cell);
    if (!zoneOfName.has(name)) {
      zoneOfName.set(name, surfaces.length);
      surfaces.push(surfaceOf(tiles[cell]!));
    }
    return zoneOfName.get(name)!;
  });
  const zoneOfCell = new Int32Array(tiles.length).fill(surfaces.length);
  cellOfTile.forEach((cell, tile) => (zoneOfCell[cell] = zoneOfTile[tile]!));
  return { surfaces, zoneOfCell, zoneOfTile, start: zoneOfCell[cells.mouseStart]! };
}

export const zoneForEachTile = (cells: Cells): Zones => zonesBy(cells, (cell) => cell);

/** Each tile near the start is its own zone. The rest are grouped by surface and quadrant. */
export function zonesToTest(cells: Cells, reach: readonly number[]): Zones {
  const near = new Set(reach.slice(0, maxSingleTiles));
  const start = pointOf(cells, cells.mouseStart);
  return zonesBy(cells, (cell) => {
    if (near.has(cell)) return cell;
    const { x, y } = pointOf(cells, cell);
    return `${surfaceOf(cells.tiles[cell]!)} ${x < start.x} ${y < start.y}`;
  });
}
