import { type Island, widthOfIsland } from './island';
import { isPlainName } from './read-header';

export function writeIsland(island: Island): string {
  const { name, runs, rows } = island;
  const nameLine = isPlainName(name) ? name : `Name: "${name.replaceAll('"', '""')}"`;
  const grid = rows.map((row) => [...row].join(' '));
  return [nameLine, runs, widthOfIsland(island), rows.length, ...grid, ''].join('\n');
}
