import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { accepted, refusal } from '@/core/reading/problem';
import { runningPuzzle } from '@/features/adventure/model/game';
import { locksAndPuzzles } from '@/features/adventure/model/play/map-views';
import { readSave } from '@/features/adventure/model/saves/read-save';
import { peekSave } from '@/features/adventure/model/saves/save-header';
import { writeSave } from '@/features/adventure/model/saves/write-save';
import { frozen, matching, sourceOf, textOf, told, valueOf } from '../../support/files';
import {
  anyStoryWorld,
  atMenu,
  coast,
  lighthouse,
  playing,
  quiet,
  worldFrom,
} from '../../support/worlds';

const savedIn = (name: string) => valueOf(readSave(sourceOf(textOf(frozen(name)))));
const continuing = (game, player = atMenu(quiet(coast()))) => {
  player.act({ type: 'loaded', path: 'x', continued: { game }, problemList: accepted(0) });
  return player;
};
const anyLines = fc.array(
  fc.constantFrom(
    ...'nsew',
    'take all',
    'take x and y',
    'drop it',
    'use x',
    'use y. use z',
    'g',
    'yes',
    'a~b',
    '/hint',
    'undo',
    'redo',
    'i',
    'go r1',
    'xyzzy',
  ),
  { maxLength: 30, size: 'max' },
);

describe('commands that leave the game', () => {
  test.each([
    ['quit', [{ type: 'quit' }]],
    ['restore old', [{ type: 'load', path: 'old' }]],
    ['restart', []],
  ])('%s asks first only when moves would be lost', (line, effects) => {
    const player = playing(quiet(coast()));
    player.type(line);
    expect([player.session.mode.name, player.effects]).toEqual(['play', effects]);
    player.type('e', line);
    expect([player.session.mode.name, player.effects]).toEqual(['confirm', []]);
    expect([player.type('n'), player.session.mode.name, player.room]).toEqual([
      'The game goes on.',
      'play',
      'The Forest',
    ]);
    player.type(line, 'Y');
    expect([player.room, player.effects]).toEqual([
      line === 'restart' ? 'Coastal Town' : 'The Forest',
      effects,
    ]);
  });

  test('save returns to the game, after which nothing would be lost', () => {
    const player = playing(quiet(coast()));
    player.type('e. save St. Elmo and me');
    expect(player.effects).toMatchObject([
      { type: 'autosave' },
      { type: 'save', saveName: 'St. Elmo and me' },
    ]);
    player.act({ type: 'nameTaken', saveName: 'x' });
    player.act({ type: 'saved', path: 'x' });
    player.type('quit');
    expect(player.effects).toEqual([{ type: 'quit' }]);
  });

  test('with autosaves, Quit asks only while they fail, even at the menu', () => {
    const player = playing(quiet(coast()), '1', { autosaves: true });
    player.type('e', 'quit');
    expect(player.effects).toEqual([{ type: 'quit' }]);
    expect(player.act({ type: 'autosaved', error: 'The disk is full.' })).toMatch(
      /^Autosave failed\. The disk/,
    );
    player.type('w', 'mm', '4');
    expect(player.session).toMatchObject({
      autosaveError: 'The disk is full.',
      mode: { name: 'confirm' },
    });
    player.act({ type: 'autosaved', error: undefined });
    player.type('n', '4');
    expect(player.effects).toEqual([{ type: 'quit' }]);
  });

  test('restart of a continued game starts its own world, not that of the menu', () => {
    const player = continuing(savedIn('save-version-2.txt'));
    expect([player.type('restart'), player.type('i'), player.type('n', 'n')]).toEqual(
      matching(/A ship is due.*Jetty/s, /^You carry: Matches\.$/, /locked/),
    );
  });

  test.each(['con.1', 'NUL .x', 'COM¹', 'conin$'])('save refuses the device name %s', (name) => {
    expect(playing(quiet(coast())).type(`save ${name}`)).toMatch(/Windows keeps that name/);
  });

  test('the Continue list takes a name in its own letter case first', () => {
    const player = atMenu(coast());
    player.act({
      type: 'listed',
      saves: ['home', 'Home'].map((name) => ({
        name,
        path: `/${name}`,
        summary: '',
        time: '',
        isDamaged: false,
      })),
    });
    const pathFor = (line) => (player.type(line), player.effects[0].path);
    expect(['Home', 'home', 'HOME'].map(pathFor)).toEqual(['/Home', '/home', '/home']);
  });
});

describe('a save', () => {
  test('of version 2 opens whole, with its story, and loses no line by being saved again', () => {
    const text = textOf(frozen('save-version-2.txt'));
    const player = continuing(savedIn('save-version-2.txt'));
    expect(writeSave(player.game)).toBe(
      text
        .replace('version 2', 'version 4')
        .replace('~4~11\n', '~4~11~0\n')
        .replace('lock~1\n', 'use~1\nlock~1\n')
        .replace('end of save', '[recap]\nend of save'),
    );
    expect(peekSave(text.slice(0, 200))).toMatchObject({
      title: 'The Dark Lighthouse',
      summary: 'Lamp Room · rooms 4/4 · puzzles 1/1',
    });
    expect(player.game.plot).toEqual({
      used: ['Oil Can'],
      revealed: ['Iron Key'],
      flags: [],
      usesDone: [0],
      locksMet: [0],
      hintsGiven: [0],
      ending: undefined,
    });
    expect(player.type('use matches')).toMatch(/a horn answers/);
  });

  test('of version 3 opens whole, shows its last screens, and loses no line by being saved again', () => {
    const game = savedIn('save-version-3.txt');
    expect(writeSave(game)).toBe(
      textOf(frozen('save-version-3.txt')).replace('version 3', 'version 4'),
    );
    const player = atMenu(quiet(coast()));
    expect(
      player.act({ type: 'loaded', path: 'x', continued: { game }, problemList: accepted(0) }),
    ).toMatch(/^Continuing x\.\n.*The dog growls.*You find: Deeds\.\nLoft\nSacks/s);
    expect([player.type('d'), player.type('u. take deeds. d. s')]).toEqual(
      matching(/ladder is free/, /as the owner.*found 2 of 2 items/s),
    );
    expect(player.type('restart', 'take bone')).toBe('You pick up: Ham Bone.');
  });

  test('keeps only the last screens, and does not describe the room twice', () => {
    const player = playing(quiet(coast()));
    player.type('e. w. '.repeat(30), 'e', 'save x');
    const { game } = player.effects[0];
    expect(game.recap).toHaveLength(40);
    const told = atMenu(coast()).act({
      type: 'loaded',
      path: 'x',
      continued: { game },
      problemList: accepted(0),
    });
    expect(told.split('\n').slice(1)).toEqual(
      game.recap.filter(({ kind }) => kind !== 'echo').map(({ text }) => text),
    );
  });

  test.each([
    ['flag~dog fed', 'flag~cat fed'],
    ['~-1~True', '~-2~True'],
    ['~3~6~2', '~3~6~9'],
    ['echo~n', 'opening~n'],
  ])('of version 3 with %j turned into %j is damaged', (from, to) => {
    expect(
      told(readSave(sourceOf(textOf(frozen('save-version-3.txt')).replace(from, to)))).join(),
    ).toMatch(/damaged/);
  });

  test('of version 1 loses nothing by being saved again', () => {
    const game = savedIn('save-version-1.txt');
    expect(valueOf(readSave(sourceOf(writeSave(game))))).toEqual(game);
  });

  test.each([
    ['lock~1\n', 'lock~2\n'],
    ['used~Oil Can', 'used~Iron Key'],
    ['carry~Matches', 'carry~Torch'],
    ['start~\n', ''],
    ['seed~1', 'seed~x'],
  ])('with %j turned into %j is damaged', (from, to) => {
    expect(
      told(readSave(sourceOf(textOf(frozen('save-version-2.txt')).replace(from, to)))).join(),
    ).toMatch(/damaged/);
  });
});

test('any game in any story is saved equal, and its script plays it again', () => {
  fc.assert(
    fc.property(anyStoryWorld({ placed: false }), anyLines, (world, typed) => {
      const player = atMenu(world, '1', { seed: undefined });
      player.type('1', ...typed);
      const { game } = player;
      expect(valueOf(readSave(sourceOf(writeSave(game))))).toEqual(game);
      player.act({ type: 'script' });
      const [{ seed, lines }] = player.effects;
      const again = playing(world, seed);
      again.type(...lines);
      expect(again.game).toEqual(game);
    }),
    { numRuns: 150 },
  );
});

test('a save gives no script once its files would play differently', () => {
  const worldWith = (items: string) => worldFrom('1~A~False~0,0,0,0~a', items);
  const player = playing(worldWith('Key~k~1'));
  player.type('take key');
  expect(continuing(player.game, atMenu(worldWith('Bolt~b~1'))).type('script')).toMatch(
    /files have changed/,
  );
});

test('script refuses a game with a move that the edited files would refuse', () => {
  const worldWith = (items: string) => worldFrom('1~A~False~0,0,0,0~a', items);
  const player = playing(worldWith('Key~k~1'), '1', { isAuthor: true });
  player.type('take key', 'drop key');
  player.act({ type: 'reload', world: accepted(worldWith('Bolt~b~1')) });
  expect(player.type('script')).toMatch(/files have changed/);
});

test('a released save that counted a hint as a move can still be written as a plan', () => {
  const player = continuing(savedIn('save-version-2.txt'), atMenu(lighthouse()));
  player.act({ type: 'script' });
  expect(player.effects).toMatchObject([{ type: 'script' }]);
});

describe('in a puzzle', () => {
  const inPuzzle = () => {
    const player = playing(lighthouse());
    player.type('n', 'w');
    return player;
  };

  test.each(['/hint', '/look', '/inventory', '/help', '/mm', '/map', '/hnit'])(
    '%s costs no move and no attempt',
    (line) => {
      const player = inPuzzle();
      player.type(line);
      expect([player.game.moves, runningPuzzle(player.game).attemptsLeft]).toEqual([2, 3]);
    },
  );

  test('undo after a hint takes back the last move, and not the hint', () => {
    const player = inPuzzle();
    player.type('/hint');
    player.act({ type: 'undo' });
    expect([player.game.moves, runningPuzzle(player.game)]).toEqual([1, undefined]);
  });

  test('a hint is autosaved, and is recorded for a plan', () => {
    const player = inPuzzle();
    player.type('/hint');
    expect(player.effects).toMatchObject([{ game: { plot: { hintsGiven: [0] } } }]);
    player.type('/leave', 'script');
    expect(player.effects).toMatchObject([{ lines: ['n', 'w', '/hint', '/leave'] }]);
  });
});

test('a script has full names and the commands that only look, and neither typos nor undone moves', () => {
  const player = playing(lighthouse());
  player.type('n', 'xyzzy', 'read the bench', 's', 'drop it', 'undo', 'x matches', 'script');
  expect(player.effects).toMatchObject([
    { seed: '1', lines: ['n', 'inspect Bench', 'inspect Matches'] },
  ]);
  expect(continuing(savedIn('save-version-1.txt')).act({ type: 'script' })).toMatch(
    /cannot be played again/,
  );
});

describe("an author's game", () => {
  const map = '1~A~False~0,0,2,0~a\n2~B~False~1,0,3,0~b\n3~C~False~2,0,0,0~c';
  const story = 'place~P~B\nlock~B~east~has Gem~Shut.';
  const first = worldFrom(map, 'Key~k~1\nGem~g~3', 'P~Q~yes~3', story);

  test('jumps to any room past any lock, and is never autosaved', () => {
    const player = playing(first, '1', { isAuthor: true });
    player.type('go c');
    expect([player.room, player.effects, locksAndPuzzles(player.game)]).toEqual([
      'C',
      [],
      ['× B, east: has Gem', '? B: P'],
    ]);
  });

  test('keeps its room, inventory and solved puzzles through a reload, and shows the new text', () => {
    const player = playing(first, '1', { isAuthor: true });
    player.type('take key', 'e', 'yes');
    const edited = worldFrom(
      '1~Z~False~0,0,5,0~z\n5~A~False~1,0,6,0~a\n6~B~False~5,0,7,0~Fresh.\n7~C~False~6,0,0,0~c',
      'Gem~g~6\nKey~Shiny.~1',
      'P~Q~yes~3',
      story,
    );
    expect(player.act({ type: 'reload', world: accepted(edited) })).toBe(
      'Reloaded.\nB\nFresh.\nYou can see: Gem.\nExits: west, east.',
    );
    expect(['x key', 'take gem', 'score'].map((line) => player.type(line))).toEqual(
      matching(/Shiny/, /pick up: Gem/, /seen 2 of 4.*solved 1 of 1/),
    );
    expect(valueOf(readSave(sourceOf(writeSave(player.game)))).here).toBe(2);
  });

  test('plays on in the last good world while the files are broken, in mid-puzzle', () => {
    const player = playing(first, '1', { isAuthor: true });
    player.type('e', 'no');
    player.act({ type: 'reload', world: refusal('map', 'oops') });
    expect(player.session.world.value).toBe(first);
    player.act({ type: 'reload', world: accepted(first) });
    expect(runningPuzzle(player.game).attemptsLeft).toBe(2);
    player.act({ type: 'reload', world: accepted(worldFrom('9~Only~False~0,0,0,0~o')) });
    expect(player.room).toBe('Only');
  });
});

test.each(['.45 Revolver', 'And Gate', 'Then and Now'])(
  'an item called "%s" is picked up by its name',
  (name) => {
    const player = playing(worldFrom('1~Cell~False~0,0,0,0~Bare.', `${name}~Odd.~1`));
    expect(player.type(`pickup ${name}`)).toBe(`You pick up: ${name}.`);
  },
);

test('a line that answers no question is played, so that a script with "quit" in it goes on', () => {
  const player = playing(quiet(coast()));
  player.type('e', 'quit', 'e');
  expect([player.room, player.session.mode.name]).toEqual(['Rocky Cliffs', 'play']);
});

test('an author is asked before quitting, since nothing is autosaved', () => {
  const player = playing(quiet(coast()), '1', { isAuthor: true, autosaves: true });
  player.type('e', 'quit');
  expect(player.session.mode.name).toBe('confirm');
});

describe('a game from another world than that of the menu', () => {
  const cell = () => worldFrom('1~Cell~False~0,0,0,0~Bare.', 'Cup~Tin.~1');

  test('is not moved into that world when it reloads', () => {
    const player = atMenu(quiet(coast()), '1', { isAuthor: true });
    continuing(playing(cell()).game, player);
    player.act({ type: 'reload', world: accepted(quiet(coast())) });
    expect(player.room).toBe('Cell');
  });

  test('does not restart as that world, even if its save is too old to restart', () => {
    const player = atMenu(quiet(coast()));
    const { game } = playing(cell());
    continuing({ ...game, inventory: [{ name: 'Old', description: '', seen: true }] }, player);
    expect(player.type('restart')).toMatch(/Open Test, then choose New Game/);
    expect(player.room).toBe('Cell');
  });

  test("while a save of the menu's own restarts with its puzzles where the seed puts them", () => {
    const [player, fresh] = [atMenu(coast(), '5'), playing(coast(), '5').game];
    continuing({ ...fresh, rooms: [...fresh.rooms] }, player);
    player.act({ type: 'restart' });
    const puzzles = ({ places }) => places.flat().map(({ puzzle }) => puzzle?.name);
    expect(puzzles(player.game)).toEqual(puzzles(fresh));
  });
});

test("an author who continues another world's save is a player there, with autosaves", () => {
  const { game } = playing(lighthouse());
  const author = atMenu(coast(), '1', { isAuthor: true });
  author.act({ type: 'loaded', path: 'a.txt', continued: { game }, problemList: accepted(0) });
  expect(author.type('undo')).toContain('moves in a save');
  author.type('n');
  expect([author.game.isDraft, author.effects[0]?.type]).toEqual([undefined, 'autosave']);
});
