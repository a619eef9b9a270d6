import { expect, test } from 'vitest';
import { namesOf } from '@/features/adventure/model/game';
import { openQuestionOf } from '@/features/adventure/model/session/menus';
import { coast, lighthouse, playing, quiet, worldFrom } from '../../support/worlds';

const map = '1~Front Porch~False~0,3,2,0~a\n2~Great Hall~False~1,0,0,0~b\n3~N Wing~False~0,0,0,1~c';
const things = [
  'Storm Lantern',
  'Iron Key',
  'Iron Key Ring',
  'Brass Key',
  'St. Elmo and Co',
  'Keeper’s Log – Two',
  'The Hat',
];
const start = (names = things, puzzles = '', story = '') =>
  playing(
    worldFrom(map, names.map((name) => `${name}~About ${name}.~1`).join('\n'), puzzles, story),
  );

test.each([
  ['take lantern', ['Storm Lantern']],
  ['TAKE THE lantern storm', ['Storm Lantern']],
  ['take the iron key', ['Iron Key']],
  ['take a hat.', ['The Hat']],
  ['pick the ring up', ['Iron Key Ring']],
  ['take st. elmo and co', ['St. Elmo and Co']],
  ['take St. Elmo and Co and brass. take hat', ['St. Elmo and Co', 'Brass Key', 'The Hat']],
  ['take st. elmo', ['St. Elmo and Co']],
  ["take keeper's log - two", ['Keeper’s Log – Two']],
  ['take keeper', ['Keeper’s Log – Two']],
  ['take lantern, ring, and hat', ['Storm Lantern', 'Iron Key Ring', 'The Hat']],
  ['take iron key, ring', ['Iron Key', 'Iron Key Ring']],
  ['take hat and ring then put it down', ['The Hat']],
  ['take hat and drop it and take ring', ['Iron Key Ring']],
  ['take all', things],
  ['take everything; put down brass and iron key', things.filter((name) => !name.endsWith('Key'))],
  ['take all. drop all', []],
  ['take sword and hat', []],
  ['take lant', ['Storm Lantern']],
  ['take la', []],
  ['take all except hat', things.slice(0, -1)],
  ['take everything but the sword', []],
  [
    'take all but brass, ring and hat then drop lantern',
    ['Iron Key', 'St. Elmo and Co', 'Keeper’s Log – Two'],
  ],
  ['take all. drop all except the hat', ['The Hat']],
  ['take hat and ring. drop them', []],
  ['take hat from the porch', ['The Hat']],
])('"%s" leaves the player with %j', (line, names) => {
  const player = start();
  player.type(line);
  expect(namesOf(player.game.inventory)).toEqual(names);
});

test.each(['All', 'It', 'The', 'Up', 'Then', 'N. E', 'Rock and Roll'])(
  'an item called "%s" is taken, read and dropped alone',
  (name) => {
    const player = start([name, 'Rock', 'Roll']);
    expect(
      [`pickup ${name}`, `read ${name}`, `drop ${name}`].map((line) => player.type(line)),
    ).toEqual([`You pick up: ${name}.`, `About ${name}.`, `You drop: ${name}.`]);
  },
);

test('take all explores first, and is one step of undo', () => {
  const player = start(['A', 'B']);
  expect([player.type('take all'), player.type('undo', 'i')]).toEqual([
    'You find: A, B.\nYou pick up: A, B.',
    'You carry nothing.',
  ]);
});

test('a line runs a thousand commands at most, and take all takes no heap', () => {
  const player = start(Array(5001).fill('Pebble'));
  expect([player.type('e. w. '.repeat(20_000)).split('\n').at(-1), player.game.moves]).toEqual([
    'The rest of the line was left undone.',
    1000,
  ]);
  expect(player.type('take all')).toMatch(/too much here/);
});

test('if several things fit it asks which, and goes on with the line once told', () => {
  const player = start();
  const question = 'Which do you mean: (1) Iron Key, (2) Iron Key Ring or (3) Brass Key?';
  player.type('explore');
  expect([player.type('take key and hat'), openQuestionOf(player.session)]).toEqual([
    question,
    question,
  ]);
  expect(player.type('iron')).toBe('Which do you mean: (1) Iron Key or (2) Iron Key Ring?');
  expect([player.type('the ring one'), openQuestionOf(player.session)]).toEqual([
    'You pick up: Iron Key Ring.\nYou pick up: The Hat.',
    undefined,
  ]);
});

test('a line that is no answer is a command, and a required command is never an answer', () => {
  const player = start(['N Key', 'S Key']);
  expect(player.type('take key', 'i')).toBe('You carry nothing.');
  expect([player.type('take key', 'n').split('\n')[0], player.game.inventory]).toEqual([
    'N Wing',
    [],
  ]);
});

test('go takes a direction before a word of a name', () => {
  const player = start();
  const roomAfter = (line) => (player.type(line), player.room);
  expect(
    ['n.s.e', 'go to the porch', 'go hall', 'go n', 'go back to porch and go north'].map(roomAfter),
  ).toEqual(['Great Hall', 'Front Porch', 'Great Hall', 'Great Hall', 'N Wing']);
});

test('commands in a row stop at a refusal or a puzzle, and are autosaved once', () => {
  const player = start(things, 'P~Q~e. w~3', 'place~P~Great Hall');
  expect(player.type('n. n. s')).toMatch(
    /no exit to the north\.\nThe rest of the line was left undone\.$/,
  );
  expect(player.type('south then east then west')).toMatch(/3 attempts left.*left undone/s);
  expect(player.effects).toEqual([
    { type: 'autosave', game: { ...player.game, recap: player.session.recap } },
  ]);
  expect(player.type('e. w')).toMatch(/^Correct/);
});

test('again repeats the last command, and it needs a thing named', () => {
  const player = playing(quiet(coast()));
  expect([player.type('g'), player.type('take it')]).toEqual([
    'There is no command to repeat.',
    expect.stringMatching(/Name the thing first/),
  ]);
  player.type('e', 'take it', 'again', 's. g');
  expect(player.room).toBe('Shipwreck Beach');
});

test('quotes and dashes of any kind match in answers', () => {
  const player = start(things, 'P~Q~“it’s” – so~1', 'place~P~1');
  expect(player.type('"it\'s" - so')).toMatch(/^Correct/);
});

test.each([
  ['strike the matches', 'Nothing comes of that.'],
  ['straddle bench', 'Try "examine Bench"'],
  ['drpo matches', '(drop matches)\nYou drop: Matches.'],
  ['look around', 'A bench faces'],
  ['x dark tower', 'nothing more about "dark tower"'],
  ['x giraffe', 'not carrying'],
  ['up', 'There is no way up from here.'],
  ['out', 'type one of the exits'],
])('"%s" is answered with %s', (line, hint) =>
  expect(playing(lighthouse()).type('n', line)).toContain(hint),
);

test('a click acts as its command would, and a puzzle turns it away', () => {
  const player = start(things, 'P~Q~a~3', 'place~P~Great Hall');
  player.type('n');
  expect(player.act({ type: 'goTo', room: 0 })).toMatch(/^Front Porch/);
  expect(player.act({ type: 'pickUp', name: 'Iron Key' })).toBe('You pick up: Iron Key.');
  expect([player.type('x it'), player.act({ type: 'inspect', name: 'Iron Key' })]).toEqual([
    'About Iron Key.',
    'About Iron Key.',
  ]);
  player.type('e');
  const { game } = player;
  expect([player.act({ type: 'goTo', room: 0 }), player.game === game]).toEqual([
    'Answer the puzzle first.',
    true,
  ]);
});

test.each(['use key', 'use key on door', 'open the door', 'unlock door with key'])(
  '"%s" at a lock that only wants the key carried tells the way',
  (line) => {
    const player = start(['Brass Key'], '', 'lock~1~east~has Brass Key~The door is locked.');
    expect(player.type('open door')).not.toContain('way east');
    expect(player.type('take key', line)).toContain('The way east is open while you carry');
  },
);

test('no way is called open while a second lock shuts it', () => {
  const locks = 'lock~1~east~has Brass Key~The door is locked.\nlock~1~east~has Hat~Hats only.';
  const player = start(['Brass Key', 'Hat'], '', locks);
  expect(player.type('take key', 'use key')).toBe('You find no use for "Brass Key" here.');
  expect(player.type('take hat', 'push door')).toBe(
    'You push, and nothing happens. To go through, type one of the exits.',
  );
});

test.each([
  ['take my hat', 'You pick up: The Hat.'],
  ['take his hat', 'You pick up: The Hat.'],
  ['knock for the butler', 'Rat-tat.'],
  ['enter the house', 'You can go north or east.'],
  ['go to the cellar', 'type one of the exits'],
  ['the butler', '"the" is not a command. Type help'],
])('"%s" gets %s', (line, reply) => {
  const story = 'on~knock~~~Rat-tat.\non~enter~in Great Hall~~In.';
  expect(start(things, '', story).type(line)).toContain(reply);
});
