import { counted, grouped, sum } from '../../core/text/numbers';
import { fold, quote } from '../../core/text/text';
import { type Island, Tile, widthOfIsland } from '../island';
import type { Results } from '../read-results';

export function gridFits({ grid }: Results, island: Island): boolean {
  const width = widthOfIsland(island);
  return grid.length === island.rows.length && grid.every((row) => row.length === width);
}

function gridRemark(results: Results, island: Island): string | undefined {
  const { grid, claims } = results;
  if (grid.length === 0) return 'The file has no tile frequency grid.';
  if (!gridFits(results, island)) {
    const size = `${counted(island.rows.length, 'row')} of ${widthOfIsland(island)}`;
    return `The tile frequency grid is not the size of the map, which has ${size}.`;
  }
  const onBridges = sum(
    grid.map((row, y) => sum(row.filter((_, x) => island.rows[y]![x] === String(Tile.bridge)))),
  );
  if (onBridges === claims.escaped.count) return undefined;
  return `In the grid the bridges add up to ${grouped(onBridges)}, not to the ${counted(claims.escaped.count, 'escape')}. Is the last step of each mouse counted?`;
}

/** Things worth knowing that never change the verdict. */
export function remarksOn(results: Results, island: Island): string[] {
  const { mapName = island.name } = results;
  const isOtherMap = fold(mapName) !== fold(island.name);
  const otherMap = `The results name the map ${quote(mapName)}, but this map is ${quote(island.name)}. Is it the right one?`;
  return [isOtherMap ? otherMap : undefined, gridRemark(results, island)].filter(
    (remark) => remark !== undefined,
  );
}
