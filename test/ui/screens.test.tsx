import { expect, test } from 'vitest';
import { unsavedFile } from '../../source/core/state/game';
import { widthOf } from '../../source/core/text/width';
import { adventureGame } from '../../source/host/games/adventure';
import { islandGame } from '../../source/host/games/island';
import { drawGrid } from '../../source/ui/screens/island/grid';
import { meadow, sampleIsland } from '../support/islands';
import { coast, quiet } from '../support/worlds';
import { showApp } from './show';

const watching = (island, runs = 1000) => ({
  game: islandGame,
  file: { ...unsavedFile(island), path: 'classic.txt' },
  options: { seed: '42', runs },
});

test('the adventure at 80×24', () => {
  const view = showApp({ game: adventureGame, file: unsavedFile(quiet(coast())) });
  const keys = [...'1take flowers\ne\ns\nexplore\ntake s'].map((key) =>
    key === '\n' ? 'enter' : key,
  );
  expect(`\n${view.press(...keys, 'tab')}`).toMatchInlineSnapshot(`
    "
     Adventure › Mines                                                    rooms 3/9
    ╭─ Map ──────────────────────────────────────────────────╮╭─ Inventory ────────╮
    │                                                        ││ Flowers            │
    │        ┌────────────────┐    ┌────────────────┐        ││                    │
    │        │  Coastal Town  ├────┤   The Forest   ├·       ││                    │
    │        └────────┬───────┘    └────────┬───────┘        │╰────────────────────╯
    │                 ·                     │                │╭─ Here ─────────────╮
    │                              ╔════════╧═══════╗        ││ Sword              │
    │                             ·╢    @ Mines     ╟·       ││                    │
    │                              ╚════════╤═══════╝        ││                    │
    │                                       ·                ││                    │
    ╰─ @ you  · not yet explored ────────────────────────────╯╰────────────────────╯
    ╭─ Story ─────────────────────────────────────────────────── PgUp for earlier ─╮
    │                                                                              │
    │ > s                                                                          │
    │ Mines                                                                        │
    │ Lamps gutter along a rail that runs off into the dark.                       │
    │ Exits: west, north, east, south.                                             │
    │                                                                              │
    │ > explore                                                                    │
    │ You find: Sword.                                                             │
    ╰──────────────────────────────────────────────────────────────────────────────╯
     > take Sword
     Tab complete · ↑↓ history · F2 undo · F6 map · Esc menu · F1 help"
  `);
});

test('the island at 80×24', () => {
  const view = showApp(watching(sampleIsland('classic.txt')));
  expect(`\n${view.press('space', ...'nnnnnnnnnn', 'right', 'right', 'right')}`)
    .toMatchInlineSnapshot(`
      "
       Mouse Island › classic.txt                    seed 42 · simulation 11 of 1,000
      ╭─ Island ─────────────────────────────────────╮╭─ This mouse ─────────────────╮
      │                                              ││ Round   3                    │
      │                                              ││ Hunger  ▏···········   3/100 │
      │   ~~~~~~~~~~~~====~~~~~~~~~~~~~~~~~~~~~~~~   ││ Cheese  1 left               │
      │   ~~~~~~~~~~~~====~~~~~~~~~~~~~~~~~~~~~~~~   │╰──────────────────────────────╯
      │   ~~~~                                ~~~~   │╭─ So far ─────────── 10 mice ─╮
      │   ~~~~                                ~~~~   ││            seen ±95%   exact │
      │   ~~~~                                ~~~~   ││ Escaped    0.0% +28        … │
      │   ~~~~        (M)  ••          C      ~~~~   ││ ·························  0 │
      │   ~~~~                                ~~~~   ││ Eaten     10.0% ±30        … │
      │   ~~~~         ••                     ~~~~   ││ ███······················  1 │
      │   ~~~~                                ====   ││ Drowned   90.0% ±30        … │
      │   ~~~~                 ▲              ====   ││ ███████████████████████··  9 │
      │   ~~~~                                ~~~~   ││ Starved    0.0% +28        … │
      │   ~~~~                                ~~~~   ││ ·························  0 │
      │   ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~   │╰──────────────────────────────╯
      │   ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~   │╭─ Endings watched ────────────╮
      │                                              ││ none yet                     │
      │                                              ││                              │
      │                                              ││                              │
      ╰─ M mouse C cat ▲ cheese () hole = bridge ────╯╰──────────────────────────────╯
       Paused (8 a second)
       Space play · f finish · ←→ step · +- speed · h heat · Esc back · ? help"
    `);
});

test.each([
  [40, 16],
  [60, 20],
  [71, 17],
  [80, 24],
  [100, 40],
])('every screen fills %i×%i exactly, with its keys on the last line', (width, height) => {
  const view = showApp({}, width, height);
  // Each key, and what must then be on the screen.
  const tour = `
    ?:Help, escape:Play, j:› 2, k:› 1, k:› 4, j:› 1, o:Files, t:Path, escape:Files, escape:Play,
    1:Island, space:Paused, u:House rules, escape:Paused, /:Find, escape:Paused, g:Go to simulation,
    escape:Paused, h:Heat map: seen, h:Heat map: exact, e:Exact odds, r:Size, escape:Tiles,
    escape:Paused, escape:In progress, 2:Main Menu, 2:Saved games, escape:Main Menu, 1:Story,
    f1:Commands, escape:Story, escape:Resume, 3:Save as, escape:Resume, escape:Play, 3:Draughty`;
  for (const [, key, shown] of tour.matchAll(/([^\s:]+):([^,]+),?/g)) {
    const lines = view.press(key).split('\n');
    expect(view.frame(), `after ${key}`).toContain(shown);
    expect([key, lines.length, lines.at(-1)]).toEqual([
      key,
      height,
      expect.stringMatching(/help$|close$/),
    ]);
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width);
  }
});

test('a find from the last simulation says that it found none', () => {
  expect(showApp(watching(sampleIsland('classic.txt'), 1)).press('/', '1')).toContain('Found none');
});

test('the rules dialog reaches every value, and comes back to the first', () => {
  const view = showApp(watching(sampleIsland('classic.txt')));
  expect(view.press('u', '1', '2', '3', '4', '0', 'enter')).toMatch(
    /wait.*after-cat.*lasting.*Hunger +0/s,
  );
  expect(view.press('1', '2', '3', '4', 'escape')).toMatch(/repick.*either.*once.*Hunger +0/s);
  expect(view.press('5')).toContain('--hunger 0');
});

test('a large map scrolls to show the mouse', () => {
  const frame = showApp(watching(meadow(200))).frame();
  expect(frame).toMatch(/│ +M +│/);
});

test('a scrolled grid holds its focus wherever that is', () => {
  for (let at = 0; at < 50; at++) {
    const { rows } = drawGrid(
      { width: 50, height: 50 },
      { width: 15, height: 4 },
      { x: at, y: at },
      ({ x, y }) => ({ glyphs: x === at && y === at ? ['M'] : [] }),
    );
    expect(rows.flat().filter(({ text }) => text.includes('M'))).toHaveLength(1);
  }
});
