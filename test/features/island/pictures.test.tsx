import { expect, test } from 'vitest';
import { newestFirst } from '@/core/state/stack';
import { record, startTimeline } from '@/core/state/timeline';
import { textOf } from '@/core/text/span';
import { islandFiles } from '@/features/island/io/islands';
import { cellAt } from '@/features/island/model/rules/cells';
import { defaultRules } from '@/features/island/model/rules/rules';
import { createBoard } from '@/features/island/model/simulation/board';
import { startSimulation } from '@/features/island/model/simulation/simulation';
import { endings } from '@/features/island/model/simulation/tally';
import { inks, sprites } from '@/features/island/ui/art/sprites';
import { describeBiggestDrop } from '@/features/island/ui/charts/chances-pane';
import { lifetimeChart } from '@/features/island/ui/charts/lifetimes-pane';
import { shareChart } from '@/features/island/ui/charts/shares-pane';
import { likelyRange } from '@/features/island/ui/charts/tally-pane';
import { endingLooks, looks, tileColours } from '@/features/island/ui/grid/looks';
import { drawHeat } from '@/features/island/ui/heat/draw-heat';
import { ramps, shadeOf } from '@/features/island/ui/heat/ramps';
import { countScale, meanVisitScale } from '@/features/island/ui/heat/scales';
import { cameraFor } from '@/features/island/ui/live/camera';
import { drawRound } from '@/features/island/ui/live/draw-round';
import { createTheme } from '@/system/process/theme';
import { contrast } from '../../support/colours';
import { drawn, meadow } from '../../support/islands';

const board = createBoard(drawn('... .M. ..C'), defaultRules);
const start = startSimulation(board, '1', 1);
const [colourful, plain] = [createTheme('true', false, 'dark'), createTheme('none')];

const drawTimeline = (cells, { present, past }, pane, theme, camera, progress = 1) =>
  drawRound(cells, present, newestFirst(past), { pane, theme, camera, progress });

/** The mouse comes to the middle by this step. Three tiles of `side` pixels fill the pane. */
function life(side: number, step: number, ending = undefined, theme = colourful, progress = 1) {
  const timeline = record(startTimeline({ ...start, mouse: start.mouse - step }), {
    state: { ...start, ending },
  });
  const pane = { width: 3 * side, height: (3 * side) / 2 };
  const camera = cameraFor({ rows: ['111', '151', '116'] }, pane, theme, false);
  return drawTimeline(board, timeline, pane, theme, camera, progress).rows;
}

const middleOf = (rows, side: number) =>
  rows.slice(side / 2, side).map((row) => row.slice(side, 2 * side));

test('every sprite is a square of known inks in each size', () => {
  for (const [name, art] of Object.entries(sprites)) {
    const lines = art.trim().split(/\n */);
    expect(
      lines.map((line) => line.split('  ').map(({ length }) => length)),
      name,
    ).toEqual(Array.from({ length: 12 }, (_, y) => [12, 10, 8, 6].filter((side) => y < side)));
    expect(
      [...art.replace(/[\s.]/g, '')].filter((ink) => !(ink in inks)),
      name,
    ).toEqual([]);
  }
});

test.each([6, 8, 10, 12, 16, 20, 24])(
  'at %i pixels, each way and each ending has its own picture',
  (side) => {
    const pictures = [
      ...[1, -1, 5, -5].map((step) => life(side, step)),
      ...endings.map((ending) => life(side, 1, ending)),
    ];
    const painted = pictures.map((rows) => middleOf(rows, side).map(colourful.paint).join());
    expect(new Set(painted).size).toBe(8);
    for (const rows of pictures) expect(rows.map(textOf).join('')).toMatch(/^[ ▀]+$/);
  },
);

test('the mouse faces the way that it moves', () => {
  const eyeOf = (step: number) =>
    Math.max(
      ...middleOf(life(12, step), 12).map((row) =>
        row.findIndex(({ tone, background }) => [tone?.hex, background.hex].includes(inks.k)),
      ),
    );
  expect([eyeOf(1), eyeOf(-1)]).toEqual([8, 3]);
});

test.each([
  ['small tiles', 4, colourful, /M→.*C/s],
  ['--ascii', 12, createTheme('true', true), /~~\(8:>.*=\^\.\.\^=/s],
  ['16 colours', 12, createTheme('basic'), /~~\(8:>.*=\^\.\.\^=/s],
  ['no colour', 12, plain, /~~\(8:>.*=\^\.\.\^=/s],
])('%s keep letters', (_, side, theme, letters) => {
  expect(life(side, 1, undefined, theme).map(textOf).join('\n')).toMatch(letters);
});

test.each(['rich', 'true'] as const)(
  'in %s colour, a glyph on a tile has 4.5:1 or more',
  (colours) => {
    const { colourOf } = createTheme(colours, false, 'dark');
    const shades = Object.keys(ramps).flatMap((ramp) =>
      Array.from({ length: 65 }, (_, step) => shadeOf(ramp, step / 64, colours)),
    );
    const styles = [
      ...Object.values(looks),
      ...Object.values(endingLooks),
      { tone: 'ink', background: tileColours.landShade },
      ...shades,
    ];
    for (const { tone, background: back } of styles) {
      expect(
        contrast(colourOf(tone)!, colourOf(back)!),
        JSON.stringify(back),
      ).toBeGreaterThanOrEqual(4.5);
    }
  },
);

test.each(['rich', 'true'] as const)(
  'in %s colour, more is always lighter, so hue is never needed',
  (colours) => {
    const { colourOf } = createTheme(colours, false, 'dark');
    const lights = Array.from({ length: 65 }, (_, step) =>
      contrast(colourOf(shadeOf('rising', step / 64, colours).background)!, '#000000'),
    );
    expect(lights).toEqual(lights.toSorted((a, b) => a - b));
    expect(new Set(lights).size).toBeGreaterThan(10);
  },
);

test('a heat map keeps the coast, the bridge and the start, with figures where they fit', () => {
  const values = Float64Array.of(0, 1.5, 0.5, 0.25);
  const heat = { island: { rows: ['0512'] }, values, scale: meanVisitScale(values) };
  const shown = (width: number, height: number) =>
    drawHeat(heat, { width, height }, plain).rows.map(textOf);
  expect(shown(8, 1)).toEqual(['~~M ++==']);
  expect(shown(24, 3)).toEqual([
    '~~~~~~start       ======',
    '~~~~~~ 1.5   .50   .25 =',
    '~~~~~~            ======',
  ]);
  expect(textOf(drawHeat(heat, { width: 30, height: 3 }, plain).footer!)).toBe(
    '.25 .:+*#@ 1.5 visits per mouse',
  );
});

test('a heat map that is shrunk to fit still shows the start', () => {
  const island = meadow(200);
  const values = new Float64Array(island.rows.length * island.rows[0].length).fill(1);
  const { rows, note } = drawHeat(
    { island, values, scale: countScale(values) },
    { width: 40, height: 21 },
    plain,
  );
  expect(note).toBe('10×10 tiles per cell');
  expect(rows.map(textOf).join('').match(/M/g)).toHaveLength(1);
});

test('the band is 1.96 standard errors to each side of the exact share', () => {
  const history = [
    { simulations: 10_000, outcomes: { escaped: 2100, eaten: 7900, drowned: 0, starved: 0 } },
  ];
  const [band, line] = shareChart(history, 'escaped', 0.2).series;
  expect(band.points.at(-1)).toEqual([
    10_000,
    expect.closeTo(0.20784, 5),
    expect.closeTo(0.19216, 5),
  ]);
  expect(line.points).toEqual([[10_000, 0.21]]);
});

test('long lives are binned alike in the bars and the curve', () => {
  const shares = new Float64Array(200).map((_, round) => (round % 2) / 100);
  const [bars, curve] = lifetimeChart(shares, shares).series;
  expect(new Set([...bars.points, ...curve.points].map(([, share]) => share))).toEqual(
    new Set([0.005]),
  );
});

test('a count of any size has a figure on a tile of four', () => {
  for (const count of [7, 534, 4567, 34_583, 4_400_000]) {
    const values = Float64Array.of(count);
    const heat = { island: { rows: ['1'] }, values, scale: countScale(values) };
    expect(textOf(drawHeat(heat, { width: 4, height: 2 }, plain).rows[1])).toMatch(/^ +\d+[kM]?$/);
  }
});

test('the mouse glides first, a pixel at a time, and then the cat', () => {
  const timeline = record(startTimeline({ ...start, mouse: start.mouse - 1, cat: start.cat - 1 }), {
    state: start,
  });
  const pane = { width: 18, height: 9 };
  const camera = cameraFor(drawn('... .M. ..C'), pane, colourful);
  const leftEdges = [0, 0.25, 0.5, 0.75, 1].map((progress) => {
    const { rows } = drawTimeline(board, timeline, pane, colourful, camera, progress);
    const columnsOf = (ink: string) =>
      rows.map((row) =>
        row.findIndex(({ tone, background }) => [tone?.hex, background.hex].includes(ink)),
      );
    return [inks.w, inks.o].map((ink) =>
      Math.min(...columnsOf(ink).filter((column) => column >= 0)),
    );
  });
  expect(leftEdges).toEqual([
    [1, 6],
    [4, 6],
    [7, 6],
    [7, 9],
    [7, 12],
  ]);
});

test('an island gets sprites whole, cropped or close, and letters only without colours', () => {
  const [classic, lagoon] = ['classic', 'lagoon'].map((name) => islandFiles.load(name).value);
  const pane = { width: 54, height: 18 };
  expect([
    cameraFor(classic, pane, colourful),
    cameraFor(lagoon, pane, colourful),
    cameraFor(lagoon, pane, colourful, false),
    cameraFor(lagoon, { width: 110, height: 39 }, colourful),
    cameraFor(classic, pane, plain),
  ]).toMatchObject([
    { hasSprites: true, isCropped: true, canZoom: false },
    { hasSprites: true, isClose: true },
    { hasSprites: false, isClose: false, canZoom: true },
    { hasSprites: true, canZoom: false },
    { hasSprites: false, isClose: false },
  ]);
});

test('a mouse on a cropped tile is shown whole', () => {
  const island = islandFiles.load('classic').value;
  const [pane, classic] = [{ width: 54, height: 18 }, createBoard(island, defaultRules)];
  const pixelsAt = (point) => {
    const state = {
      ...startSimulation(classic, '1', 1),
      mouse: cellAt(classic, point),
      ending: 'drowned',
    };
    const { rows } = drawTimeline(
      classic,
      startTimeline(state),
      pane,
      colourful,
      cameraFor(island, pane, colourful),
    );
    return rows
      .flat()
      .filter(({ tone, background }) => [tone?.hex, background.hex].includes(inks.w)).length;
  };
  const edges = [
    { x: 0, y: 3 },
    { x: 9, y: 2 },
    { x: 5, y: 0 },
    { x: 5, y: 6 },
  ];
  expect(edges.map(pixelsAt)).toEqual(edges.map(() => pixelsAt({ x: 2, y: 3 })));
});

test.each([
  [0, 30, '0 to 12%'],
  [31, 43, '57 to 84%'],
  [75_730, 1e6, '7.52 to 7.63%'],
  [30, 30, '88 to 100%'],
])('%i of %i mice have the likely range %s', (count, total, range) => {
  expect(likelyRange(count, total)).toBe(range);
});

test('the biggest drop is shown with enough decimals for its two figures to differ', () => {
  const worstOf = (...escapes: number[]) =>
    describeBiggestDrop({
      rounds: escapes.map((escaped, round) => ({ round, chances: { escaped } })),
      now: 0,
    });
  expect([worstOf(0.02, 0.0231, 0.0204), worstOf(0.02, 0.019_999)]).toEqual([
    'biggest drop: round 2, 2.3% → 2.0%',
    undefined,
  ]);
});

test('in a narrow pane that round is named without its figures, which would be cut', () => {
  const rounds = [0.5, 0.25].map((escaped, round) => ({ round, chances: { escaped } }));
  expect([31, 32].map((room) => describeBiggestDrop({ rounds, now: 0 }, room))).toEqual([
    'biggest drop: round 1',
    'biggest drop: round 1, 50% → 25%',
  ]);
});
