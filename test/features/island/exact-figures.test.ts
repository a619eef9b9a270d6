// Lifetimes, the escape map and the chances table, each checked against simulation and the solver.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countTiles, Tile } from '@/features/island/model/map/island';
import { hasChain } from '@/features/island/model/odds/chain';
import { chancesAt, chancesTable } from '@/features/island/model/odds/chances-table';
import { escapeMap } from '@/features/island/model/odds/escape-map';
import { exactLifetimes } from '@/features/island/model/odds/lifetimes';
import { solve } from '@/features/island/model/odds/solve';
import { defaultRules } from '@/features/island/model/rules/rules';
import { createBoard } from '@/features/island/model/simulation/board';
import { tallyRange } from '@/features/island/model/simulation/kernel';
import { endings } from '@/features/island/model/simulation/tally';
import { recordLength } from '@/features/verify/model/predictions/record';
import { createSampler } from '@/features/verify/model/predictions/sampler';
import { zoneForEachTile } from '@/features/verify/model/predictions/zones';
import { slips } from '@/features/verify/model/slips/slips';
import { binomialPValue } from '@/features/verify/model/statistics/distributions';
import { anyIsland, anyRules, anySeed, boardOf, lifeOf, meadow } from '../../support/islands';

const smallIsland = anyIsland.filter((island) => countTiles(island, Tile.cheese) <= 3);
const runs = 4000;

const expectLikely = (count: number, chance: number) =>
  expect(binomialPValue(count, runs, chance)).toBeGreaterThan(1e-7);

function expectSampled(field, chances, from?) {
  const zones = zoneForEachTile(field);
  const [play, record] = [createSampler(field, zones), new Uint32Array(recordLength(zones))];
  for (let life = 0; life < runs; life++) play(record, from);
  endings.forEach((ending, index) => expectLikely(record[index], chances[ending]));
}

test('lifetimes add up to 1, have the mean of the odds, and are what simulation counts', () => {
  fc.assert(
    fc.property(smallIsland, anyRules, anySeed, (island, rules, seed) => {
      const board = createBoard(island, rules);
      const exact = exactLifetimes(board)!;
      expect(exact.reduce((a, b) => a + b)).toBeCloseTo(1, 10);
      const mean = exact.reduce((total, chance, index) => total + chance * (index + 1), 0);
      expect(mean).toBeCloseTo(solve(board).odds.meanRounds, 8);
      const { lifetimes } = tallyRange(board, seed, 1, runs);
      lifetimes.forEach((count, index) => expectLikely(count, exact[index] ?? 0));
    }),
    { numRuns: 80 },
  );
});

test('a mouse between bridge and cheese ends in round 1, or eats and ends in round 2 or 3', () => {
  expect([...exactLifetimes(boardOf('=M*', { hunger: 1 }))!]).toEqual([3 / 4, 3 / 16, 1 / 16]);
});

test('the escape map is, for each tile of plain land, what a mouse that starts there does', () => {
  fc.assert(
    fc.property(smallIsland, anyRules, anySeed, fc.nat(), (island, rules, seed, pick) => {
      const { escapeFrom } = escapeMap(createBoard(island, rules));
      const tiles = [...island.rows.join('').replace('5', '1')];
      expect([...escapeFrom].map((chance) => !Number.isNaN(chance))).toEqual(
        tiles.map((tile) => tile === '1'),
      );

      const starts = tiles.flatMap((tile, at) => (tile === '1' ? [at] : []));
      const start = starts[pick % starts.length];
      const rows = tiles
        .with(start, '5')
        .join('')
        .match(new RegExp(`.{${island.rows[0].length}}`, 'g'))!;
      const moved = createBoard({ rows }, rules);
      expect(escapeFrom[start]).toBeCloseTo(solve(moved).odds.chances.escaped, 9);
      expectLikely(tallyRange(moved, seed, 1, runs).outcomes.escaped, escapeFrom[start]);
    }),
    { numRuns: 80 },
  );
});

test("a mouse's chances are the odds at its start, and hold from wherever its life takes it", () => {
  fc.assert(
    fc.property(smallIsland, anyRules, anySeed, (island, rules, seed) => {
      const board = createBoard(island, rules);
      const { table } = chancesTable(board);
      const lives = Array.from({ length: 20 }, (_, index) => lifeOf(board, seed, index + 1));
      const longest = lives.sort((a, b) => b.length - a.length)[0];
      const { chances } = solve(board).odds;
      for (const ending of endings)
        expect(chancesAt(table, longest[0])[ending]).toBeCloseTo(chances[ending], 6);
      for (const position of longest.slice(-3, -1))
        expectSampled(board, chancesAt(table, position), position);
    }),
    { numRuns: 80 },
  );
});

test('the solver and the round agree under the rulebook of every slip that has a chain', () => {
  const changes = Object.values(slips).flatMap(({ forms }) =>
    forms.flatMap((form) => form.changes ?? []),
  );
  fc.assert(
    fc.property(smallIsland, anyRules, fc.constantFrom(...changes), (island, rules, change) => {
      const right = createBoard(island, rules);
      const field = { ...right, rulebook: { ...right.rulebook, ...change } };
      fc.pre(hasChain(field.rulebook));
      expectSampled(field, solve(field).odds.chances);
    }),
    { numRuns: 80 },
  );
});

test('the solver and the round agree under every reading that only verify accepts', () => {
  const anyVariation = fc.record({
    catMovesFirst: fc.boolean(),
    catAvoidsHole: fc.boolean(),
    mealRoundIsHungry: fc.boolean(),
  });
  fc.assert(
    fc.property(smallIsland, anyRules, anyVariation, (island, rules, variation) => {
      const board = createBoard(island, { ...rules, ...variation });
      expectSampled(board, solve(board).odds.chances);
    }),
    { numRuns: 150 },
  );
});

test('what is too much work or memory is refused', () => {
  const board = createBoard(meadow(30, 2), defaultRules);
  expect(exactLifetimes(board)).toBeUndefined();
  expect(chancesTable(board).refusal).toMatch(/MB, and the limit is 256/);
  expect(escapeMap(createBoard(meadow(50), defaultRules)).refusal).toMatch(/limit is 2,000/);
});
