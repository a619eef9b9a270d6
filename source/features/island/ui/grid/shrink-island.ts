import type { Size } from '@/core/text/span';
import { sizeOfIsland, type Terrain, Tile } from '../../model/map/island';

/** A block is drawn as whichever of its tiles comes last here. Unlisted tiles count as land. */
const ranked: readonly Tile[] = [Tile.water, Tile.land, Tile.bridge, Tile.mouse];
const rankOf = Object.values(Tile).map((tile) =>
  ranked.indexOf(ranked.includes(tile) ? tile : Tile.land),
);

/** The smallest factor by which a map must be scaled down to fit an area. */
export const blockToFit = (map: Size, area: Size): number =>
  Math.ceil(Math.max(map.width / area.width, map.height / area.height));

/** Scales an island down, so that each square of `block` × `block` tiles becomes one tile. */
export function shrinkIsland(island: Terrain, block: number): Terrain {
  if (block === 1) return island;
  const { width, height } = sizeOfIsland(island);
  const ranks = Array.from(
    { length: Math.ceil(height / block) },
    () => new Uint8Array(Math.ceil(width / block)),
  );
  island.rows.forEach((row, y) => {
    const line = ranks[Math.floor(y / block)]!;
    for (let x = 0; x < width; x++) {
      const at = Math.floor(x / block);
      line[at] = Math.max(line[at]!, rankOf[Number(row[x])]!);
    }
  });
  return { rows: ranks.map((line) => Array.from(line, (rank) => ranked[rank]).join('')) };
}
