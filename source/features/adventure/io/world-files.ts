// Works out which files make up a world, from the folder or the flags that the user gave.
import { dirname, join } from 'node:path';
import {
  builtInFolder,
  findIn,
  isFolder,
  pathOrBuiltIn,
  stampOfAll,
  statOf,
} from '@/system/files/paths';
import type { WorldChoice, WorldFiles } from '../model/world';
import { worldFileNames } from './file-kinds';

export const builtInWorlds = builtInFolder('worlds');

const optionalKinds = ['items', 'puzzles', 'story'] as const;

/** Finds a world's file in any letter case, or by its exact name if the folder cannot be listed. */
export function worldFileIn(folder: string, kind: keyof typeof worldFileNames): string | undefined {
  const exact = join(folder, worldFileNames[kind]);
  return findIn(folder, worldFileNames[kind]) ?? (statOf(exact) && exact);
}

/** The path that names a map's world: the folder for a StartingMap.txt, or else the map itself. */
export const placeOfMap = (map: string): string =>
  worldFileIn(dirname(map), 'map') === join(map) ? dirname(map) : map;

function mapPath({ map, place }: WorldChoice): string {
  if (map !== undefined) return map;
  if (place === undefined) {
    return worldFileIn('.', 'map') ?? join(builtInWorlds, 'coast', worldFileNames.map);
  }
  const path = pathOrBuiltIn(place, builtInWorlds);
  return isFolder(path) ? (worldFileIn(path, 'map') ?? join(path, worldFileNames.map)) : path;
}

/** The files that flags name, or otherwise the ones in the map's folder. */
export const pathsBeside = (map: string, choice: WorldChoice): WorldChoice =>
  Object.fromEntries(
    optionalKinds.map((kind) => [kind, choice[kind] ?? worldFileIn(dirname(map), kind)]),
  );

/** The paths of a world's files, and a stamp that changes whenever one of the files does. */
export function filesOf({ place, map: named, items, puzzles, story }: WorldChoice): WorldFiles {
  const map = mapPath({ place, map: named });
  // Remember the map's path. Otherwise, while an editor replaces the file, a built-in world with
  // the same name could be loaded instead.
  const choice = { map, items, puzzles, story };
  const beside = pathsBeside(map, choice);
  const paths = [
    map,
    ...optionalKinds.map((kind) => beside[kind] ?? join(dirname(map), worldFileNames[kind])),
  ];
  // A pipe can be read only once, so a world with one never counts as changed.
  const isStream = paths.map(statOf).some((stat) => stat && !stat.isFile() && !stat.isDirectory());
  return { choice, paths, stamp: isStream ? '' : stampOfAll(paths) };
}
