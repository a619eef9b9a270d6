import { expect, test } from 'vitest';
import { createBoard } from '../../source/island/board';
import type { Island } from '../../source/island/island';
import { tallyRange } from '../../source/island/kernel';
import { solve } from '../../source/island/odds/solve';
import { readResults } from '../../source/island/read-results';
import { defaultRules, type Rules } from '../../source/island/rules';
import { binomialChance } from '../../source/island/verify/fit';
import { verify } from '../../source/island/verify/verify';
import { writeResults } from '../../source/island/write-results';
import { sample, sourceOf, textOf, valueOf } from '../support/files';
import { meadow, sampleIsland } from '../support/islands';

const classic = sampleIsland('classic.txt');

function judge(text: string, island: Island, flags: Partial<Rules> = {}) {
  return verify(valueOf(readResults(sourceOf(text))), island, flags, {
    simulate: async (rules, seed, runs) => tallyRange(createBoard(island, rules), seed, 1, runs),
    solve: async (rules, tolerance) => solve(createBoard(island, rules), tolerance),
  });
}

function ourResults(island: Island, seed: string, runs: number, rules = defaultRules) {
  return writeResults(
    { island, rules, seed, runs },
    tallyRange(createBoard(island, rules), seed, 1, runs),
  );
}

const reseeded = (text: string) => text.replace(/Random Seed: /, '$&9999');

test.each([
  [
    'right.txt',
    'classic.txt',
    'consistent',
    /fit the default rules.*0\.62 percentage points.*Run 10,000,000/,
  ],
  [
    'waiting-cat.txt',
    'classic.txt',
    'consistent',
    /fit --blocked-cat wait.*do not fit the default/,
  ],
  ['bad-total.txt', 'classic.txt', 'inconsistent', /40 short/],
  [
    'cheese-does-nothing.txt',
    'twenty.txt',
    'inconsistent',
    /5,955 starved where about 4,405.*hunger/,
  ],
])('the sample %s on %s is %s', async (name, map, wanted, why) => {
  const { verdict, findings } = await judge(textOf(sample(`results/${name}`)), sampleIsland(map));
  expect([verdict, findings.join(' ')]).toEqual([wanted, expect.stringMatching(why)]);
});

test('a flag fixes its rule', async () => {
  const { verdict } = await judge(textOf(sample('results/waiting-cat.txt')), classic, {
    blockedCat: 'repick',
  });
  expect(verdict).toBe('inconsistent');
});

test('our own results are reproduced, under house rules too', async () => {
  const rules: Rules = { blockedCat: 'wait', meeting: 'after-cat', cheese: 'lasting', hunger: 7 };
  expect((await judge(ourResults(classic, '-3', 5000), classic)).verdict).toBe('reproduced');
  expect(await judge(ourResults(classic, '3', 5000, rules), classic)).toMatchObject({
    verdict: 'reproduced',
    rules,
  });
});

test('a missing or wrong-sized grid is mentioned and changes no verdict, but a different one is no reproduction', async () => {
  const lines = ourResults(classic, '3', 5000).trimEnd().split('\n');
  const verdictOn = (kept: string[]) => judge(kept.join('\n'), classic);
  expect(await verdictOn(lines.slice(0, 7))).toMatchObject({
    verdict: 'reproduced',
    findings: [expect.anything(), expect.stringMatching(/no tile/)],
  });
  expect((await verdictOn(lines.slice(0, -1))).findings[1]).toMatch(/not the size of the map/);
  expect((await verdictOn(lines.with(-1, lines.at(-1)!.replace('0', '1')))).verdict).toBe(
    'consistent',
  );
});

test('of 1,000 correct runs, no more than 20 are called inconsistent', async () => {
  const verdicts = [];
  for (let seed = 1; seed <= 1000; seed++) {
    verdicts.push(
      (await judge(reseeded(ourResults(classic, String(seed), 2000)), classic, defaultRules))
        .verdict,
    );
  }
  expect(verdicts).not.toContain('reproduced');
  expect(verdicts.filter((verdict) => verdict === 'inconsistent').length).toBeLessThanOrEqual(20);
});

test('an island too large to solve is compared with a large simulation', async () => {
  const island = meadow(10, 30);
  const right = await judge(reseeded(ourResults(island, '1', 20_000)), island);
  expect([right.verdict, right.findings.at(-1)]).toEqual([
    'consistent',
    expect.stringMatching(/1,000,000 simulations instead/),
  ]);
  const wrong = ourResults(island, '1', 20_000, { ...defaultRules, hunger: 30 }).replace(
    /House.*/,
    '',
  );
  expect((await judge(wrong, island, defaultRules)).verdict).toBe('inconsistent');
});

test('the binomial tails are exact, for rare events and for huge runs', () => {
  expect(binomialChance(9, 10, 0.5)).toBeCloseTo(22 / 1024, 12);
  expect(binomialChance(1, 100_000, 1e-7)).toBeCloseTo(2 * (1 - (1 - 1e-7) ** 100_000), 9);
  // Three standard deviations out.
  expect(binomialChance(5e9 + 150_000, 1e10, 0.5)).toBeCloseTo(0.0027, 5);
});

test('a wrong grid is remarked on, and the wrong map is named before anything else', async () => {
  const zeroed = ourResults(classic, '3', 5000).replace(/^[ \d]+$/gm, (row) =>
    row.replace(/\d+/g, '0'),
  );
  expect((await judge(zeroed, classic)).findings.join()).toMatch(
    /bridges add up to 0.*a different grid/,
  );
  const { findings } = await judge(textOf(sample('results/cheese-does-nothing.txt')), classic);
  expect(findings[0]).toMatch(/name the map "Twenty"/);
});
