import type { Size } from '@/core/text/span';
import { pluralise, quote } from '@/core/text/text';

/** The digit that stands for each kind of tile in a map file. */
export const Tile = { water: 0, land: 1, bridge: 2, hole: 3, cheese: 4, mouse: 5, cat: 6 } as const;

export type TileName = keyof typeof Tile;
export type Tile = (typeof Tile)[TileName];

/** The name of each tile, indexed by its digit. */
export const tileNames = Object.keys(Tile) as TileName[];

/** The character that stands for each tile in plain text, indexed by its digit. */
export const tileGlyphs = '~.=o*MC';

export type Island = {
  readonly name: string;
  /** The number of simulations that the map asks for. */
  readonly runs: number;
  /** The rows from north to south, with one digit for each tile. */
  readonly rows: readonly string[];
};

/** The part of an island that decides its odds. */
export type Terrain = Pick<Island, 'rows'>;

export type Point = { readonly x: number; readonly y: number };

export const widthOfIsland = ({ rows }: Terrain): number => rows[0]!.length;

/** A point outside the map counts as water. */
export function tileAt({ rows }: Terrain, { x, y }: Point): Tile {
  return Number(rows[y]?.[x] ?? Tile.water) as Tile;
}

export function findTile({ rows }: Terrain, tile: Tile): Point | undefined {
  const y = rows.findIndex((row) => row.includes(String(tile)));
  return y === -1 ? undefined : { x: rows[y]!.indexOf(String(tile)), y };
}

export function countTiles({ rows }: Terrain, tile: Tile): number {
  return rows.reduce((total, row) => total + row.split(String(tile)).length - 1, 0);
}

export const limits = { islandSide: 1000, simulations: 10_000_000_000, hunger: 10_000 } as const;

export function describeTiles(island: Island): string {
  const things = (['bridge', 'hole', 'cheese', 'cat'] as const).map((name) =>
    pluralise(countTiles(island, Tile[name]), name),
  );
  return `${widthOfIsland(island)}×${island.rows.length}, ${things.join(', ')}`;
}

export function describeIsland(island: Island): string {
  return `the island ${quote(island.name)}, ${describeTiles(island)}, ${pluralise(island.runs, 'simulation')}`;
}

export const sizeOfIsland = (island: Terrain): Size => ({
  width: widthOfIsland(island),
  height: island.rows.length,
});
