import { join } from 'node:path';
import type { House } from '../../coffee/house';
import { readHouse } from '../../coffee/read-house';
import type { Reading } from '../../core/reading/problem';
import { builtInFolders, findIn } from './paths';
import { readFile } from './read-file';

export const houseFile = 'rooms.config';

/** The file named, else the one in the current directory even if it is broken, else ours. */
export function housePath(named: string | undefined): string {
  return named ?? findIn('.', houseFile) ?? join(builtInFolders.houses, houseFile);
}

export const loadHouse = (path: string): Reading<House> => readFile(path, 'house', readHouse);
