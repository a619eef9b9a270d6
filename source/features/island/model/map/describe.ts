import { counted } from '@/core/text/numbers';
import { quote } from '@/core/text/text';
import { countTiles, type Island, Tile, widthOfIsland } from './island';

export function describeTiles(island: Island): string {
  const things = (['bridge', 'hole', 'cheese', 'cat'] as const).map((name) =>
    counted(countTiles(island, Tile[name]), name),
  );
  return `${widthOfIsland(island)}×${island.rows.length}, ${things.join(', ')}`;
}

export function describeIsland(island: Island): string {
  return `the island ${quote(island.name)}, ${describeTiles(island)}, ${counted(island.runs, 'simulation')}`;
}
