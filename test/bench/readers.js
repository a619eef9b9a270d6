import {
  houseOf,
  islandOf,
  itemsOf,
  lockedWorldOf,
  mapOf,
  puzzlesOf,
} from '../support/large-files.js';
import { importSource, race, report } from './measure.js';

const source = await importSource(
  'core/reading/decode',
  'features/adventure/model/story/story',
  'features/adventure/model/story/read-story',
  'features/island/model/map/read-island',
  'features/verify/model/results/read-results',
  'features/adventure/model/play/new-game',
  'features/adventure/model/files/read-map',
  'features/adventure/model/files/read-items',
  'features/adventure/model/files/read-puzzles',
  'features/adventure/model/saves/read-save',
  'features/adventure/model/saves/write-save',
  'features/coffee/model/read-house',
);

const decoded = (text) => source.decode('file', Buffer.from(text)).value;

function saveOf(rooms) {
  const world = {
    ...source.readMap(decoded(mapOf(rooms, 'A room.', true))).value,
    title: 'Large',
    items: [],
    puzzles: [],
    story: source.emptyStory,
  };
  return source.writeSave(source.startGame(world, 'id', '1').state);
}

const resultsOf = (rows) =>
  `Simulations: 1\nSeed: 1\nEscapes: 1\nEaten: 0\nDrowns: 0\nStarves: 0\n${`${'12345 '.repeat(1000)}\n`.repeat(rows)}`;

const cast = {
  rooms: source.readMap(decoded(lockedWorldOf(10_000, 1)[0])).value.rooms,
  items: undefined,
};

const rulesOf = (count) =>
  Array.from({ length: count }, (_, at) =>
    [
      `scenery~${at + 1}~Lever ${at}~It is up.`,
      `on~pull [Lever ${at}] | tug [Lever ${at}]~not down ${at}~set down ${at}~It gives.`,
      `describe~Lever ${at}~down ${at}~It is down.`,
      `exit~${at + 1}~up~${at + 2}`,
    ].join('\n'),
  ).join('\n');

const readers = {
  island: [(size) => islandOf(1000, size * 100), source.readIsland],
  map: [(size) => mapOf(size * 1000), source.readMap],
  items: [(size) => itemsOf(size * 10_000), source.readItems],
  puzzles: [(size) => puzzlesOf(size * 10_000), source.readPuzzles],
  story: [(size) => lockedWorldOf(10_000, size * 900)[2], (text) => source.readStory(text, cast)],
  rules: [(size) => rulesOf(size * 900), (text) => source.readStory(text, cast)],
  house: [(size) => houseOf(size * 1000), source.readHouse],
  save: [(size) => saveOf(size * 1000), source.readSave],
  results: [(size) => resultsOf(size * 100), source.readResults],
};

for (const [name, [textOf, read]] of Object.entries(readers)) {
  const reading = (size) => {
    const bytes = Buffer.from(textOf(size));
    return () => {
      if (!read(source.decode('file', bytes).value).value)
        throw new Error(`The ${name} was refused`);
      // Off the clock, so that neither size pays for the other's garbage.
      return globalThis.gc;
    };
  };
  const times = await race({ small: reading(1), large: reading(10) }, 15);
  report(`${name}: ten times the input`, times.large / times.small, '×', { atMost: 12 });
}
