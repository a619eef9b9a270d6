import { expect, test } from 'vitest';
import { type ChartData, drawChart } from '@/core/text/chart';
import { textOf } from '@/core/text/span';

const axis = (from: number, to: number, more = {}) => ({ from, to, label: String, ...more });

const drawn = (chart: ChartData, width: number, height: number, isAscii = true) =>
  drawChart(chart, { width, height }, isAscii).map((row) => textOf(row).trimEnd());

test('a line lies over an area, between labelled axes', () => {
  const series = [
    { kind: 'area', points: [[0, 4], [4, 4]] },
    { kind: 'line', points: [[0, 10], [10, 0]] },
  ] as const; // prettier-ignore
  expect(`\n${drawn({ x: axis(0, 10), y: axis(0, 10), series }, 18, 6).join('\n')}`)
    .toMatchInlineSnapshot(`
      "
      10|***
        |  ****
       5|     *****
        |#######  ****
       0|#######     ***
         0      5     10"
    `);
});

test('dots are four to a line, and a logarithmic axis puts 10 midway between 1 and 100', () => {
  const series = [{ kind: 'line', points: [[10, 3]] }] as const;
  const chart = { x: axis(1, 100, { isLog: true }), y: axis(0, 3), series };
  expect(drawn(chart, 7, 1, false)).toEqual(['3┤  ⠈']);
});

test('what lies outside the axes is left out, at any size', () => {
  const series = [{ kind: 'band', points: [[-5, 9, -9], [5, 9, -9]] }] as const; // prettier-ignore
  for (let size = 1; size < 12; size++) {
    const lines = drawn({ x: axis(0, 1), y: axis(0, 1), series }, size, size);
    expect(lines.length).toBeLessThanOrEqual(size);
    for (const line of lines) expect(line.length).toBeLessThanOrEqual(size);
  }
});

test('an area rises by eighths, and a line is cut out of it and leaves no hole', () => {
  const area = { kind: 'area', tone: 'good', points: [[0, 0], [8, 8]] } as const; // prettier-ignore
  const chart = { x: axis(0, 8), y: axis(0, 8), series: [area] };
  expect(drawn(chart, 11, 1, false)).toEqual(['8┤ ▁▂▃▄▅▆▇█']);
  const line = { kind: 'line', tone: 'bad', points: [[8, 0]] } as const;
  const [row] = drawChart({ ...chart, series: [area, line] }, { width: 11, height: 1 }, false);
  expect(row.at(-1)).toEqual({ text: '⢀', tone: 'good', inverse: true });
});

test('a band is drawn only as two dotted edges, so that a line within it is clear', () => {
  const band = { kind: 'band', points: [[0, 4, 0], [1, 4, 0]] } as const; // prettier-ignore
  const line = { kind: 'line', points: [[0, 2], [1, 2]] } as const; // prettier-ignore
  const lines = drawn({ x: axis(0, 1), y: axis(0, 4), series: [band, line] }, 8, 6, true);
  const plotted = lines.slice(0, 5).map((each) => each.slice(2).trimEnd());
  expect(plotted).toEqual(['. . .', '', '******', '', '. . .']);
});
