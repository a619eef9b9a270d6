import { expect, test } from 'vitest';
import { unsavedFile } from '@/core/reading/problem';
import { defaultRules } from '@/features/island/model/rules/rules';
import { drawGrid } from '@/features/island/ui/grid/grid';
import { showEditor, showLive } from '@/features/island/ui/screens';
import { drawn, meadow, sampleIsland } from '../../support/islands';
import { showApp } from '../../support/show';

const watching =
  (island, runs = 1000) =>
  (app) =>
    showLive(app, { ...unsavedFile(island), path: 'classic.txt' }, { seed: '42', runs });

test('the island at 80×24', () => {
  const view = showApp(watching(sampleIsland('classic.txt')));
  expect(`\n${view.press('space', ...'nnnnnnnnnn', 'right', 'right', 'right')}`)
    .toMatchInlineSnapshot(`
      "
       Mouse Island › classic.txt                    seed 42 · simulation 11 of 1,000
      ╭─ Island ─────────────────────────────────────╮╭─ This mouse ─────────────────╮
      │   ~~~~~~~~~~~~====~~~~~~~~~~~~~~~~~~~~~~~~   ││ Round   3                    │
      │   ~~~~~~~~~~~~====~~~~~~~~~~~~~~~~~~~~~~~~   ││ Hunger  ▏···········   3/100 │
      │   ~~~~                                ~~~~   ││ Cheese  1 left               │
      │   ~~~~                                ~~~~   │╰──────────────────────────────╯
      │   ~~~~                                ~~~~   │╭─ So far ─────────── 10 mice ─╮
      │   ~~~~        (M)  ••          C      ~~~~   ││            seen ±95%   exact │
      │   ~~~~                                ~~~~   ││ Escaped    0.0% +28        … │
      │   ~~~~         ••                     ~~~~   ││ ·························  0 │
      │   ~~~~                                ====   ││ Eaten     10.0% ±30        … │
      │   ~~~~                 ▲              ====   ││ ███······················  1 │
      │   ~~~~                                ~~~~   ││ Drowned   90.0% ±30        … │
      │   ~~~~                                ~~~~   ││ ███████████████████████··  9 │
      │   ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~   ││ Starved    0.0% +28        … │
      │   ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~   ││ ·························  0 │
      ╰─ M mouse C cat ▲ cheese () hole = bridge ────╯╰──────────────────────────────╯
      ╭─ Chances ────────────────────────────────────╮╭─ Latest endings ─────────────╮
      │ Solving…                                     ││ 10: drowned in round 12      │
      │                                              ││ 9: drowned in round 3        │
      │                                              ││ 8: drowned in round 6        │
      ╰──────────────────────────────────────────────╯╰──────────────────────────────╯
       Paused (8 a second)
       Space play · f finish · ←→ step · h heat · v charts · Esc back · ? help"
    `);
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

test('a drag paints with the tile clicked in the palette, leaves no gap, and is undone at once', () => {
  const view = showApp((app) =>
    showEditor(app, unsavedFile(drawn('M.... ..... ....C')), defaultRules),
  );
  const before = view.frame().match(/=/g)!.length;
  view.click('bridge');
  const [mouse, cat] = [view.cellOf('[ M'), view.cellOf('=^..^=')];
  const y = (mouse.y + cat.y) >> 1;
  view.send(
    { type: 'press', x: mouse.x, y },
    { type: 'drag', x: cat.x, y },
    { type: 'release', x: cat.x, y },
  );
  expect(view.frame().split('\n')[y - 1]).toMatch(/={32}/);
  view.press('up');
  expect(view.press('z').match(/=/g)).toHaveLength(before);
  expect(view.frame()).not.toContain('unsaved');
});
