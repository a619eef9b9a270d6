import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countTiles, Tile } from '@/features/island/model/map/island';
import { formatChance, wilsonInterval } from '@/features/island/model/odds/chance';
import { solve } from '@/features/island/model/odds/solve';
import { defaultRules } from '@/features/island/model/rules/rules';
import { createBoard } from '@/features/island/model/simulation/board';
import { tallyRange } from '@/features/island/model/simulation/kernel';
import { endings } from '@/features/island/model/simulation/tally';
import { binomialPValue } from '@/features/verify/model/statistics/distributions';
import { sample, textOf } from '../../support/files';
import { anyIsland, anyRules, anySeed, meadow, sampleIsland } from '../../support/islands';

const reference = JSON.parse(textOf(sample('island-odds/odds.json')));

const rulesByFlags = {
  default: {},
  '--blocked-cat wait': { blockedCat: 'wait' },
  '--meeting after-cat': { meeting: 'after-cat' },
  '--hunger 3': { hunger: 3 },
  '--hunger 3 --cheese lasting': { hunger: 3, cheese: 'lasting' },
};

describe.each(Object.keys(reference))('%s', (name) => {
  test.each(Object.keys(reference[name]))('matches the independent solver under %s', (flags) => {
    const wanted = reference[name][flags];
    const { odds } = solve(
      createBoard(sampleIsland(name), { ...defaultRules, ...rulesByFlags[flags] }),
    );
    for (const ending of endings) expect(odds.chances[ending]).toBeCloseTo(wanted.odds[ending], 9);
    expect(odds.meanRounds).toBeCloseTo(wanted.meanRounds, 9);
    wanted.meanVisits
      ?.flat()
      .forEach((mean, tile) => expect(odds.meanVisits[tile]).toBeCloseTo(mean, 9));
  });

  test('is simulated within sampling error of its exact figures', () => {
    const wanted = reference[name].default;
    const board = createBoard(sampleIsland(name), defaultRules);
    const size = 10_000;
    const batches = Array.from({ length: 40 }, (_, batch) =>
      tallyRange(board, '42', batch * size + 1, (batch + 1) * size),
    );
    for (const ending of endings) {
      const count = batches.reduce((sum, { outcomes }) => sum + outcomes[ending], 0);
      expect(binomialPValue(count, 40 * size, wanted.odds[ending])).toBeGreaterThan(1e-4);
    }
    // The spread of a tile's visits has no simple formula, so it is taken from the batches.
    (wanted.meanVisits?.flat() ?? solve(board).odds.meanVisits).forEach((exact, tile) => {
      const means = batches.map(({ visits }) => visits[tile] / size);
      const mean = means.reduce((a, b) => a + b) / 40;
      const error = Math.sqrt(means.reduce((sum, other) => sum + (other - mean) ** 2, 0) / 39 / 40);
      expect(Math.abs(mean - exact)).toBeLessThanOrEqual(5 * error + 1e-12);
    });
  });
});

test('on any island, under any rules, the simulation agrees with the odds', () => {
  fc.assert(
    fc.property(anyIsland, anyRules, anySeed, (island, rules, seed) => {
      fc.pre(countTiles(island, Tile.cheese) <= 6);
      const board = createBoard(island, rules);
      const { chances } = solve(board).odds;
      const { outcomes } = tallyRange(board, seed, 1, 20_000);
      expect(endings.reduce((sum, ending) => sum + chances[ending], 0)).toBeCloseTo(1, 10);
      for (const ending of endings) {
        expect(binomialPValue(outcomes[ending], 20_000, chances[ending])).toBeGreaterThan(1e-6);
      }
    }),
    { numRuns: 300 },
  );
});

test('what is too large is refused with the limit', () => {
  expect(solve(createBoard(meadow(200), defaultRules)).refusal).toMatch(
    /40,000 tiles.*limit is 2,000/,
  );
  expect(solve(createBoard(meadow(10, 30), defaultRules)).refusal).toMatch(
    /30 cheeses.*limit is 12/,
  );
  expect(solve(createBoard(meadow(40, 8), defaultRules)).refusal).toMatch(/limit of [\d,]+ steps/);
});

test('a possible ending is never shown as 0%, and a count of zero still has an interval', () => {
  expect([0, 3e-7, 0.0757, 0.999999, 1].map((chance) => formatChance(chance))).toEqual([
    '0.00%',
    '<0.01%',
    '7.57%',
    '>99.99%',
    '100.00%',
  ]);
  expect(wilsonInterval(0, 212)[1]).toBeCloseTo(0.0178, 4);
});
