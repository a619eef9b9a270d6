import { expect, test } from 'vitest';
import { accepted } from '../../source/core/reading/problem';
import { widthOf } from '../../source/core/text/width';
import { defaultRules } from '../../source/island/rules';
import { App } from '../../source/ui/app';
import { drawGrid } from '../../source/ui/island/grid';
import { openScreen, type Start } from '../../source/ui/open';
import { createShell } from '../../source/ui/shell';
import { scratch } from '../support/files';
import { meadow, sampleIsland } from '../support/islands';
import { coast, quiet } from '../support/worlds';
import { show } from './show';

function showApp(start: Start | undefined, width?: number, height?: number) {
  const folder = scratch();
  const shell = createShell({ outFolder: folder, saveFolder: folder, threads: 1 }, () => {});
  return show(<App shell={shell} first={start && openScreen(shell, start)} />, width, height);
}

const watching = (island): Start => ({
  screen: 'island',
  setup: { run: { island, rules: defaultRules, seed: '42', runs: 1000 }, path: 'classic.txt' },
});

test('the adventure at 80×24', () => {
  const view = showApp({
    screen: 'adventure',
    setup: { world: accepted(quiet(coast())), seed: '1' },
  });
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
    │        └────────┬───────┘    └────────┬───────┘        ││                    │
    │                 ·                     │                ││                    │
    │                              ╔════════╧═══════╗        │╰────────────────────╯
    │                             ·╢    @ Mines     ╟·       │╭─ Here ─────────────╮
    │                              ╚════════╤═══════╝        ││ Sword              │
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
  const view = showApp(undefined, width, height);
  const tour =
    '? escape j j j k k k o t escape escape 1 space u escape / escape g escape h h e r escape escape escape 2 2 escape 1 f1 escape escape 3 escape escape 3';
  for (const key of tour.split(' ')) {
    const lines = view.press(key).split('\n');
    expect([key, lines.length, lines.at(-1)]).toEqual([
      key,
      height,
      expect.stringMatching(/help$|close$/),
    ]);
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width);
  }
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
