import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { itemsOf, lockedWorldOf, mapOf, movesThroughMap } from '../support/large-files.js';
import { program } from '../terminal/driver.js';
import { folder, here, importCommit, importSource, median, race, report, run } from './measure.js';

// The host finds its built-in files through the name of the package.
mkdirSync(join(folder, 'node_modules'), { recursive: true });
if (!existsSync(join(folder, 'node_modules/mice-tui'))) {
  symlinkSync(here('../..'), join(folder, 'node_modules/mice-tui'), 'junction');
}

const source = await importSource(
  'core/reading/decode',
  'core/state/store',
  'core/reading/problem',
  'features/adventure/model/session/reducer',
  'features/adventure/model/play/describe',
  'features/adventure/model/story/story',
  'features/adventure/model/files/read-map',
  'features/adventure/model/files/read-items',
  'features/adventure/model/saves/write-save',
  'text-game/model/automap/layout',
  'text-game/model/automap/draw',
  'features/adventure/io/check',
  'features/adventure/io/slices',
  'features/adventure/io/worlds',
  'features/adventure/model/play/new-game',
  'features/adventure/model/play/play',
  'features/adventure/model/search/hint',
  'features/adventure/model/search/walkthrough',
);

function newGame(map, items) {
  const decoded = (bytes) => source.decode('file', bytes).value;
  const { rooms, visited } = source.readMap(decoded(map)).value;
  const world = {
    rooms,
    visited,
    title: 'Large',
    origin: '',
    puzzles: [],
    story: source.emptyStory,
    items: source.readItems(decoded(items), rooms).value,
  };
  const store = source.createStore(
    source.reduceSession,
    source.startSession({ world: source.accepted(world), seed: '1', entropy: '1' }),
    (effect) => source.writeSave(effect.game),
  );
  store.dispatch({ type: 'line', text: '1' });
  return store;
}

const files = (rooms) => [mapOf(rooms), itemsOf(rooms)].map((text) => Buffer.from(text));
const round = ['take item 0', 'e', 'drop item 0', 'take item 0', 'w', 'drop item 0'];

/**
 * A game, and a function that makes its next move: reducer, autosave text, map layout and picture.
 */
function player() {
  const store = newGame(...files(200));
  let moves = 0;
  return () => {
    store.dispatch({ type: 'line', text: round[moves++ % round.length] });
    const game = store.snapshot().state.timeline.present;
    source.drawMap(
      { layout: source.layOut(source.chartOfGame(game)), here: game.here, hasPuzzle: () => false },
      54,
      9,
    );
  };
}

function repeat(move, times) {
  const began = performance.now();
  for (let left = times; left > 0; left--) move();
  return performance.now() - began;
}

function heapMegabytes() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

// The long game warms up the compiler. Then it takes turns with new games.
const old = player();
repeat(old, 10_000);
const heapThen = heapMegabytes();
const ratios = Array.from({ length: 101 }, () => {
  const young = player();
  repeat(young, 6);
  return repeat(old, 6) / repeat(young, 6);
});
report('a command at move 10,000 against move 10', median(ratios), '×', { atMost: 1.5 });
repeat(old, 20_000 - 101 * 6);
report('heap growth from move 10,000 to move 30,000', heapMegabytes() - heapThen, ' MB', {
  atMost: 1,
});
old();

const [small, large] = [files(1000), files(10_000)];
const loading = await race({ small: () => newGame(...small), large: () => newGame(...large) }, 31);
report('loading 10,000 rooms against 1,000', loading.large / loading.small, '×', { atMost: 15 });

const explorer = newGame(...large);
const heapBefore = heapMegabytes();
// The autosave is left out here, because writing 10,000 rooms after every move would take minutes.
let session = explorer.snapshot().state;
for (const text of movesThroughMap(1998).trim().split('\n'))
  session = source.reduceSession(session, { type: 'line', text }).state;
report('heap for a full undo history in 10,000 rooms', heapMegabytes() - heapBefore, ' MB', {
  atMost: 20,
});
if (session.timeline.present.roomsSeen !== 1999) throw new Error('The walk was cut short');

// The worst case for the parser: 10,000 items in one room, all found, so that each is a candidate.
const pile = Array.from({ length: 10_000 }, (_, at) => `Trinket ${at}~A trinket.~1`);
const hoard = newGame(
  Buffer.from('1~Vault~False~0,0,0,0~Faded tapestries hang here.'),
  Buffer.from([...pile, 'Storm Lantern~It is lit.~1'].join('\n')),
);
hoard.dispatch({ type: 'line', text: 'explore' });
const inHoard = hoard.snapshot().state;
const wordings = {
  'a full name': ['pickup Storm Lantern', /You pick up/],
  'filler and a synonym': ['please grab the lantern', /You pick up/],
  // So large a pile has no undo, so the parser asks first.
  'two typos': ['tkae lantren', /Did you mean "pickup Storm Lantern"/],
  'a noun from the prose': ['take the tapestry', /isn't important/],
  'a word that fits every item': ['take trinket', /Which do you mean/],
  'unknown words': ['frobnicate the purple giraffe', /not a command/],
};
for (const [name, [text, expected]] of Object.entries(wordings)) {
  const understand = () => {
    const { messages } = source.reduceSession(inHoard, { type: 'line', text });
    if (!expected.test(messages.at(-1).text)) throw new Error(`"${text}" was misunderstood`);
  };
  const times = Array.from({ length: 11 }, () => repeat(understand, 1));
  report(`a line among 10,000 items: ${name}`, median(times), ' ms', { atMost: 100 });
}

function worldFolder(name, texts) {
  const place = join(folder, name);
  mkdirSync(place);
  texts.forEach((text, index) =>
    writeFileSync(join(place, `Starting${['Map', 'Items', 'Story'][index]}.txt`), text),
  );
  return place;
}

/** Returns a function that checks a world, and throws if the verdict is not the expected one. */
const checker = (checkFolder, place, finishable) => () => {
  const check = checkFolder(place);
  if (check.finishable !== finishable || check.problems.length > 0)
    throw new Error(`${place} was misjudged`);
};

const release = await importCommit('1a6cf4c', 'host/files/check-world');
const corridor = lockedWorldOf(1000, 100);
// In rows of a hundred: each lock is one of ten doors in a wall, whose keys all lie before it.
const doors = Array.from({ length: 100 }, (_, at) => ({
  at,
  room: (at % 10) * 100 + 9 * (1 + Math.floor(at / 10)),
}));
const grid = [
  mapOf(1000),
  doors.map(({ at, room }) => `Key ${at}~A key.~${room - 2}`).join('\n'),
  [
    ...doors.map(({ at, room }) => `lock~${room}~east~has Key ${at}~It is locked.`),
    'end~in 1000~Out.',
  ].join('\n'),
];
for (const [name, texts] of Object.entries({ corridor, grid })) {
  const place = worldFolder(name, texts);
  const times = await race(
    {
      bare: checker(source.checkWorldFolder, worldFolder(`bare ${name}`, texts.slice(0, 2)), null),
      story: checker(source.checkWorldFolder, place, true),
      release: checker((at) => release.checkWorld({ place: at }), place, true),
    },
    101,
  );
  report(`check of a ${name} with 100 locks against no story`, times.story / times.bare, '×', {
    atMost: 10,
  });
  report('  against commit 1a6cf4c', times.story / times.release, '×', { atMost: 1.2 });
}

const stories = readdirSync(here('../../fixtures/worlds'))
  .map((name) => here(`../../fixtures/worlds/${name}`))
  .filter((place) => existsSync(join(place, 'StartingStory.txt')));
for (const place of stories) checker(source.checkWorldFolder, place, true)();
const proving = await race(
  {
    check: () => run(process.execPath, [program, 'check', ...stories]),
    simulate: () => run(process.execPath, [program, 'simulate', '--runs', '20000000']),
  },
  7,
);
report(
  'proving the built-in stories against 20 million simulations',
  proving.check / proving.simulate,
  '×',
  { atMost: 1 },
);

/**
 * The longest that a key would have waited while a hint was looked for. The clock also counts other
 * programs, and processor time also counts V8's own threads, so the lesser of the two is taken.
 */
async function longestSlice(game) {
  let [hint, longest] = [undefined, 0];
  source.runInSlices(source.findHint(game), (found) => (hint = found));
  while (!hint) {
    const [began, usedBefore] = [performance.now(), process.cpuUsage()];
    await new Promise(setImmediate);
    const { user, system } = process.cpuUsage(usedBefore);
    longest = Math.max(longest, Math.min(performance.now() - began, (user + system) / 1000));
  }
  if (!('room' in hint)) throw new Error(`There was no hint in ${game.title}: ${hint.kind}`);
  return longest;
}

/** The median of three tries, so that a moment in which the machine was busy does not count. */
const steadySlice = async (game) =>
  median([await longestSlice(game), await longestSlice(game), await longestSlice(game)]);

const slices = [];
for (const place of stories) {
  const world = source.loadWorld({ place }).value;
  let game = source.startGame(world, 'bench', '1').state;
  for (const text of source.walkthrough(world, '1')) {
    slices.push(await steadySlice(game));
    game = source.reduceGame(game, { type: 'line', text }).state;
  }
}
report('longest slice of a hint, all through the built-in stories', Math.max(...slices), ' ms', {
  atMost: 16,
});
const largest = source.loadWorld({ place: worldFolder('largest', lockedWorldOf(10_000, 1000)) });
const inLargest = await steadySlice(source.startGame(largest.value, 'bench', '1').state);
report('  in 10,000 rooms with 1,000 locks', inLargest, ' ms', { atMost: 50 });
