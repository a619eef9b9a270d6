import { describe, expect, test } from 'vitest';
import { readMap } from '@/features/adventure/model/files/read-map';
import { readPuzzles } from '@/features/adventure/model/files/read-puzzles';
import { completions } from '@/features/adventure/model/language/completions';
import { canUndo, promptFor } from '@/features/adventure/model/session/menus';
import { endSummaryOf } from '@/features/adventure/model/story/ending';
import { readStory } from '@/features/adventure/model/story/read-story';
import { writeStory } from '@/features/adventure/model/story/write-story';
import { matching, sourceOf, told, valueOf } from '../../support/files';
import { atMenu, coast, lighthouse, playing, worldFrom } from '../../support/worlds';

const row = '1~A~False~0,0,2,0~a\n2~B~False~1,0,3,0~b\n3~C~False~2,0,0,0~c';
const withStory = (story: string, puzzles = '') =>
  worldFrom(row, 'Key~k~1\nSalt & Pepper~s~2', puzzles, story);
const toLamp = ['n', 'w', '1912', 'take all', 'e', 'n'];

describe('the lighthouse', () => {
  test('opens with its title and intro, in its start room, with what is carried', () => {
    const player = atMenu(lighthouse());
    expect(player.type('1')).toMatch(
      /\nThe Dark Lighthouse\nA ship is due at midnight\.\nThe light is out\.\nJetty\n/,
    );
    expect([player.game.title, player.type('i'), player.type('explore')]).toEqual([
      'The Dark Lighthouse',
      'You carry: Matches.',
      'You find nothing here.',
    ]);
  });

  test('has scenery that is inspected and not taken', () => {
    const player = playing(lighthouse());
    expect(
      ['n', 'x bench', 'take bench', 'explore'].map((line) => player.type(line)).slice(1),
    ).toEqual(matching(/reads 1912/, /stays here/, /You can inspect: Bench/));
    expect(player.type('s', 'x bench')).toMatch(/not carrying/);
  });

  test('gives hints in order at no cost, and takes the other answer', () => {
    const player = playing(lighthouse());
    expect(player.type('n', 'w')).toMatch(
      /nothing to type hint, look, inventory, help, \/leave or \/mm/,
    );
    expect(
      ['/hint', '/HINT', '/hint', '/help', '1900', 'Nineteen  Twelve'].map((line) =>
        player.type(line),
      ),
    ).toEqual(
      matching(
        /^Hint 1 of 2: Someone/,
        /^Hint 2 of 2: Inspect/,
        /Hint 1.*Hint 2.*no more/s,
        /^n \(north\)/,
        /^Wrong\. 2 attempts/,
        /^Correct.*You find: Iron Key, Oil Can/s,
      ),
    );
  });

  test('hides the key from every command until the puzzle is solved', () => {
    const player = playing(lighthouse());
    player.type('n', 'w', 'a', 'b', 'c');
    const replies = ['explore', 'take key', 'take iron ky', 'map', 'take all'].map((line) =>
      player.type(line),
    );
    expect([...replies, ...completions(player.game, 'take ')].join()).not.toMatch(/Iron Key/);
    expect(player.type('take Iron Key')).toMatch(/There is no/);
  });

  test('has a lock that the map marks once met, that go keeps to, and that shuts again', () => {
    const player = playing(lighthouse());
    expect(player.type('n', 'map')).not.toMatch(/locked/);
    expect([player.type('n'), player.type('map')]).toEqual(
      matching(/^The tower door is locked\.$/, /north locked/),
    );
    expect(player.type(...toLamp.slice(1), 'map')).not.toMatch(/locked/);
    expect(player.type('s', 'drop key', 'go lamp')).toMatch(/no way there/);
  });

  test('ends with its text and a count, takes no more moves, and can be undone', () => {
    const player = playing(lighthouse());
    expect(player.type('use matches')).toMatch(/no use for "Matches" here/);
    player.type(...toLamp, 'use oil');
    const before = player.session;
    expect(player.type('use matches')).toMatch(
      /ready by the wick\.\nThe beam.*\nThe End\nIn 8 moves you have seen 4 of 4 rooms, found 3 of 3 items and solved 1 of 1 puzzle\.$/,
    );
    expect(promptFor(player.session, before)).toEqual(matching(/undo.*restart.*mm/));
    expect(endSummaryOf(player.game)).toMatchObject({ moves: 8, text: matching(/horn answers/) });
    expect([player.type('s'), player.room]).toEqual([
      expect.stringMatching(/story is over/),
      'Lamp Room',
    ]);
    player.type('undo');
    expect(endSummaryOf(player.game)).toBeUndefined();
  });
});

test('an item stays found once its condition has held', () => {
  const player = playing(withStory('hide~Key~in C'));
  expect([player.type('take all'), player.type('e. e. w. w. take key')]).toEqual(
    matching(/nothing here/, /You pick up: Key/),
  );
});

test('go stops at an ending on its way, and the first ending listed wins', () => {
  const player = playing(
    withStory('end~in B & has Key~First.\nend~has Key & in B~Second.\nstart~C'),
  );
  expect(player.type('w. w. take key. go c')).toMatch(/stops you.*First\.\nThe End \(1 of 2\)/s);
  expect(player.room).toBe('B');
});

test('an ending by an answer offers no undo, and an answer beats a puzzle command', () => {
  const player = playing(withStory('place~P~A\nend~solved P~Done.', 'P~Q~/help~1'));
  expect([player.type('/help'), canUndo(player.session)]).toEqual([
    expect.stringMatching(/Done/),
    false,
  ]);
});

test('placed puzzles stay put, and the others fall in the rooms left', () => {
  const world = withStory('place~P~B', 'P~Q~a~1\nR~Q~a~1');
  const layouts = Array.from({ length: 20 }, (_, seed) =>
    playing(world, `${seed}`)
      .game.places.flat()
      .map(({ puzzle }) => puzzle?.name ?? '-')
      .join(''),
  );
  expect(new Set(layouts)).toEqual(new Set(['RP-', '-PR']));
});

test('a world with no ending says once that all is seen and solved', () => {
  const player = playing(withStory('place~P~C', 'P~Q~a~1'));
  expect(
    ['e', 'e', 'a', 'w', 'e'].map((line) =>
      /seen every room and solved every puzzle/.test(player.type(line)),
    ),
  ).toEqual([false, false, true, false, false]);
});

test('a story with no random puzzle of its own leaves the places of a seed alone', () => {
  const placesIn = (world) =>
    playing(world, '42')
      .game.places.flat()
      .map(({ puzzle }) => puzzle?.name);
  const story = valueOf(readStory(sourceOf('title~T\nend~in 9~E'), coast())).story;
  expect(placesIn({ ...coast(), story })).toEqual(placesIn(coast()));
});

describe('the story file', () => {
  const cast = worldFrom(
    `${row}\n4~c~False~0,0,0,0~d`,
    'Key~k~1\nSalt & Pepper~s~2\nTwin~t~1\ntwin~t~1',
    'P~Q~a~1\nR~Q~a~1',
  );
  const read = (text: string) => readStory(sourceOf(text), cast, { advice: true });

  test.each([
    ['END ~ HAS salt & pepper&In b ~ One.@ Two. ~', 'end~has Salt & Pepper & in 2~One.@Two.'],
    ['My Story\n# a~comment\nlock~a~E~solved p~No.', 'lock~1~east~solved P~No.'],
    ['kind~a~b\ntitle~T~start~3', 'title~T\nstart~3'],
    ['answer~P~north', 'answer~P~north'],
    ['title,"A, B",,\nuse,Key,1,Click.', 'title~A, B\nuse~Key~1~Click.'],
    ['# Nothing yet.', ''],
    ['on~ask about key~~~T', 'on~ask about key~~~T'],
    [
      'lock~a~U~NOT Open~No.\nexit~a~Up~b~One-Way\non~Take [key]~~SET open~T',
      'exit~1~up~2~one way\non~pickup [Key]~~set open~T\nlock~1~up~not open~No.',
    ],
    [
      'on~go N|l~has salt & pepper & f~gain salt & pepper&set f~T',
      'on~north | look~has Salt & Pepper & f~gain Salt & Pepper & set f~T',
    ],
    ['exit~A~ne~B~lose~in B~L~end~in A~E', 'exit~1~northeast~2\nlose~in 2~L\nend~in 1~E'],
    [
      'describe~b~in A~T\ndescribe~2~in A~U\nscenery~A~B~s',
      'scenery~1~B~s\ndescribe~[B]~in 1~T\ndescribe~2~in 1~U',
    ],
  ])('reads %j', (text, written) =>
    expect(writeStory(valueOf(read(text)).story, cast.rooms).join('\n')).toBe(written),
  );

  test.each([
    ['lcok~A~east~has Key~No.', /^1:1 error "lcok" is not a kind of record\. Did you mean "lock"/],
    ['carry~Kye', /^1:7 error there is no item "Kye"\. Did you mean "Key"/],
    ['carry~Twin', /two items are called "Twin"/],
    ['start~C', /two rooms are called "C"; give its number/],
    ['start~9', /no room "9"/],
    ['lock~A~west~has Key~No.', /^1:8 error "A" has no west exit/],
    ['lock~A~up~has Key~No.', /"A" has no up exit/],
    ['lock~A~eats~has Key~No.', /^1:8 .*Did you mean "east"/],
    ['exit~A~upp~B', /^1:8 .*Did you mean "up"/],
    ['exit~A~north~B', /belongs in the map file/],
    ['exit~A~up~B~one wya', /^1:13 .*Did you mean "one way"/],
    ['exit~A~up~B\nexit~3~up~B', /^2:1 error "B" has an exit down already, on line 1/],
    [
      'on~knock~~set door open~T\nend~has Key & dor open~E',
      /^2:15 error no record sets the flag "dor open"\. Did you mean "door open"/,
    ],
    ['on~knock~~clear shut~T', /^1:17 error no record sets the flag "shut"/],
    ['on~knock~~gian Key~T', /^1:11 .*Did you mean "gain"/],
    ['on~knock~~set in trouble~T', /a flag cannot start with/],
    ['on~knock~~go Z~T', /no room "Z"/],
    ['on~take the key~~~T', /^1:4 error "key" is a thing, so write it in brackets: pickup \[key\]/],
    ['on~turn [Key]~~~T\non~turn key~~~U', /^2:4 error .*also written "turn \[Key\]"/],
    ['on~knock~hsa Key~~T', /^1:10 .*Did you mean "has"/],
    [
      'on~wave | turn [Kye]~~~T',
      /^1:17 error there is no item or scenery "Kye"\. Did you mean "Key"/,
    ],
    ['on~turn [Key~~~T', /bracket.*no partner/],
    ['on~[Key]~~~T', /starts with a verb/],
    ['on~mix [Key] [Key] [Key]~~~T', /2 things at most/],
    ['on~undo~~~T', /one of the game's own commands/],
    ['on~knock~T', /missing; expected the text.*on~PHRASES/],
    [`on~${'a|'.repeat(501)}~~~T`, /limit of 500 parts/],
    [`on~${'a'.repeat(401)}~~~T`, /limit of 400 characters/],
    ['describe~Keyy~in A~T', /no room, item or scenery "Keyy"\. Did you mean "Key"/],
    ['alias~Dgo~hound\nscenery~A~Dog~d', /^1:7 .*Did you mean "Dog"/],
    ['author~Me\nauthor~You', /has an author already/],
    ['end~has Key & solved Z~E', /^1:22 error there is no puzzle "Z"/],
    ['end~holding Key~E', /expected has ITEM, used ITEM/],
    ['end~has Key', /missing; expected the text.*end~CONDITION~TEXT/],
    ['intro~About ~five', /3 fields where 2 are expected/],
    ['place~P~A\nplace~R~A', /^2:1 error a room holds one puzzle.*line 1/],
    ['carry~Key\nhide~Key~in A', /^2:1 error "Key" is carried or hidden already/],
    ['answer~P~a|b', /^1:11 warning .*\|/],
    ['intro~Write to bob@example.org', /^1:19 warning .*inside a word/],
  ])('reports %j', (text, problem) => expect(told(read(text))).toEqual(matching(problem)));
});

describe('check warns of', () => {
  const adviceOn = (map: string, story?: string) =>
    told(readMap(sourceOf(map), { advice: true, story: worldFrom(map, '', '', story).story }));
  const cellar = '1~A~False~0,0,0,2~a\n2~B~False~0,0,3,0~b\n3~C~False~2,0,0,0~c';

  test('a group of rooms that is never left, unless the story ends or starts there', () => {
    expect(adviceOn(cellar)).toEqual(
      matching(/one-way/, /^2:1 warning "B" and "C" can be entered and never left/),
    );
    expect(adviceOn(cellar, 'end~in C~E')).toEqual([]);
    expect(adviceOn(cellar, 'start~C')).toEqual(
      matching(/"A" cannot be reached from "C"/, /one-way/),
    );
  });

  test('no room that stairs or a rule lead to and from', () => {
    const apart = '1~A~False~0,0,0,0~a\n2~B~False~0,0,0,0~b';
    expect(adviceOn(apart, 'exit~A~up~B')).toEqual([]);
    expect(adviceOn(apart, 'on~jump~in A~go B~T\non~jump~in B~go A~T')).toEqual([]);
    expect(adviceOn(apart, 'on~jump~in A~go B~T')).toEqual(matching(/"B" cannot be left/));
    expect(adviceOn(apart, 'on~*~in A~go B~T')).toEqual(matching(/"B" cannot be left/));
    expect(adviceOn(apart, 'on~*~~go B~T')).toEqual([]);
  });

  test('exits that are not opposite, once', () => {
    expect(adviceOn('1~A~False~0,0,2,0~a\n2~B~False~0,1,0,0~b')).toEqual(
      matching(/east exit of "A".*exit back is north, not west/),
    );
  });

  test('a record that was meant for a comment', () => {
    expect(told(readPuzzles(sourceOf('# P~Q~a~1\n#2~Q~a~1'), { advice: true }))).toEqual(
      matching(/^1:1 warning .*not as a comment/),
    );
  });

  test('an @ inside a word, and a | in an answer', () => {
    expect(adviceOn('1~A~False~0,0,0,0~One.@Two, bob@home.')).toEqual(
      matching(/^1:32 warning .*@/),
    );
    expect(told(readPuzzles(sourceOf('P~Q~yes|y~1'), { advice: true }))).toEqual(
      matching(/^1:8 warning/),
    );
  });
});
