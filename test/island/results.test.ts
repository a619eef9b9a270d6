import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBoard } from '../../source/island/board';
import { asGrid } from '../../source/island/cells';
import { tallyRange } from '../../source/island/kernel';
import { readResults } from '../../source/island/read-results';
import { defaultRules } from '../../source/island/rules';
import { byEnding } from '../../source/island/tally';
import { arithmeticFaults } from '../../source/island/verify/arithmetic';
import { percentage, writeResults } from '../../source/island/write-results';
import { matching, sourceOf, told, valueOf } from '../support/files';
import { anyIsland, anyRules, anySeed, drawn } from '../support/islands';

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
      expect(byEnding((ending) => results.claims[ending].count)).toEqual(tally.outcomes);
      expect({ ...defaultRules, ...results.rules }).toEqual(rules);
      expect(arithmeticFaults(results)).toEqual([]);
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
])('"%s" of 3,000 is sound arithmetic', (figures) => {
  expect(arithmeticFaults(valueOf(withEscapes(figures)))).toEqual([]);
});

test.each(['1000 | 33.00%', '1000 | 33.34%', '1000 | 0.33%', '1000 | 0%'])(
  '"%s" of 3,000 is not',
  (figures) => {
    expect(arithmeticFaults(valueOf(withEscapes(figures)))).toEqual(matching(/escaped.*33\.33%/));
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
    return arithmeticFaults(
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
