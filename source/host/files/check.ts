import { basename, dirname } from 'node:path';
import { readItems } from '../../adventure/files/read-items';
import { readMap } from '../../adventure/files/read-map';
import { readPuzzles } from '../../adventure/files/read-puzzles';
import { readSave } from '../../adventure/files/read-save';
import { summaryOf } from '../../adventure/describe';
import type { Room } from '../../adventure/world';
import { readHouse } from '../../coffee/read-house';
import { type FileKind, fileKinds, guessKind } from './file-kind';
import { counted } from '../../core/text/numbers';
import { mapReading, type Reading, refusal } from '../../core/reading/problem';
import type { Source } from '../../core/reading/source';
import { listOf } from '../../core/text/text';
import { describeIsland } from '../../island/describe';
import { readIsland } from '../../island/read-island';
import { readResults } from '../../island/read-results';
import { houseFile } from './houses';
import { findIn, isFolder } from './paths';
import { readFile, readSource } from './read-file';
import { contentsOf, loadWorld, worldFiles } from './worlds';

/** Items and puzzles are checked against the map beside them, if there is a sound one. */
function roomsBeside(path: string): readonly Room[] | undefined {
  const map = findIn(dirname(path), worldFiles.map);
  return map === undefined ? undefined : readFile(map, 'map', readMap).value?.rooms;
}

const checkers: Record<FileKind, (source: Source, path: string) => Reading<string>> = {
  island: (source) => mapReading(readIsland(source, { advice: true }), describeIsland),
  map: (source) =>
    mapReading(readMap(source, { advice: true }), ({ rooms }) => counted(rooms.length, 'room')),
  items: (source, path) =>
    mapReading(readItems(source, roomsBeside(path), { advice: true }), (items) =>
      counted(items.length, 'item'),
    ),
  puzzles: (source, path) =>
    mapReading(readPuzzles(source, roomsBeside(path)), (puzzles) =>
      counted(puzzles.length, 'puzzle'),
    ),
  save: (source) => mapReading(readSave(source), (game) => `a save in ${summaryOf(game)}`),
  house: (source) =>
    mapReading(readHouse(source), (house) => `a house of ${counted(house.length, 'room')}`),
  results: (source) =>
    mapReading(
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

/**
 * Every fault of a file of any format, or of the world in a folder. The value sums up a sound one.
 */
export function checkPath(path: string): Reading<string> {
  if (isFolder(path) && !findIn(path, worldFiles.map)) {
    return refusal(
      path,
      `a folder is taken as a world, but this one has no ${worldFiles.map}; name its files instead`,
    );
  }
  if (isFolder(path)) return mapReading(loadWorld({ place: path }, { advice: true }), contentsOf);
  const named = kindsByName.get(basename(path).toLowerCase());
  if (named) return readFile(path, named, (source) => checkers[named](source, path));

  const reading = readSource(path);
  if (!reading.value) return { ...reading, value: undefined };
  const kind = guessKind(reading.value);
  if (kind) return checkers[kind](reading.value, path);
  const known = listOf(
    Object.values(fileKinds).map(({ noun }) => noun),
    'or',
  );
  return refusal(reading.value.file, `the format is unknown; expected ${known}`);
}
