import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { namesOf } from '@/features/adventure/model/game';
import { cli } from '../../support/cli';
import { scratch } from '../../support/files';
import { playing, worldFrom } from '../../support/worlds';

const map = `1~Hall~False~0,3,2,0~Faded tapestries hang here. It smells of wax.@A low door leads north.
2~Kitchen~False~1,0,0,0~Pans.
3~Back Yard~False~0,0,0,1~Mud.`;
const items = `Fish~A silver herring.~1
Veil~Lace.~1
Iron Key~Heavy.~1
Brass Key~Light.~1
Café Menu~Soup.~1
Ruby~Red.~3`;
const story = `scenery~Hall~Gran~She is knitting.
on~talk to [Gran]~~~Hello, dear.
on~put on [Veil]~has Veil~set veiled~You are veiled.
alias~Gran~doorkeeper
on~go on~~set begun~You go on.
on~snatch [Café Menu]~~~The story comes first.
use~Fish~Hall~The cat is fed.
end~has Ruby~Rich.`;
const world = worldFrom(map, items, '', story);

/** Types the lines, which are separated by ">", and returns the last reply. */
const replyTo = (lines: string, player = playing(world)) => player.type(...lines.split(' > '));

describe.each([
  [
    'pickup Fish',
    'grab fish|please take fish|can I pick the fish up?|collect the silver fish|take fish, please|I want to carefully get that fish!|go and get the fish|take > fish|take fishes|take foo > oops fish',
  ],
  ['pickup Café Menu', 'take cafe menu'],
  ['pickup Brass Key', 'take key > 2|take key > the second one|take keys > brass|take > key > 2'],
  [
    'inspect Fish',
    'study fish|check out the fish|what is this fish?|take a look at the fish|look fish',
  ],
  [
    'east',
    "i want to go east|let's head east|walk to the east|eastward|enter the kitchen|go > east",
  ],
  ['north', 'go through the door|take the north door|run north quickly'],
  ['look', 'where am I?|look around the room|describe room'],
  ['inventory', 'inv|items|what do I have|check my pockets'],
  [
    'talk to Gran',
    'hello|gran, hello|Hi, Gran!|ask gran about the cat|say hi to gran|chat|ask about the cat',
  ],
  ['put on Veil', 'wear veil|put the veil on'],
])('%s', (command, wordings) => {
  test.each(wordings.split('|'))('may be typed as "%s"', (lines) =>
    expect(replyTo(lines)).toBe(replyTo(command)),
  );
});

test.each([
  ['take veil > put veil on floor', /^You drop: Veil/],
  ['take fish > grab fish', /have that already/],
  ['take fish > leave the fish here', /^You drop: Fish/],
  ['take all items', /You pick up: Fish, Veil/],
  ['take key > both', /Iron Key\.\nYou pick up: Brass Key/],
  ['x key > both > again', /^Light\.$/m],
  ['snatch menu', /story comes first/],
  ['use fish', /^You pick up: Fish\.\nThe cat is fed/],
  ['tkae fsih', /^\(take fish\)\nYou pick up: Fish/],
  ['e > walk out', /^Hall/],
  ['e > leave the kitchen', /^Hall/],
  ['n > s > e > w > back', /^Kitchen/],
  ['e > where is the veil', /^"Veil" is in Hall/],
  ['look', /You can see: Fish, Veil, Iron Key/],
  ['n > take rubby > yes', /Rich/],
])('"%s" gets %s', (lines, reply) => expect(replyTo(lines)).toMatch(reply));

test.each([
  ['walk out', /Which way\? You can go north or east/],
  ['go in', /^Which way/],
  ['go back', /nowhere to go back to/],
  ['x door', /^An exit leads north/],
  ['exits', /^You can go north or east/],
  ['where is the ruby', /do not know where "ruby" is/],
  ['take rubby', /no "rubby" here/],
  ['take tapestry', /isn't important/],
  ['x tapestries', /isn't important/],
  ['smell', /^It smells of wax/],
  ['x me', /much as usual/],
  ['take', /^Take what\?/],
  ['qiut', /^Did you mean "quit"\?/],
  ['take dish', /^Did you mean "pickup Fish"\?/],
  ['take dish > n', /^You do nothing/],
  ["don't take the fish", /^You do nothing/],
  ['frobnicate gran', /^"frobnicate" is not a command\. Try/],
  ['n > take rubby', /^Did you mean "pickup Ruby"\?/],
  ...['smell', 'kiss', 'show', 'break', 'study', 'wibble'].map((verb) => [
    `take fish > ${verb} fish`,
    /^(?!The cat)/,
  ]),
])('"%s" gets %s, and changes nothing', (lines, reply) => {
  const player = playing(world);
  const [last, ...earlier] = lines.split(' > ').reverse();
  player.type(...earlier.reverse());
  const { game } = player;
  expect(player.type(last)).toMatch(reply);
  expect([player.game === game, player.effects]).toEqual([true, []]);
});

describe('in a theatre', () => {
  const theatre = worldFrom(
    `1~Lobby~False~0,3,2,0~The auditorium is north, and the green room is east.@A statue stands by the north wall.
3~Stalls~False~0,0,0,1~Seats.
2~Green Room~False~1,0,0,0~Beige.`,
    'Coin~Gold.~1\nHat~Felt.~1',
    '',
    `scenery~Lobby~Statue~Marble.
scenery~Lobby~Hatch~Shut.
alias~Hatch~boiler room
on~enter [Hatch]~~set stuck~You get stuck.
on~talk to [Statue]~~~It nods.
on~put [Coin] in [Statue]~has Coin~remove Coin~It clinks.
end~stuck & has Hat~Done.`,
  );
  const replyIn = (lines: string) => replyTo(lines, playing(theatre));

  test.each([
    ['enter green room', 'east'],
    ['go into the auditorium', 'north'],
    ['take both', 'take coin and hat'],
    ['take coin & hat', 'take coin and hat'],
    ['take take the darn coin', 'take coin'],
    ['lift coin', 'take coin'],
    ['take hat > put the hat back', 'take hat > drop hat'],
    ['take coin > use coin as a token', 'take coin > use coin'],
    ['speakto statue', 'talk to statue'],
    ['what do you want?', 'talk to statue'],
    ["what's wrong with the hatch", 'x hatch'],
    ['look at my left hand', 'x me'],
    ['e > go outdoors', 'e > w'],
  ])('"%s" means "%s"', (lines, usual) => expect(replyIn(lines)).toBe(replyIn(usual)));

  test.each([
    ['go to the statue', /^"Statue" is here/],
    ['move closer to the statue', /^"Statue" is here/],
    ['enter the grean room', /^\(enter green room\)\nGreen Room/],
    ['e > lobby', /^Did you mean "go Lobby"/],
    ['take coin > attach coin to statue', /^Did you mean "put Coin in Statue"/],
    ['open gate', /no "gate" here\. You can go north or east/],
    ['shut my eyes', /^You find no way to close that\.$/],
    ['look outside', /^You can go north or east/],
    ['lay on the statue', /^Nothing comes of that/],
    ['hmm', /^You think it over/],
    ['scream', /^You make a noise/],
    ['lay down', /^Nothing comes of that/],
  ])('"%s" gets %s', (lines, reply) => expect(replyIn(lines)).toMatch(reply));
});

describe('where a misreading would do harm', () => {
  const cellar = worldFrom(
    '1~Hall~False~0,2,0,0~Bare.\n2~Cellar~False~0,0,0,0~Damp.',
    'Poison~Green.~1\nIdol~Cursed.~1\nLamp~Lit.~1\nOld Key~Rusty.~1',
    '',
    `scenery~Hall~Gran~Old.
scenery~Hall~Knot~Tight.
on~talk to [Gran]~~~Hello.
on~untie [Knot]~~set untied~It comes loose.
on~drink [Poison]~has Poison~set poisoned~You drink.
on~extinguish [Lamp]~~~It goes out.
dark~Cellar~not has Lamp~Black.
lose~poisoned~Dead.
lose~has Idol~Cursed.
end~untied & in Cellar~Free.`,
  );

  test.each([
    ['take lamp > undo the knot', /^It comes loose/],
    ['take lamp > undo my last move', /^Undone/],
    ['take poison > use poison on gran', /^You find no use/],
    ['use idol', /Pick it up first/],
    ['take poison > what if I drink the poison', /^Did you mean "drink Poison"/],
    ['leave the idol alone', /^You do nothing/],
    ['put the lamp out', /^It goes out/],
    ['take all of the keys', /^You pick up: Old Key\.$/],
    ['go to cellar > drop ruby', /too dark to see anything here\.$/],
    ['take lamp > turn the lamp left', /^Nothing comes of that/],
    ['damn gran', /frustrating/],
  ])('"%s" gets %s', (lines, reply) => expect(replyTo(lines, playing(cellar))).toMatch(reply));
});

test('without a story, items stay unseen until explored, and must be carried to be inspected', () => {
  const player = playing(worldFrom(map, items));
  expect(
    ['look', 'x fish', 'take fsih', 'where is fish'].map((line) => player.type(line)).join(),
  ).not.toContain('Fish');
  expect(player.type('take key')).toMatch(/^You find: .*\nWhich do you mean/);
  expect(player.type('x fish')).toMatch(/Pick it up first/);
  expect(namesOf(player.game.inventory)).toEqual([]);
});

describe('in a puzzle', () => {
  const asked = (puzzle: string) =>
    playing(worldFrom(map, '', puzzle, `place~${puzzle.split('~')[0]}~1`));

  test.each(['help', 'hint', 'look', 'inventory', 'quit', 'give me a hint'])(
    '"%s" costs nothing',
    (line) => {
      const player = asked('P~Q~crumble~1');
      expect([player.type(line), player.game.moves]).toEqual([
        expect.not.stringMatching(/Wrong/),
        0,
      ]);
    },
  );

  test.each([
    ['crumble', 'crumble!', /^Correct/],
    ['crumble', 'Is it "crumble"?', /^Correct/],
    ['help', 'help', /^Correct/],
    ['5', '-5', /^Wrong/],
    ['5', '.5', /^Wrong/],
  ])('with the answer %s, %j gets %s', (answer, line, reply) =>
    expect(asked(`P~Q~${answer}~1`).type(line)).toMatch(reply),
  );

  test.each(['explore', 'take all', 'read the sign', 'go back'])(
    '"%s" costs no attempt in a story, and is an answer without one',
    (line) => {
      expect(asked('P~Q~crumble~1').type(line)).toMatch(/^Answer the puzzle first/);
      const plain = playing(worldFrom('1~Hall~False~0,0,0,0~Bare.', '', 'P~Q~crumble~1'));
      expect(plain.type(line)).toMatch(/^Wrong/);
    },
  );

  test('an answer may look like an action', () =>
    expect(asked('P~Q~take five~1').type('take five')).toMatch(/^Correct/));

  test('a title that is the answer is not shown', () => {
    expect(asked('The Echo~Q~echo~1').type('look')).not.toMatch(/echo/i);
    expect(asked('The Cliff~Q~echo~1').type('look')).toContain('Puzzle: The Cliff');
  });
});

test('transcript writes the commands and replies of this game', () => {
  const folder = scratch();
  cli(['adventure', 'mousehold'], {
    input: '1\njump\nrestart\ngrab candle\ntranscript\n',
    folder,
  });
  const text = readFileSync(join(folder, 'transcript.txt'), 'utf8');
  expect(text).toMatch(/The Nest\n.*\n\n> grab candle\nYou pick up: Birthday Candle\.\n/s);
  expect(text).not.toContain('jump');
});
