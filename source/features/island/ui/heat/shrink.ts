import { type Terrain, Tile, widthOfIsland } from '../../model/map/island';

type Figures = {
  readonly island: Terrain;
  readonly values: Float64Array;
  readonly off?: Int8Array | undefined;
};

/** A block is drawn as its tile that comes last in this list. Any other tile counts as land. */
const ranked: readonly Tile[] = [Tile.water, Tile.land, Tile.bridge, Tile.mouse];

/** One tile for each square of `block` tiles a side, with the value that is furthest from 0. */
export function shrink({ island, values, off }: Figures, block: number): Figures {
  const whole = widthOfIsland(island);
  const [width, height] = [Math.ceil(whole / block), Math.ceil(island.rows.length / block)];
  const rankOf = Object.values(Tile).map((tile) => Math.abs(ranked.indexOf(tile)));
  const ranks = new Uint8Array(width * height);
  const shrunk = {
    values: new Float64Array(ranks.length).fill(NaN),
    off: new Int8Array(ranks.length),
  };
  island.rows.forEach((row, y) => {
    for (let x = 0; x < whole; x++) {
      const [tile, cell] = [y * whole + x, Math.floor(y / block) * width + Math.floor(x / block)];
      const value = values[tile]!;
      ranks[cell] = Math.max(ranks[cell]!, rankOf[row.charCodeAt(x) - 48]!);
      if (Number.isNaN(value) || Math.abs(value) <= Math.abs(shrunk.values[cell]!)) continue;
      shrunk.values[cell] = value;
      shrunk.off[cell] = off?.[tile] ?? 0;
    }
  });
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from(ranks.subarray(y * width, (y + 1) * width), (rank) => ranked[rank]).join(''),
  );
  return { island: { rows }, ...shrunk };
}
