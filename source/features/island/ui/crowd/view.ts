import { clamp } from '@/core/text/numbers';
import type { Size } from '@/core/text/span';
import type { Theme } from '@/system/process/theme';
import {
  findTile,
  type Point,
  sizeOfIsland,
  type Terrain,
  Tile,
  tileAt,
} from '../../model/map/island';
import { type Framing, framingFor } from '../grid/grid';
import { hasPixels } from '../grid/looks';
import { blockToFit, shrinkIsland } from '../grid/shrink-island';
import { cameraFor } from '../live/camera';

/** The part of the island on which the crowd is shown. Its top left tile is (0, 0). */
export type CrowdView = {
  readonly size: Size;
  readonly framing: Framing;
  /** Each tile of the view stands for this many columns and rows of the island. */
  readonly block: number;
  readonly tileAt: (point: Point) => Tile;
  /** Converts a point of the island to a point of the view. */
  readonly place: (point: Point) => Point;
};

/**
 * Shows the whole island if its tiles have room for a number. Otherwise it shows the part within
 * `reach` of the start, so that the view widens as the crowd spreads.
 */
export function viewOf(island: Terrain, reach: number, pane: Size, theme: Theme): CrowdView {
  const map = sizeOfIsland(island);
  const whole = cameraFor(island, pane, theme, false);
  const tileOfIsland = (point: Point): Tile => tileAt(island, point);
  if (whole.tile.height > 1)
    return { size: map, framing: whole, block: 1, tileAt: tileOfIsland, place: (point) => point };

  // The radius is a power of two, because a view that changed every round would be hard to follow.
  const radius = 2 ** Math.ceil(Math.log2(Math.max(2, reach)));
  const start = findTile(island, Tile.mouse)!;
  const side = 2 * radius + 1;
  const part = { width: Math.min(map.width, side), height: Math.min(map.height, side) };
  const left = clamp(start.x - radius, 0, map.width - part.width);
  const top = clamp(start.y - radius, 0, map.height - part.height);
  const block = blockToFit(part, pane);
  const rows = island.rows
    .slice(top, top + part.height)
    .map((row) => row.slice(left, left + part.width));
  const shown = shrinkIsland({ rows }, block);
  const size = sizeOfIsland(shown);
  return {
    size,
    framing: framingFor(size, pane, hasPixels(theme)),
    block,
    // The picture may fill the pane beyond `part`, so read from the whole island if it is unscaled.
    tileAt: ({ x, y }) =>
      block > 1 ? tileAt(shown, { x, y }) : tileOfIsland({ x: x + left, y: y + top }),
    place: ({ x, y }) => ({ x: Math.floor((x - left) / block), y: Math.floor((y - top) / block) }),
  };
}
