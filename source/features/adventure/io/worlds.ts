import { basename, dirname, resolve } from 'node:path';
import {
  accepted,
  type FileSource,
  mapParsed,
  mergeProblems,
  type Parsed,
} from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { capitalise, counted, listOf, printable } from '@/core/text/text';
import { entriesOf, filesHere, foldersHere } from '@/system/files/listing';
import { isBuiltIn, shownPath } from '@/system/files/paths';
import { readFile } from '@/system/files/read-file';
import { readItems } from '../model/files/read-items';
import { readMap } from '../model/files/read-map';
import { puzzlesLeftOut, readPuzzles } from '../model/files/read-puzzles';
import { readStory, type StoryFile } from '../model/story/read-story';
import { noStory, type Story } from '../model/story/story';
import type { Cast } from '../model/story/story-names';
import {
  withExits,
  type World,
  type WorldChoice,
  type WorldFiles,
  type WorldMap,
} from '../model/world';
import { adventureKinds } from './file-kinds';
import {
  builtInWorlds,
  checkListing,
  filesOf,
  type OptionalPaths,
  pathsBeside,
  worldFileIn,
} from './world-files';

/** A title goes into saves, so it may hold no `~`. */
function titleOf(map: string): string {
  const isStandard = /^StartingMap\.txt$/i.test(basename(map));
  const name = isStandard ? basename(dirname(resolve(map))) : basename(map, '.txt');
  return capitalise(printable(name).replaceAll('~', '-').trim()) || 'World';
}

export function contentsOf(world: Omit<World, 'title' | 'origin'>): string {
  const { rooms, items, puzzles, story } = world;
  return [
    counted(rooms.length, 'room'),
    counted(items.length, 'item'),
    counted(puzzles.length, 'puzzle'),
    ...(story.endings.length > 0 ? [counted(story.endings.length, 'ending')] : []),
  ].join(', ');
}

function wordFiles(map: string, paths: OptionalPaths): string {
  const others = Object.values<string | undefined>(paths).flatMap((file) => {
    if (file === undefined) return [];
    if (dirname(file) !== dirname(map)) return shownPath(file);
    return isBuiltIn(file) ? [] : printable(basename(file));
  });
  return listOf([shownPath(isBuiltIn(map) ? dirname(map) : map), ...others]);
}

export type ParsedWorld = Parsed<World> & { readonly storyFile?: StoryFile | undefined };

/** Adds the other files to a map that was read from `path`. Their faults all come at once. */
export function worldAroundMap(
  path: string,
  map: Parsed<WorldMap>,
  choice: WorldChoice = {},
  options = { advice: false },
): ParsedWorld {
  const paths = pathsBeside(path, choice);
  const optional = <T>(
    kind: keyof OptionalPaths,
    absent: T,
    read: (source: Source) => Parsed<T>,
  ): Parsed<T> =>
    paths[kind] === undefined
      ? accepted(absent)
      : readFile(paths[kind], adventureKinds[kind], read);
  const rooms = map.value?.rooms;
  const items = optional('items', [], (source) => readItems(source, rooms, options));
  const puzzles = optional('puzzles', [], (source) => readPuzzles(source, options));
  const cast = { rooms, items: items.value, puzzles: puzzles.value };
  const told = optional('story', { story: noStory, file: '', endings: [] }, (source) =>
    readStory(source, cast, options),
  );
  const all = [checkListing(path, paths), map, items, puzzles, told];
  if (!map.value || !items.value || !puzzles.value || !told.value) {
    return { ...mergeProblems(all), value: undefined };
  }

  const { story } = told.value;
  const parts = {
    ...map.value,
    rooms: withExits(map.value.rooms, story),
    items: items.value,
    puzzles: puzzles.value,
    story,
  };
  const origin = `${contentsOf(parts)} from ${wordFiles(path, paths)}`;
  return {
    ...mergeProblems(
      paths.puzzles === undefined ? all : [...all, puzzlesLeftOut(paths.puzzles, parts)],
    ),
    value: { ...parts, title: story.title ?? titleOf(path), origin },
    storyFile: told.value,
  };
}

/** Advice on a map depends on where its story starts and ends. The story's own faults are ignored. */
export function storyForAdvice(path: string | undefined, readRooms: () => Cast['rooms']): Story {
  const rooms = path === undefined ? undefined : readRooms();
  const parsed =
    rooms && readFile(path!, adventureKinds.story, (source) => readStory(source, { rooms }));
  return parsed?.value?.story ?? noStory;
}

export function loadWorld(choice: WorldChoice, options = { advice: false }): ParsedWorld {
  const files = filesOf(choice);
  const path = files.paths[0]!;
  const storyPath = options.advice ? pathsBeside(path, choice).story : undefined;
  const map = readFile(path, adventureKinds.map, (source) =>
    readMap(source, {
      ...options,
      story: storyForAdvice(storyPath, () => readMap(source).value?.rooms),
    }),
  );
  const parsed = worldAroundMap(path, map, choice, options);
  return { ...parsed, ...mapParsed(parsed, (world) => ({ ...world, files })) };
}

/** The world as its files now have it, or undefined if they have not changed. */
export const reloadWorld = ({ choice, stamp }: WorldFiles): Parsed<World> | undefined =>
  filesOf(choice).stamp === stamp ? undefined : loadWorld(choice);

/** The built-in world that a picker offers first. */
const isFeatured = (path: string): boolean => isBuiltIn(path) && basename(path) === 'mousehold';

export const worldSource: FileSource<World> = {
  noun: 'a world',
  list: () => [
    ...entriesOf(builtInWorlds).sort((a, b) => Number(isFeatured(b)) - Number(isFeatured(a))),
    ...foldersHere().filter((folder) => worldFileIn(folder, 'map')),
    ...filesHere(adventureKinds.map),
  ],
  load: (place) => ({ ...loadWorld({ place }), path: place }),
};
