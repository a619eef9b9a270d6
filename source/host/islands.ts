import { join } from 'node:path';
import type { Reading } from '../core/problem';
import type { Island } from '../island/island';
import { readIsland } from '../island/read-island';
import { builtInFolders, orBuiltIn } from './paths';
import { readFile } from './read-file';

export function islandPath(named: string | undefined): string {
  const folder = builtInFolders.islands;
  return named === undefined ? join(folder, 'classic.txt') : orBuiltIn(named, folder, '.txt');
}

export const loadIsland = (path: string): Reading<Island> => readFile(path, 'island', readIsland);
