import type { Colours } from '../../../host/process/display';
import {
  findTile,
  type Island,
  type Point,
  Tile,
  tileAt,
  widthOfIsland,
} from '../../../island/island';
import type { Size } from '../../terminal/use-terminal';
import { drawGrid, type Grid, type Look } from './grid';
import { lookOfTile } from './looks';

export const sizeOfIsland = (island: Island): Size => ({
  width: widthOfIsland(island),
  height: island.rows.length,
});

/** An island as its file has it. `retouch` can change the look of any tile. */
export function drawIsland(
  island: Island,
  pane: Size,
  colours: Colours,
  focus = findTile(island, Tile.mouse)!,
  retouch: (look: Look, point: Point) => Look = (look) => look,
): Grid {
  return drawGrid(sizeOfIsland(island), pane, focus, (point) =>
    retouch(lookOfTile(tileAt(island, point), point, colours), point),
  );
}
