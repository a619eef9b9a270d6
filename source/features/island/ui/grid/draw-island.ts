import type { Theme } from '@/system/process/theme';
import type { Size } from '@/ui/terminal/use-terminal';
import { findTile, type Island, Tile, tileAt, widthOfIsland } from '../../model/map/island';
import { drawGrid, type Grid } from './grid';
import { hasPixels, lookOfTile } from './looks';

export const sizeOfIsland = (island: Island): Size => ({
  width: widthOfIsland(island),
  height: island.rows.length,
});

/** An island as its file has it. */
export const drawIsland = (island: Island, pane: Size, theme: Theme): Grid =>
  drawGrid(
    sizeOfIsland(island),
    pane,
    findTile(island, Tile.mouse)!,
    (point) => lookOfTile((each) => tileAt(island, each), point, theme),
    hasPixels(theme),
  );
