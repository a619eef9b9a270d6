import { join } from 'node:path';
import { builtInWorlds, worldFileIn } from '@/features/adventure/io/world-files';
import { builtInHouses, houseFile, housePath } from '@/features/coffee/io/houses';
import { guessKind } from '@/system/files/file-kinds';
import { builtInFolder, findIn, isFolder, pathOrBuiltIn, statOf } from '@/system/files/paths';
import { readSource } from '@/system/files/read-file';

export const builtInPlan = join(builtInFolder('plans'), 'coffee.plan');

/** The path of the built-in house or world that has this name. */
export const builtInGame = (name: string): string | undefined =>
  name === 'coffee' || name === houseFile
    ? join(builtInHouses, houseFile)
    : findIn(builtInWorlds, name);

/** A name or path may mean a house or a world. If it is a house, this returns the house's file. */
export function houseNamed(named: string): string | undefined {
  if (isFolder(named)) return worldFileIn(named, 'map') ? undefined : findIn(named, houseFile);
  const path =
    named === 'coffee' && !statOf(named)
      ? housePath(undefined)
      : pathOrBuiltIn(named, builtInHouses);
  if (/\.config$/i.test(path)) return path;
  const source = statOf(path)?.isFile() ? readSource(path).value : undefined;
  return source && guessKind(source)?.name === 'house' ? path : undefined;
}
