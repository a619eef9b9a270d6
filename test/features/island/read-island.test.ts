import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printable } from '@/core/text/text';
import { loadIsland } from '@/features/island/io/islands';
import { readIsland } from '@/features/island/model/map/read-island';
import { writeIsland } from '@/features/island/model/map/write-island';
import { fixture, matching, sample, sourceOf, textOf, told, valueOf } from '../../support/files';
import { anyIsland, sampleIsland } from '../../support/islands';

const classic = sampleIsland('classic.txt');
const grid = textOf(fixture('islands/classic.txt')).split('\n').slice(4).join('\n');
const read = (text: string, advice = false) => readIsland(sourceOf(text), { advice });

test('the built-in map is that of the requirements: name, simulations, width, height, grid', () => {
  expect(valueOf(loadIsland(fixture('islands/classic.txt')))).toEqual({
    name: 'Mouse Island',
    runs: 1000,
    rows: [
      '0002000000',
      '0111111110',
      '0113116110',
      '0115111110',
      '0111141112',
      '0111111110',
      '0000000000',
    ],
  });
});

test.each([
  ['notepad.txt', []],
  ['spreadsheet.txt', []],
  ['packed-height-first.txt', [/warning width and height are swapped/]],
  ['older-legend.txt', [/warning .*swapped/, /warning .*older legend/]],
])('the sample %s reads as classic', (name, warnings) => {
  const reading = loadIsland(sample(`island/${name}`));
  expect(reading.value).toEqual(classic);
  expect(told(reading)).toEqual(matching(...warnings));
});

test.each([
  ['foreign-legend.txt', /error .*15 mice.*another legend; ours is 0 water/],
  ['short-row.txt', /^8:1 error .*9 tiles, not 10/],
])('the sample %s is refused', (name, error) => {
  expect(told(loadIsland(sample(`island/${name}`)))).toEqual(matching(error));
});

test.each([
  ['labels', `Map Name: Mouse Island\nNumber of Simulations: 1 000\nWidth: 10\nHeight: 7\n${grid}`],
  [
    'labels in another order and case',
    `NAME = Mouse Island\nheight=7\nWIDTH 10\nruns: 1000\n${grid}`,
  ],
  [
    'labels in a column of their own',
    `Name,Mouse Island,,\nSimulations,"1,000",,\nWidth,10,,\nHeight,7,,\n${grid}`,
  ],
  [
    'quoted cells',
    `"Mouse Island";;\n"1,000";;\n"10"\n"7"\n;;;\n${grid.replace(/\d/g, '"$&"').replaceAll(' ', ';')}`,
  ],
  [
    'empty quoted cells and a separator line',
    `sep=,\n"Mouse Island","",""\n"1000",""\n10\n7\n"",""\n${grid}`,
  ],
  ['commas and spaces', `Mouse Island\n1000\n10\n7\n${grid.replaceAll(' ', ' ,  ')}`],
])('%s are accepted without a word', (_, text) => {
  expect(read(text)).toEqual({ value: classic, problems: [], omitted: 0 });
});

test.each([
  ['A\n1\n2\n2\n5 1', /^4:1 error .*1 row, not 2/],
  ['A\n1\n2\n1\n5 1\n1 1', /^6:1 error .*2 rows, not 1/],
  ['A\n1\n2\n1\n5 7', /^5:3 error unknown tile "7"/],
  ['A\n1\n2\n1\n1 1', /no mouse/],
  ['A\n1\n3\n1\n5 6 6', /^5:5 error .*2 cats.*legend/],
  ['A\n0\n1\n1\n5', /^2:1 error .*positive whole number/],
  ['A\n1.000\n1\n1\n5', /^2:1 error .*positive whole number/],
  ['A\n10000000001\n1\n1\n5', /limit of 10,000,000,000/],
  ['A\n1\n1001\n1\n5', /^3:1 error .*limit of 1,000/],
  ['A\n1', /ends too soon/],
  ['A\n3\n1\n5 1 2', /^4:1 error .*a line is missing/],
  ['A\n1\n2\n1\n5 2\n0 = water\n1 = land', /^6:1 error this is text/],
])('%j is refused', (text, error) => {
  expect(told(read(text))).toEqual(matching(error));
});

test('the first 20 problems are listed, and the rest counted', () => {
  const reading = read(`A\n1\n31\n1\n5${'9'.repeat(30)}`);
  expect([reading.problems.length, reading.omitted]).toEqual([20, 10]);
});

test('check warns of an island with no bridge in reach', () => {
  expect(told(read('A\n1\n3\n1\n5 0 2', true))).toEqual(matching(/warning .*bridge/));
  expect(told(read('A\n1\n3\n1\n5 1 2', true))).toEqual([]);
});

test('what the editor writes is read back equal, whatever the name', () => {
  const awkward = fc.constantFrom(
    '',
    'Name: x',
    'a,,',
    '"q"',
    'Width: 3',
    'Rows of Palms',
    'Simulation: 3',
    '12',
    'Name',
    ',',
  );
  const names = fc
    .oneof(awkward, fc.string(), fc.string({ unit: 'grapheme' }))
    .map((name) => printable(name).trim());
  fc.assert(
    fc.property(anyIsland, names, (island, name) => {
      expect(valueOf(read(writeIsland({ ...island, name })))).toEqual({ ...island, name });
    }),
    { numRuns: 1000 },
  );
});

test('line 1 is the name even if it reads like a label', () => {
  expect(valueOf(read('Simulation: 3\n1000\n1\n1\n5'))).toMatchObject({
    name: 'Simulation: 3',
    runs: 1000,
  });
});
