import { join } from 'node:path';
import type { House } from '../model/house';
import { readHouse } from '../model/read-house';
import type { Parsed } from '@/core/reading/problem';
import { guessKind } from '@/system/files/file-kinds';
import { builtInFolders, findIn, isFolder, orBuiltIn, statOf } from '@/system/files/paths';
import { readFile, readSource } from '@/system/files/read-file';
import { worldFileIn } from '@/features/adventure/io/world-files';

export const houseFile = 'rooms.config';

/** The file named, else the one in the current directory even if it is broken, else ours. */
export function housePath(named: string | undefined): string {
  return named ?? findIn('.', houseFile) ?? join(builtInFolders.houses, houseFile);
}

/** The house that a path names, where it might as well name a world. */
export function houseNamed(named: string): string | undefined {
  if (isFolder(named)) return worldFileIn(named, 'map') ? undefined : findIn(named, houseFile);
  const path =
    named === 'coffee' && !statOf(named)
      ? housePath(undefined)
      : orBuiltIn(named, builtInFolders.houses);
  if (/\.config$/i.test(path)) return path;
  const source = statOf(path)?.isFile() ? readSource(path).value : undefined;
  return source && guessKind(source) === 'house' ? path : undefined;
}

export const loadHouse = (path: string): Parsed<House> => readFile(path, 'house', readHouse);
