import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { asGrid } from '@/features/island/model/rules/cells';
import { defaultRules } from '@/features/island/model/rules/rules';
import { createBoard } from '@/features/island/model/simulation/board';
import { tallyRange } from '@/features/island/model/simulation/kernel';
import { byEnding } from '@/features/island/model/simulation/tally';
import { percentage, writeResults } from '@/features/island/model/simulation/write-results';
import { arithmeticErrors } from '@/features/verify/model/arithmetic';
import { readResults } from '@/features/verify/model/results/read-results';
import { matching, sample, sourceOf, textOf, told, valueOf } from '../../support/files';
import { anyIsland, anyRules, anySeed, drawn } from '../../support/islands';

const withEscapes = (figures: string) =>
  readResults(
    sourceOf(
      `Simulations: 3000\nSeed: 1\nMouse Escapes: ${figures}\nEaten: 2000\nDrowns: 0\nStarves: 0`,
    ),
  );

test('the results file has the lines of the requirements, in their order', () => {
  const run = { island: drawn('=M~'), rules: defaultRules, seed: '42', runs: 1000 };
  const outcomes = { escaped: 76, eaten: 215, drowned: 709, starved: 0 };
  expect(
    writeResults(run, { simulations: 1000, outcomes, visits: Float64Array.of(76, 1000, 9) }),
  ).toBe(
    `Map Name: Test
Number of Simulations: 1000
Random Seed: 42
Mouse Escapes: 76 | 7.60%
Mouse Eaten:   215 | 21.50%
Mouse Drowns:  709 | 70.90%
Mouse Starves: 0 | 0.00%
Tile Frequency Map:
Each number represents the number of times the mouse visited the tile
  76 1000    9
`,
  );
});

test('percentages are decimal and round half up, where a double would round down', () => {
  expect([percentage(201, 20_000), percentage(2, 3), percentage(1e10, 1e10)]).toEqual([
    '1.01%',
    '66.67%',
    '100.00%',
  ]);
});

test('what is written is read back equal', () => {
  fc.assert(
    fc.property(anyIsland, anyRules, anySeed, (island, rules, seed) => {
      const board = createBoard(island, rules);
      const tally = tallyRange(board, seed, 1, 77);
      const results = valueOf(
        readResults(sourceOf(writeResults({ island, rules, seed, runs: 77 }, tally))),
      );
      expect(results).toMatchObject({
        mapName: island.name,
        simulations: 77,
        seed,
        grid: asGrid(tally.visits, board.width),
      });
      expect(byEnding((ending) => results.reported[ending].count)).toEqual(tally.outcomes);
      expect({ ...defaultRules, ...results.rules }).toEqual(rules);
      expect(arithmeticErrors(results)).toEqual([]);
    }),
  );
});

test.each([
  '1000',
  '1,000 | 33.33%',
  '1000 | {33.3%}',
  '{1000} | {33}%',
  '1000 (33,33 %)',
  '1000 | 33.333332%',
  '1000 | 33.33333333333333%',
  '1000 | 3.333E+1%',
  '1000 | 33.3300%',
  '1000 | 33.34%',
  '1000 | 33.333336%',
])('"%s" of 3,000 is sound arithmetic', (figures) => {
  expect(arithmeticErrors(valueOf(withEscapes(figures)))).toEqual([]);
});

test.each(['1000 | 32.00%', '1000 | 33.35%', '1000 | 33.3343%', '1000 | 0.33%', '1000 | 0%'])(
  '"%s" of 3,000 is not',
  (figures) => {
    expect(arithmeticErrors(valueOf(withEscapes(figures)))).toEqual(matching(/escaped.*33\.33%/));
  },
);

test('a count that cannot be read, is missing or stands twice is refused', () => {
  expect(told(withEscapes('many'))).toEqual(matching(/^3:16 error cannot read "many"/));
  expect(told(withEscapes('1\nMouse Escapes: 2'))).toEqual(matching(/^4:1 error line 3 already/));
  expect(told(readResults(sourceOf('Simulations: 3\nEscapes: 1\nEaten: 1\nDrowns: 1')))).toEqual(
    matching(/no "Mouse Starves:"/),
  );
});

test('shares without a sign are all percentages or all fractions, and never all zero', () => {
  const faultsWith = (...shares: string[]) => {
    const lines = ['Escapes: 76', 'Eaten: 215', 'Drowns: 709', 'Starves: 0'].map(
      (line, index) => `${line} | ${shares[index]}`,
    );
    return arithmeticErrors(
      valueOf(readResults(sourceOf(`Simulations: 1000\n${lines.join('\n')}`))),
    ).length;
  };
  expect([
    faultsWith('0.076', '0.215', '0.709', '0'),
    faultsWith('7.6', '21.5', '70.9', '0'),
  ]).toEqual([0, 0]);
  expect([faultsWith('0', '0', '0', '0'), faultsWith('0.1', '0.2', '70.9', '0')]).toEqual([3, 2]);
});

test('a title and a footer that speak of simulations are passed over', () => {
  expect(
    valueOf(withEscapes('1000\nMouse Island Simulation Results:\nSimulation took 35 ms'))
      .simulations,
  ).toBe(3000);
});

const read = (...lines: string[]) => readResults(sourceOf(lines.join('\n')));
const countsOf = ({ simulations, reported }) => [
  simulations,
  ...Object.values(reported).map(({ count }) => count),
];
const report = [
  'Number of Simulations: 10',
  'Mouse Escapes: 1',
  'Mouse Eaten: 2',
  'Mouse Drowns: 7',
  'Mouse Starves: 0',
];

test('percentages that are cut off to whole numbers pass only if they do not pose as decimals', () => {
  const faultsWith = (...shares: string[]) =>
    arithmeticErrors(
      valueOf(
        read(
          'Simulations: 1000',
          ...['Escapes: 76', 'Eaten: 215', 'Drowns: 709', 'Starves: 0'].map(
            (line, index) => `${line} | ${shares[index]}%`,
          ),
        ),
      ),
    ).length;
  expect(faultsWith('7', '21', '70', '0')).toBe(0);
  expect(faultsWith('8.00', '22.00', '71.00', '0.00')).toBe(0);
  expect(faultsWith('7.00', '21.00', '70.00', '0.00')).toBe(3);
});

test.each([
  ['7573 times (7.57%)', '7.57'],
  ['7.57% (7573)', '7.57'],
  ['7,57 % | 7 573', '7.57'],
  ['7573/100000 (7.57%)', '7.57'],
  ['7,573 out of 100,000', undefined],
  ['7573.0', undefined],
  ['7573.0 | 7.573', '7.573'],
  ['7’573 | 7.57 percent', '7.57'],
  ['7.573 | 7,57%', '7.57'],
])('"%s" is 7,573', (figures, share) => {
  const { count, share: found } = valueOf(withEscapes(figures)).reported.escaped;
  expect([count, found?.digits]).toEqual([7573, share]);
});

test.each(['7.57%', '-3', '75.73', '7573 | NaN%', '1 2 3'])('"%s" is no count', (figures) => {
  expect(told(withEscapes(figures))).toEqual(matching(/cannot read/));
});

test('a dot in a count means what makes the counts add up, and is refused if nothing does', () => {
  const withCounts = (total: string, ...counts: string[]) =>
    read(
      `Simulations: ${total}`,
      ...['Escapes', 'Eaten', 'Drowns', 'Starves'].map(
        (label, index) => `${label}: ${counts[index]}`,
      ),
    );
  expect(countsOf(valueOf(withCounts('100.000', '7.573', '21.000', '71.427', '0')))).toEqual([
    100_000, 7573, 21_000, 71_427, 0,
  ]);
  expect(countsOf(valueOf(withCounts('100.000', '7.000', '21', '72', '0')))).toEqual([
    100, 7, 21, 72, 0,
  ]);
  expect(told(withCounts('100.000', '7', '21', '70', '0'))).toEqual(
    matching(/^1:14 error this may be 100 or 100,000/),
  );
});

test.each([
  '0 1,698 27\n12,345 4 5\n1 2 3',
  '0 1.698 27\n12.345 4 5\n1 2 3',
  '[0, 1’698, 27]\n[12’345, 4, 5]\n[1, 2, 3]',
  '0  1 698  27\n12 345  4  5\n1  2  3',
  '0,1698,27\n12345,4,5\n1,2,3',
  '0.0 1698.0 27.0\n12345.0 4.0 5.0\n1.0 2.0 3.0',
])('the grid %j is read', (grid) => {
  expect(valueOf(read(...report, grid)).grid.join(' ')).toBe('0,1698,27 12345,4,5 1,2,3');
});

test('prompts, logs and an echo of the map around the report are passed over', () => {
  const results = valueOf(
    read(
      'Enter the name of the map file: rock.txt',
      '0 5 2',
      '0 1 0',
      '0 0 0',
      'Simulation 1: the mouse drowned',
      'Mouse drowned at 3, 4',
      'Mouse escaped!',
      'Enter a seed: Map Name: Rock',
      'Random Seed: 5',
      ...report,
      'Tile Frequency Map:',
      '1 2',
      '-----',
      '3 4',
      'Finished in',
      '35',
    ),
  );
  expect(results).toMatchObject({
    mapName: 'Rock',
    seed: '5',
    grid: [
      [1, 2],
      [3, 4],
    ],
  });
  expect(countsOf(results)).toEqual([10, 1, 2, 7, 0]);
});

test.each(['The cat ate the mouse 2 times', 'The mouse was caught 2 times', 'Killed by cat: 2'])(
  '"%s" is the count of mice eaten',
  (line) => {
    const lines = [
      'After 10 simulations:',
      'It ate cheese 5 times',
      '1 escaped',
      line,
      '7 drowned',
      '0 starved',
    ];
    expect(countsOf(valueOf(read(...lines)))).toEqual([10, 1, 2, 7, 0]);
  },
);

test('results in sentences are read', () => {
  expect(countsOf(valueOf(read(textOf(sample('results/sentences.txt')))))).toEqual([8, 1, 0, 7, 0]);
  const lines = [
    'After 10 simulations:',
    '1 mouse escaped (10%)',
    '2 were eaten',
    '7 drowned',
    '0 starved',
  ];
  expect(countsOf(valueOf(read(...lines)))).toEqual([10, 1, 2, 7, 0]);
});

test('colour codes are no figures', () => {
  expect(valueOf(withEscapes('\ufffd[1;32m1000 times\ufffd[0m')).reported.escaped).toEqual({
    count: 1000,
  });
});

describe('results with no total', () => {
  const read = (text: string) => readResults(sourceOf(text));
  const noTotal = textOf(sample('results/no-total.txt'));

  test('add up to their counts, and a mouse that survived has escaped', () => {
    expect(valueOf(read(noTotal))).toMatchObject({
      simulations: 1000,
      reported: { escaped: { count: 76 } },
    });
    const inWords = '7 mice drowned\n2 mice survived\n1 was eaten\n0 starved';
    expect(valueOf(read(inWords))).toMatchObject({
      simulations: 10,
      reported: { escaped: { count: 2 } },
    });
  });

  test('keep their escapes beside a line about survival', () => {
    const both = `Escapes: 76\n${noTotal.replace('survived: 76', 'survived a round: 990')}`;
    expect(valueOf(read(both)).reported.escaped.count).toBe(76);
  });

  test('are refused where they count nothing, or a dot may group digits', () => {
    expect(told(read(noTotal.replace(/\d+/g, '0')))).toEqual(matching(/all four counts are 0/));
    expect(told(read(noTotal.replace('709', '7.000')))).toEqual(matching(/^1:.*may be 7 or 7,000/));
  });
});
