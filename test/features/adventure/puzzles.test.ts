import { expect, test } from 'vitest';
import { puzzlesLeftOut } from '@/features/adventure/model/files/read-puzzles';
import { runningPuzzle } from '@/features/adventure/model/game';
import { matching, told } from '../../support/files';
import { atMenu, coast, playing, tangled, worldFrom } from '../../support/worlds';

const placesOf = ({ game }: ReturnType<typeof playing>) =>
  game.places.flat().map(({ puzzle }) => puzzle?.name ?? '');

const row = '1~A~False~0,0,2,0~a\n2~B~False~1,0,3,0~b\n3~C~False~2,0,0,0~c';

/** Three rooms in a row, with the puzzle in the one named. */
function withPuzzleIn(room: number, puzzle: string) {
  const world = worldFrom(row, '', puzzle);
  const games = Array.from({ length: 30 }, (_, seed) => playing(world, String(seed)));
  return games.find((player) => placesOf(player)[room] !== '')!;
}

test('puzzles go to random rooms, one at most to each, and only where the player can get', () => {
  const layouts = Array.from({ length: 200 }, (_, seed) =>
    placesOf(playing(tangled(), String(seed))),
  );
  for (const layout of layouts) expect(layout.filter(Boolean).sort()).toEqual(['Compass', 'Dial']);
  expect(new Set(layouts.map((layout) => layout.indexOf('Dial')))).toEqual(
    new Set([0, 1, 2, 3, 4, 5]),
  );
});

test('a seed fixes the places in every new game; without one they vary', () => {
  const layoutsWith = (seed: string | undefined) => {
    const player = atMenu(coast());
    player.act({ type: 'changeWorld', world: player.session.world, seed });
    return [1, 2, 3].map(
      () => (player.act({ type: 'menu' }), player.type('1'), placesOf(player).join()),
    );
  };
  expect(new Set(layoutsWith('42')).size).toBe(1);
  expect(new Set(layoutsWith(undefined)).size).toBe(3);
});

test('with more puzzles than rooms, a warning says how many are left out', () => {
  const reading = puzzlesLeftOut('file', worldFrom(row, '', 'p~q~a~1\n'.repeat(5)));
  expect(told(reading)).toEqual(matching(/warning 2 puzzles are left out/));
});

test('which puzzles are left out is random too', () => {
  const world = worldFrom(row, '', [...'abcde'].map((name) => `${name}~q~a~1`).join('\n'));
  const placed = Array.from({ length: 30 }, (_, seed) => placesOf(playing(world, String(seed))));
  expect(new Set(placed.flat())).toEqual(new Set('abcde'));
});

test('a puzzle starts on entering, the first room included', () => {
  expect(runningPuzzle(withPuzzleIn(0, 'Dial~Which?~007~2').game)?.name).toBe('Dial');
  expect(withPuzzleIn(1, 'Dial~Which?~007~2').type('e')).toMatch(
    /Puzzle: Dial\nWhich\?\n2 attempts left/,
  );
});

test('every line is an answer, compared as text, and an empty one costs nothing', () => {
  const player = withPuzzleIn(1, 'Dial~Which?~007~4');
  player.type('e', '', '  ');
  expect(['7', 'mm', 'w'].map((line) => player.type(line))).toEqual(
    matching(/3 attempts/, /2 attempts/, /1 attempt /),
  );
  expect([player.room, player.type(' 007 ')]).toEqual(['B', expect.stringMatching(/^Correct/)]);
});

test('answers ignore letter case, spacing and Unicode form, and "n" does not move', () => {
  expect(withPuzzleIn(0, 'P~Q~Café au lait~1').type('CAFE\u0301  au LAIT')).toMatch(/^Correct/);
  const player = withPuzzleIn(0, 'Compass~Top?~N~1');
  expect([player.type('n'), player.room]).toEqual([expect.stringMatching(/^Correct/), 'A']);
});

test('out of attempts the player is back in the room, and returning resets them', () => {
  const player = withPuzzleIn(1, 'P~Q~yes~2');
  expect(player.type('e', 'no', 'no')).toMatch(/out of attempts.\nYou are back in B/);
  expect(player.type('yes')).toMatch(/No question is open/);
  expect(player.type('w', 'e')).toMatch(/2 attempts left/);
});

test('a solved puzzle never comes back, not even by undo', () => {
  const player = withPuzzleIn(1, 'P~Q~yes~2');
  expect(player.type('e', 'yes', 'undo')).toMatch(/Nothing to undo/);
  expect(player.type('w', 'e')).not.toMatch(/Puzzle/);
  expect(player.type('map')).toMatch(/puzzles 1\/1/);
});

test('the menu opens during a puzzle, which is asked again on return', () => {
  const player = withPuzzleIn(0, 'P~Q~yes~2');
  player.type('no');
  player.act({ type: 'menu' });
  expect(player.type('r')).toMatch(/Q\n1 attempt left/);
});

test('go stops where a puzzle starts', () => {
  const player = withPuzzleIn(1, 'P~Q~yes~1');
  expect(player.type('e', 'no', 'e', 'go a')).toMatch(/A puzzle stops you/);
  expect(player.room).toBe('B');
});
