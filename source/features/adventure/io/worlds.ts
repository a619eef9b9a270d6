import { basename, dirname, join, resolve } from 'node:path';
import { accepted, type FileSource, type LoadedFile, type Parsed } from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { capitalise, listOf, printable } from '@/core/text/text';
import { entriesOf, filesInCurrentFolder, foldersInCurrentFolder } from '@/system/files/listing';
import { isBuiltIn, displayPath } from '@/system/files/paths';
import { readDecoded, readSource } from '@/system/files/read-file';
import { type ParsedWorld, readWorld, type WorldPart } from '../model/files/read-world';
import type { World, WorldChoice, WorldFiles } from '../model/world';
import { adventureKinds } from './file-kinds';
import { builtInWorlds, filesOf, pathsBeside, worldFileIn } from './world-files';

/** A world is named after its map file, or after its folder if the map is StartingMap.txt. */
export function worldName(map: string): string {
  const isStandard = /^StartingMap\.txt$/i.test(basename(map));
  return isStandard ? basename(dirname(resolve(map))) : basename(map, '.txt');
}

/** The title of a world whose story gives none. Saves store it, so it cannot hold `~`. */
const titleOf = (map: string): string =>
  capitalise(printable(worldName(map)).replaceAll('~', '-').trim()) || 'World';

/** Lists the files for the player. A built-in world is shown by its name alone. */
function describeFiles(map: string, paths: WorldChoice): string {
  const others = Object.values<string | undefined>(paths).flatMap((file) => {
    if (file === undefined) return [];
    if (dirname(file) !== dirname(map)) return displayPath(file);
    return isBuiltIn(file) ? [] : printable(basename(file));
  });
  return listOf([displayPath(isBuiltIn(map) ? dirname(map) : map), ...others]);
}

/** Reads the world of a map that is already decoded, because a pipe cannot be read twice. */
export function loadWorldOfMap(
  path: string,
  map: Parsed<Source>,
  choice: WorldChoice = {},
  advice = false,
): ParsedWorld {
  const paths = pathsBeside(path, choice);
  const sourceOf = (part: WorldPart): Parsed<Source> =>
    paths[part] === undefined
      ? accepted({ file: '', text: '' })
      : readSource(paths[part], adventureKinds[part]);
  return readWorld(
    (part, read) => readDecoded(part === 'map' ? map : sourceOf(part), adventureKinds[part], read),
    { defaultTitle: titleOf(path), location: describeFiles(path, paths), advice },
  );
}

export function loadWorld(choice: WorldChoice, { advice = false } = {}): ParsedWorld {
  const files = filesOf(choice);
  const path = files.paths[0]!;
  const parsed = loadWorldOfMap(path, readSource(path, adventureKinds.map), choice, advice);
  return { ...parsed, value: parsed.value && { ...parsed.value, files } };
}

/** Reads the world again, or returns undefined if its files have not changed. */
export const reloadWorld = ({ choice, stamp }: WorldFiles): Parsed<World> | undefined =>
  filesOf(choice).stamp === stamp ? undefined : loadWorld(choice);

/** A line about each built-in world, in the order in which the menu lists them. */
export const builtInWorldList: readonly { name: string; description: string }[] = [
  { name: 'mousehold', description: 'Start here: a mouse, a sleeping house and two endings' },
  { name: 'playhouse', description: 'Three floors of a theatre, where you can also lose' },
  { name: 'observatory', description: 'A large map and hard riddles, with no ending' },
  { name: 'coast', description: 'The default: nine rooms to wander, with no ending' },
];

export const loadBuiltInWorld = (name: string): LoadedFile<World | undefined> =>
  worldSource.load(join(builtInWorlds, name));

/** The built-in world that a picker offers first. */
const isFeatured = (path: string): boolean => isBuiltIn(path) && basename(path) === 'mousehold';

/** The worlds that the file picker offers, and how to load one. */
export const worldSource: FileSource<World> = {
  noun: 'a world',
  list: () => [
    ...entriesOf(builtInWorlds).sort((a, b) => Number(isFeatured(b)) - Number(isFeatured(a))),
    ...foldersInCurrentFolder().filter((folder) => worldFileIn(folder, 'map')),
    ...filesInCurrentFolder(adventureKinds.map),
  ],
  load: (place) => ({ ...loadWorld({ place }), path: place }),
};
