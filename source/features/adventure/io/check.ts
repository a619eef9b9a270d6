import { dirname } from 'node:path';
import { mapParsed, mergeProblems, ProblemLog, refusal } from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { counted } from '@/core/text/text';
import type { Checker } from '@/features/feature';
import type { Check } from '@/system/files/file-kinds';
import { statOf } from '@/system/files/paths';
import { readFile } from '@/system/files/read-file';
import { readItems } from '../model/files/read-items';
import { readMap } from '../model/files/read-map';
import { puzzlesLeftOut, readPuzzles } from '../model/files/read-puzzles';
import { summaryOf } from '../model/play/describe';
import { readSave } from '../model/saves/read-save';
import { runToEnd } from '../model/search/budget';
import { proveWorld } from '../model/search/prove';
import { readStory } from '../model/story/read-story';
import type { Room, WorldChoice } from '../model/world';
import { adventureKinds, worldFiles } from './file-kinds';
import { worldFileIn } from './world-files';
import { contentsOf, loadWorld, storyForAdvice } from './worlds';

/** Every fault of a world's files, and then what a search of the game itself finds. */
function checkWorld(choice: WorldChoice): Check {
  const { value: world, storyFile, ...problemList } = loadWorld(choice, { advice: true });
  if (!world || !storyFile) return { ...problemList, value: undefined, finishable: null };
  const { finishable, remarks } = runToEnd(proveWorld(world));
  const log = new ProblemLog(storyFile.file);
  for (const { severity, ending, message } of remarks) {
    log[severity === 'error' ? 'error' : 'warn'](storyFile.endings[ending], message);
  }
  const searched = log.finish(contentsOf(world) + (finishable ? '; it can be finished' : ''));
  return { ...mergeProblems([problemList, searched]), value: searched.value, finishable };
}

export const checkWorldFolder = (place: string): Check =>
  worldFileIn(place, 'map')
    ? checkWorld({ place })
    : refusal(
        place,
        `a folder is taken as a world, but no ${worldFiles.map} can be found in this one; name its files instead`,
      );

/** Items and puzzles are checked against the map beside them, if there is a sound one. */
function roomsBeside(path: string): readonly Room[] | undefined {
  const map = worldFileIn(dirname(path), 'map');
  return map === undefined ? undefined : readFile(map, adventureKinds.map, readMap).value?.rooms;
}

function checkPuzzles(source: Source, path: string): Check {
  const parsed = readPuzzles(source, { advice: true });
  const [puzzles, rooms] = [parsed.value, roomsBeside(path)];
  const leftOut =
    puzzles && rooms
      ? [
          puzzlesLeftOut(path, {
            rooms,
            puzzles,
            story: storyForAdvice(worldFileIn(dirname(path), 'story'), () => rooms),
          }),
        ]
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

  return mapParsed(
    readStory(source, {}, { advice: true }),
    () => 'a story, with no map beside it to check its names against',
  );
}

export const adventureCheckers: Record<keyof typeof adventureKinds, Checker> = {
  map(source, path) {
    const story = storyForAdvice(
      worldFileIn(dirname(path), 'story'),
      () => readMap(source).value?.rooms,
    );
    return mapParsed(readMap(source, { advice: true, story }), ({ rooms }) =>
      counted(rooms.length, 'room'),
    );
  },
  items: (source, path) =>
    mapParsed(readItems(source, roomsBeside(path), { advice: true }), (items) =>
      counted(items.length, 'item'),
    ),
  puzzles: checkPuzzles,
  story: checkStory,
  save: (source) => mapParsed(readSave(source), (game) => `a save in ${summaryOf(game)}`),
};
