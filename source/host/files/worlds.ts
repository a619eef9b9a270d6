import { basename, dirname, join, resolve } from 'node:path';
import { readItems } from '../../adventure/files/read-items';
import { readMap } from '../../adventure/files/read-map';
import { readPuzzles } from '../../adventure/files/read-puzzles';
import type { World, WorldMap } from '../../adventure/world';
import { counted } from '../../core/text/numbers';
import { accepted, mergeFindings, type Reading } from '../../core/reading/problem';
import { capitalise, listOf, printable } from '../../core/text/text';
import { builtInFolders, findIn, isBuiltIn, isFolder, orBuiltIn, shownPath } from './paths';
import { readFile } from './read-file';

export const worldFiles = {
  map: 'StartingMap.txt',
  items: 'StartingItems.txt',
  puzzles: 'StartingPuzzles.txt',
};

/** What was named on the command line or in the picker. `place` is a folder, or a map file. */
export type WorldChoice = {
  readonly place?: string;
  readonly map?: string;
  readonly items?: string;
  readonly puzzles?: string;
};

function mapPath({ map, place }: WorldChoice): string {
  if (map !== undefined) return map;
  if (place === undefined) {
    return findIn('.', worldFiles.map) ?? join(builtInFolders.worlds, 'coast', worldFiles.map);
  }
  const path = orBuiltIn(place, builtInFolders.worlds);
  return isFolder(path) ? (findIn(path, worldFiles.map) ?? join(path, worldFiles.map)) : path;
}

/** A title goes into saves, so it may hold no `~`. */
function titleOf(map: string): string {
  const isStandard = basename(map).toLowerCase() === worldFiles.map.toLowerCase();
  const name = isStandard ? basename(dirname(resolve(map))) : basename(map, '.txt');
  return capitalise(printable(name).replaceAll('~', '-').trim()) || 'World';
}

export function contentsOf({
  rooms,
  items,
  puzzles,
}: Pick<World, 'rooms' | 'items' | 'puzzles'>): string {
  return [
    counted(rooms.length, 'room'),
    counted(items.length, 'item'),
    counted(puzzles.length, 'puzzle'),
  ].join(', ');
}

/** Adds items and puzzles to a map that was read from `path`. Their faults all come at once. */
export function worldAroundMap(
  path: string,
  map: Reading<WorldMap>,
  choice: WorldChoice = {},
  options = { advice: false },
): Reading<World> {
  const itemsPath = choice.items ?? findIn(dirname(path), worldFiles.items);
  const puzzlesPath = choice.puzzles ?? findIn(dirname(path), worldFiles.puzzles);
  const rooms = map.value?.rooms;
  const items =
    itemsPath === undefined
      ? accepted([])
      : readFile(itemsPath, 'items', (source) => readItems(source, rooms, options));
  const puzzles =
    puzzlesPath === undefined
      ? accepted([])
      : readFile(puzzlesPath, 'puzzles', (source) => readPuzzles(source, rooms));
  const findings = mergeFindings([map, items, puzzles]);
  if (!map.value || !items.value || !puzzles.value) return { ...findings, value: undefined };

  const parts = { ...map.value, items: items.value, puzzles: puzzles.value };
  const others = [itemsPath, puzzlesPath].flatMap((file) => {
    if (file === undefined) return [];
    if (dirname(file) !== dirname(path)) return shownPath(file);
    return isBuiltIn(file) ? [] : printable(basename(file));
  });
  const files = [shownPath(isBuiltIn(path) ? dirname(path) : path), ...others];
  const origin = `${contentsOf(parts)} from ${listOf(files)}`;
  return { ...findings, value: { ...parts, title: titleOf(path), origin } };
}

export function loadWorld(choice: WorldChoice, options = { advice: false }): Reading<World> {
  const path = mapPath(choice);
  return worldAroundMap(
    path,
    readFile(path, 'map', (source) => readMap(source, options)),
    choice,
    options,
  );
}

export { worldAroundMap as furnish };
