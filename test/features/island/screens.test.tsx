import { expect, test, vi } from 'vitest';
import { unsavedFile } from '@/core/reading/problem';
import { record, startTimeline } from '@/core/state/timeline';
import { defaultRules } from '@/features/island/model/rules/rules';
import { createBoard } from '@/features/island/model/simulation/board';
import { startSimulation } from '@/features/island/model/simulation/simulation';
import { drawGrid } from '@/features/island/ui/grid/grid';
import { LogPane } from '@/features/island/ui/live/log-pane';
import { pickIsland, showEditor, showLive } from '@/features/island/ui/screens';
import { boardOf, drawn, lifeOf, meadow, sampleIsland } from '../../support/islands';
import { show, showApp } from '../../support/show';

const watching =
  (island, runs = 1000) =>
  (app) =>
    showLive(app, { ...unsavedFile(island), path: 'classic.txt' }, { seed: '42', runs });

test('the island at 80×24', () => {
  const view = showApp(watching(sampleIsland('classic.txt')));
  expect(`\n${view.press(...'nnnnnnnnnn', 'end', 'left', 'left')}`).toMatchInlineSnapshot(`
    "
     Mouse Island › classic.txt                         mouse 11 of 1,000 · seed 42
    ╭─ Replay, not counted ─────── M mouse C cat ▲ cheese ─╮╭─ Round 23 ───────────╮
    │                                                      ││ Hunger █····  23/100 │
    │                                                      ││ Escape ·····       … │
    │       ~~~~~~~~~~~~====~~~~~~~~~~~~~~~~~~~~~~~~       │╰─ 1 cheese left ──────╯
    │       ~~~~~~~~~~~~====~~~~~~~~~~~~~~~~~~~~~~~~       │╭─ 11 mice so far ─────╮
    │       ~~~~                                ~~~~       ││ Escaped █········  1 │
    │       ~~~~     ••  ••  ··  ··             ~~~~       ││ Eaten   █········  1 │
    │       ~~~~                                ~~~~       ││ Drowned ███████··  9 │
    │       ~~~~     •• (M)  ··  C   ""         ~~~~       ││ Starved ·········  0 │
    │       ~~~~                                ~~~~       │╰──────────────────────╯
    │       ~~~~         ··  ··      ""         ~~~~       │╭─ Endings seen ───────╮
    │       ~~~~                                ====       ││ 11: escaped, round 25│
    │       ~~~~                 ▲   ""         ====       ││ 10: drowned, round 12│
    │       ~~~~                                ~~~~       ││ 9: drowned, round 3  │
    │       ~~~~                                ~~~~       ││ 8: drowned, round 6  │
    │       ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~       ││ 7: drowned, round 10 │
    │       ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~       ││ 6: drowned, round 27 │
    │                                                      ││ 5: eaten, round 5    │
    │                                                      ││ 4: drowned, round 52 │
    ╰─ ━━━━━━━━━━━━━━━━━━━━━━━━◉┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄ paused ─╯╰──────────────────────╯
     The mouse goes south and hides in the hole. The cat goes west, two tiles away.

     r return to run · Space play · ←→ step · f finish · Esc back · ? help"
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

test('a scrolled grid always shows the tile in focus', () => {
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

test('a click on the time bar or in the log goes to that round', () => {
  const view = showApp(watching(sampleIsland('classic.txt')), 100, 30);
  const { x, y } = view.cellOf('◉');
  expect(view.press('n', 'end')).toMatch(/mouse 2 of.*and drowns/s);
  expect(view.send({ type: 'press', x, y })).toContain('Round 0');

  const live = { board: boardOf('M.....'), timeline: undefined };
  const life = [0, 1, 2, 3].map((round) => ({
    ...startSimulation(live.board, '1', 1),
    round,
    hunger: round,
    mouse: live.board.mouseStart + round,
  }));
  live.timeline = life
    .slice(1)
    .reduce((timeline, state) => record(timeline, { state }), startTimeline(life[0]));
  const onSeek = vi.fn();
  show(<LogPane live={live} onSeek={onSeek} width={40} height={6} />).click(
    '1 The mouse goes east',
  );
  expect(onSeek.mock.calls).toEqual([[1]]);
});

test('the close view points to a cat that is out of sight, beside an overview', () => {
  const view = showApp(watching(meadow(40)));
  expect(view.press('z')).toMatch(/← cat, 40 tiles.*Overview/s);
  expect(view.press('z')).not.toContain('Overview');
});

test('the editor and the preview zoom a large island without colour too', () => {
  const editor = showApp((app) => showEditor(app, unsavedFile(meadow(40))));
  expect(editor.press('x')).toContain('x shows all');
  expect(editor.press('x')).not.toContain('x shows all');

  const picker = showApp((app) => pickIsland(app, () => {}));
  for (let file = 0; file < 10 && !picker.frame().includes('z zoom'); file++) picker.press('down');
  expect(picker.frame()).not.toContain('<:3)~~');
  expect(picker.press('z')).toContain('<:3)~~');
  expect(picker.press('z')).not.toContain('<:3)~~');
});

test('after a click, the close view of the editor shows the cursor and stays still', () => {
  const view = showApp((app) => showEditor(app, unsavedFile(meadow(18))));
  const mouse = view.cellOf('›M');
  const corner = { x: mouse.x - 18, y: mouse.y - 9 };
  view.send({ type: 'press', ...corner }, { type: 'release', ...corner });
  view.press('x');
  const { x, y } = view.cellOf('[ ');
  expect(view.send({ type: 'press', x: x + 48, y })).toContain('column 9, row 1');
  expect(view.cellOf('[ ')).toEqual({ x: x + 48, y });
});

test('statistics say what they wait for, and a notice leaves the island as it was', () => {
  const view = showApp(watching(sampleIsland('classic.txt'), 1));
  const island = (frame: string) => frame.split('\n').slice(6, 20);
  expect(island(view.frame())).toEqual(island(view.press('/', '1')));
  expect(view.press('home', 'v')).toMatch(
    /likely range appears after 30 mice.*Waiting for 10 mice/s,
  );
});

test('a low terminal shows the figures and the convergence charts in turn', () => {
  const view = showApp(watching(sampleIsland('classic.txt')), 60, 20);
  expect(view.press(...'n'.repeat(12), 'v')).toMatch(/12 mice so far.*Lifetimes.*Tab charts/s);
  expect(view.press('tab')).toMatch(/Convergence.*Escaped.*Starved/s);
});

test('each convergence chart is at least six lines tall at 80×24, and has its axes from the start', () => {
  const lines = showApp(watching(sampleIsland('classic.txt')))
    .press('v', 'tab')
    .split('\n');
  const plotLines = lines.filter((line) => /^│[ \d.%]+[│┤].*[│┤].*│$/.test(line));
  expect(plotLines.length).toBeGreaterThanOrEqual(12);
});

test('the time bar looks the same whenever the mouse is going to end', () => {
  const view = showApp(watching(sampleIsland('classic.txt')));
  const barAtRound2 = () => /╰─ .*◉┄+/.exec(view.press('right', 'right'))![0];
  // The first mouse lives for 10 rounds, and the fourth for 52.
  const first = barAtRound2();
  view.press('n', 'n', 'n');
  expect(barAtRound2()).toBe(first);
});

test('the list of rounds leaves out the current one, and never starts in the middle of one', () => {
  const live = {
    board: createBoard(sampleIsland('classic.txt'), defaultRules),
    timeline: undefined,
  };
  const [start, ...later] = lifeOf(live.board, '42', 1);
  live.timeline = later.reduce(
    (timeline, state) => record(timeline, { state }),
    startTimeline(start),
  );
  for (const height of [5, 6, 7, 8]) {
    const frame = show(
      <LogPane live={live} onSeek={() => {}} width={45} height={height} />,
    ).frame();
    expect(frame.split('\n')[1]).toMatch(/^│ +\d+ The mouse/);
    expect(frame).toContain(' 9 The mouse');
    expect(frame).not.toContain('drowns');
  }
});

test('a finished run never shows the island with a round of an earlier mouse', () => {
  const view = showApp(watching(sampleIsland('classic.txt'), 2));
  expect(view.press('n', 'n')).toContain('Run complete');
  expect(view.press('h', 'h', 'h')).toContain('Heat map: seen');
});

test.each([
  [60, 20],
  [80, 24],
])('no word of the live view is cut at %i×%i', (width, height) => {
  const view = showApp(watching(sampleIsland('classic.txt'), 12), width, height);
  const keys = [
    'right',
    'z',
    'z',
    'n',
    'p',
    'r',
    'v',
    'tab',
    'v',
    'm',
    '>',
    'm',
    ...'n'.repeat(12),
    'v',
    'tab',
  ];
  // The path of the results file depends on the machine, and can be of any length.
  for (const key of keys)
    expect(view.press(key).replace(/Solving…|Wrote .*/g, '')).not.toMatch(/[^ ]…|…─/);
});
