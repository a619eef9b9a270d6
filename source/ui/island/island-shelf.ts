import { counted } from '../../core/text/numbers';
import { type Row, span, strong } from '../../core/text/span';
import { centreRow } from '../../core/text/width';
import { islandPath, loadIsland } from '../../host/files/islands';
import { listings } from '../../host/files/listing';
import { describeTiles } from '../../island/describe';
import type { Island } from '../../island/island';
import type { Shelf } from '../parts/file-picker';
import { drawIsland } from './draw-island';

export const islandShelf: Shelf<Island> = {
  game: 'Mouse Island',
  noun: 'an island',
  list: listings.islands,
  find: islandPath,
  load: loadIsland,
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
