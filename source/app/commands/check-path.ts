import { basename, dirname } from 'node:path';
import { readItems } from '@/features/adventure/model/files/read-items';
import { readMap } from '@/features/adventure/model/files/read-map';
import { puzzlesLeftOut, readPuzzles } from '@/features/adventure/model/files/read-puzzles';
import { readSave } from '@/features/adventure/model/saves/read-save';
import { readStory } from '@/features/adventure/model/story/read-story';
import { noStory, type Story } from '@/features/adventure/model/story/story';
import { summaryOf } from '@/features/adventure/model/play/describe';
import type { Room } from '@/features/adventure/model/world';
import { readHouse } from '@/features/coffee/model/read-house';
import { type FileKind, fileKinds, guessKind } from '@/system/files/file-kinds';
import { counted } from '@/core/text/numbers';
import { mapParsed, mergeProblems, refusal } from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { listOf } from '@/core/text/text';
import { describeIsland } from '@/features/island/model/map/describe';
import { readIsland } from '@/features/island/model/map/read-island';
import { readResults } from '@/features/verify/model/results/read-results';
import { describePlan } from '@/features/plans/model/plan';
import { readPlan } from '@/features/plans/model/read-plan';
import { withGames } from '@/features/plans/io/load-plan';
import { houseFile } from '@/features/coffee/io/houses';
import { type Check, checkWorld } from '@/features/adventure/io/check-world';
import { isFolder, statOf } from '@/system/files/paths';
import { readAs, readFile, readSource } from '@/system/files/read-file';
import { worldFileIn, worldFiles } from '@/features/adventure/io/world-files';

/** Items and puzzles are checked against the map beside them, if there is a sound one. */
function roomsBeside(path: string): readonly Room[] | undefined {
  const map = worldFileIn(dirname(path), 'map');
  return map === undefined ? undefined : readFile(map, 'map', readMap).value?.rooms;
}

function storyBeside(path: string, rooms: () => readonly Room[] | undefined): Story {
  const file = worldFileIn(dirname(path), 'story');
  const cast = {
    rooms: file === undefined ? undefined : rooms(),
    items: undefined,
    puzzles: undefined,
  };
  if (file === undefined || !cast.rooms) return noStory;
  return readFile(file, 'story', (source) => readStory(source, cast)).value?.story ?? noStory;
}

function checkPuzzles(source: Source, path: string): Check {
  const parsed = readPuzzles(source, { advice: true });
  const [puzzles, rooms] = [parsed.value, roomsBeside(path)];
  const leftOut =
    puzzles && rooms
      ? [puzzlesLeftOut(path, { rooms, puzzles, story: storyBeside(path, () => rooms) })]
      : [];
  return {
    ...mergeProblems([parsed, ...leftOut]),
    value: puzzles && counted(puzzles.length, 'puzzle'),
  };
}

/** A story means little without its world, so that is checked with it if it lies beside it. */
function checkStory(source: Source, path: string): Check {
  const map = worldFileIn(dirname(path), 'map');
  if (map !== undefined && statOf(path)?.isFile()) return checkWorld({ map, story: path });
  const cast = { rooms: undefined, items: undefined, puzzles: undefined };
  return mapParsed(
    readStory(source, cast, { advice: true }),
    () => 'a story, with no map beside it to check its names against',
  );
}

const checkers: Record<FileKind, (source: Source, path: string) => Check> = {
  island: (source) => mapParsed(readIsland(source, { advice: true }), describeIsland),
  map: (source, path) =>
    mapParsed(
      readMap(source, {
        advice: true,
        story: storyBeside(path, () => readMap(source).value?.rooms),
      }),
      ({ rooms }) => counted(rooms.length, 'room'),
    ),
  items: (source, path) =>
    mapParsed(readItems(source, roomsBeside(path), { advice: true }), (items) =>
      counted(items.length, 'item'),
    ),
  puzzles: checkPuzzles,
  story: checkStory,
  plan: (source, path) =>
    mapParsed(withGames(path, readPlan(source)), (tests) => describePlan({ file: path, tests })),
  save: (source) => mapParsed(readSave(source), (game) => `a save in ${summaryOf(game)}`),
  house: (source) =>
    mapParsed(readHouse(source), (house) => `a house of ${counted(house.length, 'room')}`),
  results: (source) =>
    mapParsed(
      readResults(source),
      ({ simulations }) =>
        `the results of ${counted(simulations, 'simulation')}, whose figures "mice-tui verify" can check`,
    ),
};

const kindsByName = new Map<string, FileKind>([
  [houseFile, 'house'],
  ...Object.entries(worldFiles).map(
    ([kind, name]) => [name.toLowerCase(), kind as FileKind] as const,
  ),
]);

/** Every fault of a file of any format, or of the world in a folder. */
export function checkPath(path: string): Check {
  if (isFolder(path) && !worldFileIn(path, 'map')) {
    return refusal(
      path,
      `a folder is taken as a world, but no ${worldFiles.map} can be found in this one; name its files instead`,
    );
  }
  if (isFolder(path)) return checkWorld({ place: path });
  const named = kindsByName.get(basename(path).toLowerCase());
  const parsed = readSource(path, named);
  const source = parsed.value;
  if (!source) return { ...parsed, value: undefined };
  const kind = named ?? guessKind(source);
  if (kind) {
    const check: Check = readAs(source, kind, () => checkers[kind](source, path));
    // A world's check has read this file for itself.
    return 'finishable' in check ? check : { ...check, ...mergeProblems([parsed, check]) };
  }
  const known = listOf(
    Object.values(fileKinds).map(({ noun }) => noun),
    'or',
  );
  return refusal(source.file, `the format is unknown; expected ${known}`);
}
