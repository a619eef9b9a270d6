import { counted } from '../../core/numbers';
import { type Row, span, strong } from '../../core/span';
import { centreRow } from '../../core/width';
import { islandPath, loadIsland } from '../../host/islands';
import { listings } from '../../host/listing';
import type { Colours } from '../../host/display';
import { describeTiles } from '../../island/describe';
import {
  findTile,
  type Island,
  type Point,
  Tile,
  tileAt,
  widthOfIsland,
} from '../../island/island';
import type { Size } from '../contexts';
import type { Shelf } from '../parts/file-picker';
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

export const islandShelf: Shelf<Island> = {
  game: 'Mouse Island',
  noun: 'an island',
  list: listings.islands,
  load: (path) => loadIsland(islandPath(path)),
  preview(island, { width, height }, colours) {
    const heading: Row[] = [
      [strong(island.name), span(` · ${counted(island.runs, 'simulation')}`, 'dim')],
      [span(describeTiles(island), 'dim')],
    ];
    return [
      ...heading.map((row) => centreRow(row, width)),
      ...drawIsland(island, { width, height: height - 2 }, colours).rows,
    ];
  },
};
