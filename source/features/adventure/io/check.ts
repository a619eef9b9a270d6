// What `mice-tui check` does with a world's folder, or with one of its files.
import { dirname } from 'node:path';
import { mapParsed, mergeProblems, type Parsed, ProblemLog, refusal } from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { pluralise } from '@/core/text/text';
import type { Checker } from '@/features/feature';
import type { CheckResult } from '@/system/files/file-kinds';
import { statOf } from '@/system/files/paths';
import { readFile } from '@/system/files/read-file';
import { readItems } from '../model/files/read-items';
import { readMap } from '../model/files/read-map';
import { puzzlesLeftOut, readPuzzles } from '../model/files/read-puzzles';
import { describeContents } from '../model/files/read-world';
import { summaryOf } from '../model/play/describe';
import { readSave } from '../model/saves/read-save';
import { runToEnd } from '../model/search/budget';
import { proveWorld } from '../model/search/prove';
import { readStory, type StoryFile } from '../model/story/read-story';
import { emptyStory, type Story } from '../model/story/story';
import type { Room, World, WorldChoice } from '../model/world';
import { adventureKinds, worldFileNames } from './file-kinds';
import { worldFileIn } from './world-files';
import { loadWorld } from './worlds';

/**
 * Reads a world with all its warnings and, if it has no errors, searches for a way to win it. With
 * `isDraft`, the errors that the search finds are reported as warnings.
 */
export function loadAndProve(
  choice: WorldChoice,
  { isDraft = false } = {},
): Parsed<World> & Pick<CheckResult, 'finishable'> {
  const { value: world, storyFile, ...problemList } = loadWorld(choice, { advice: true });
  if (!world || !storyFile) return { ...problemList, value: undefined, finishable: null };
  const { finishable, remarks } = runToEnd(proveWorld(world));
  const log = new ProblemLog(storyFile.file);
  for (const { severity, ending, message } of remarks)
    log[severity === 'error' && !isDraft ? 'error' : 'warn'](storyFile.endings[ending], message);
  const searched = log.finish(world);
  return { ...mergeProblems([problemList, searched]), value: searched.value, finishable };
}

function checkWorld(choice: WorldChoice): CheckResult {
  const proved = loadAndProve(choice);
  const verdict = proved.finishable ? '; it can be finished' : '';
  return { ...proved, value: proved.value && describeContents(proved.value) + verdict };
}

export const checkWorldFolder = (place: string): CheckResult =>
  worldFileIn(place, 'map')
    ? checkWorld({ place })
    : refusal(
        place,
        `a folder is taken as a world, but no ${worldFileNames.map} can be found in this one; name its files instead`,
      );

/** The rooms of the map in the same folder as a file, if there is a map with no errors. */
function roomsBeside(path: string): readonly Room[] | undefined {
  const map = worldFileIn(dirname(path), 'map');
  return map === undefined ? undefined : readFile(map, adventureKinds.map, readMap).value?.rooms;
}

/**
 * The story in the same folder as a file. Warnings about rooms depend on the story's exits and
 * endings, so this returns undefined if it has errors, and the caller then gives no such warnings.
 */
function storyBeside(path: string, rooms: readonly Room[] | undefined): Story | undefined {
  const file = worldFileIn(dirname(path), 'story');
  if (file === undefined) return emptyStory;
  const read = (source: Source): Parsed<StoryFile> => readStory(source, { rooms });
  return readFile(file, adventureKinds.story, read).value?.story;
}

function checkMap(source: Source, path: string): CheckResult {
  const map = readMap(source);
  const story = storyBeside(path, map.value?.rooms);
  const parsed = story ? readMap(source, { advice: true, story }) : map;
  return mapParsed(parsed, ({ rooms }) => pluralise(rooms.length, 'room'));
}

function checkPuzzles(source: Source, path: string): CheckResult {
  const parsed = readPuzzles(source, { advice: true });
  const [puzzles, rooms] = [parsed.value, roomsBeside(path)];
  const story = storyBeside(path, rooms);
  const leftOut =
    puzzles && rooms && story ? [puzzlesLeftOut(path, { rooms, puzzles, story })] : [];
  const value = puzzles && pluralise(puzzles.length, 'puzzle');
  return { ...mergeProblems([parsed, ...leftOut]), value };
}

/** A story names the rooms and items of its world, so the whole world is checked if it is there. */
function checkStory(source: Source, path: string): CheckResult {
  const map = worldFileIn(dirname(path), 'map');
  if (map !== undefined && statOf(path)?.isFile()) return checkWorld({ map, story: path });

  return mapParsed(
    readStory(source, {}, { advice: true }),
    () => 'a story, with no map beside it to check its names against',
  );
}

export const adventureCheckers: Record<keyof typeof adventureKinds, Checker> = {
  map: checkMap,
  items: (source, path) =>
    mapParsed(readItems(source, roomsBeside(path), { advice: true }), (items) =>
      pluralise(items.length, 'item'),
    ),
  puzzles: checkPuzzles,
  story: checkStory,
  save: (source) => mapParsed(readSave(source), (game) => `a save in ${summaryOf(game)}`),
};
