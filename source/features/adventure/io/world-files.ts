import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type ProblemList, ProblemLog } from '@/core/reading/problem';
import { listOf } from '@/core/text/text';
import {
  builtInFolder,
  findIn,
  isFolder,
  orBuiltIn,
  stampOfAll,
  statOf,
} from '@/system/files/paths';
import { causeOf } from '@/system/process/exit';
import type { WorldChoice, WorldFiles } from '../model/world';
import { worldFiles } from './file-kinds';

export const builtInWorlds = builtInFolder('worlds');

export const optionalKinds = ['items', 'puzzles', 'story'] as const;

export type OptionalPaths = Partial<Record<(typeof optionalKinds)[number], string>>;

/** A folder that cannot be listed may still open a file by its exact name. */
export function worldFileIn(folder: string, kind: keyof typeof worldFiles): string | undefined {
  const exact = join(folder, worldFiles[kind]);
  return findIn(folder, worldFiles[kind]) ?? (statOf(exact) && exact);
}

function mapPath({ map, place }: WorldChoice): string {
  if (map !== undefined) return map;
  if (place === undefined) {
    return worldFileIn('.', 'map') ?? join(builtInWorlds, 'coast', worldFiles.map);
  }
  const path = orBuiltIn(place, builtInWorlds);
  return isFolder(path) ? (worldFileIn(path, 'map') ?? join(path, worldFiles.map)) : path;
}

/** The files that were named, or else that lie beside the map. */
export const pathsBeside = (map: string, choice: WorldChoice): OptionalPaths =>
  Object.fromEntries(
    optionalKinds.map((kind) => [kind, choice[kind] ?? worldFileIn(dirname(map), kind)]),
  );

/** Warns if a file may have been missed because the folder of a map cannot be listed. */
export function checkListing(map: string, paths: OptionalPaths): ProblemList {
  const log = new ProblemLog(dirname(map));
  const missing = optionalKinds.filter((kind) => paths[kind] === undefined);
  try {
    if (missing.length > 0 && statOf(map)) readdirSync(dirname(map));
  } catch (error) {
    const names = listOf(
      missing.map((kind) => worldFiles[kind]),
      'or',
    );
    log.warn(
      undefined,
      `this folder cannot be listed (${causeOf(error)}), and nothing in it is called exactly ${names}`,
    );
  }
  return log.finish(undefined);
}

/** The files of a world as they are now, without reading them. */
export function filesOf({ place, map: named, items, puzzles, story }: WorldChoice): WorldFiles {
  const map = mapPath({ place, map: named });
  // The map stays the one first found, or a built-in namesake would stand in while it is being saved.
  const choice = { map, items, puzzles, story };
  const beside = pathsBeside(map, choice);
  const paths = [
    map,
    ...optionalKinds.map((kind) => beside[kind] ?? join(dirname(map), worldFiles[kind])),
  ];
  // A pipe can be read only once, so a world with one never counts as changed.
  const isStream = paths.map(statOf).some((stat) => stat && !stat.isFile() && !stat.isDirectory());
  return { choice, paths, stamp: isStream ? '' : stampOfAll(paths) };
}
