import { describe, expect, test } from 'vitest';
import { islandPath, loadIsland } from '@/features/island/io/islands';
import type { Island } from '@/features/island/model/map/island';
import { defaultRules, type Rules } from '@/features/island/model/rules/rules';
import { createBoard } from '@/features/island/model/simulation/board';
import { tallyRange } from '@/features/island/model/simulation/kernel';
import { writeResults } from '@/features/island/model/simulation/write-results';
import { diagnose } from '@/features/verify/io/diagnose';
import type { VerifySettings } from '@/features/verify/model/diagnosis';
import { slipCodes } from '@/features/verify/model/slips/slips';
import { binomialPValue, fTail } from '@/features/verify/model/statistics/distributions';
import { sample, textOf, valueOf } from '../../support/files';
import { drawn, meadow, sampleIsland } from '../../support/islands';
import { countings, houseReadings, listedSlips, plainResults } from '../../support/plain-solution';

const classic = sampleIsland('classic.txt');
const exam = valueOf(loadIsland(islandPath('exam')));

/** In the order of the texts. The built program's worker is many times faster than the source. */
async function judgeAll(texts: string[], island: Island, marking: VerifySettings = {}) {
  const inputs = texts.map((text, index) => ({ file: String(index), bytes: Buffer.from(text) }));
  return (await diagnose(inputs, island, marking)).sort((a, b) => Number(a.file) - Number(b.file));
}

const judge = async (text: string, island: Island, marking?: VerifySettings) =>
  (await judgeAll([text], island, marking))[0];

function ourResults(island: Island, seed: string, runs: number, rules = defaultRules) {
  const tally = tallyRange(createBoard(island, rules), seed, 1, runs);
  return writeResults({ island, rules, seed, runs }, tally);
}

const fixed = { rules: defaultRules };
const codesOf = ({ slips }) => slips.map(({ code }) => code);
const withoutGrid = (text: string) => text.replace(/Tile Freq[^]*/, '');

describe('slips', () => {
  test('each one is named on the exam island, where a right file hides none', async () => {
    expect(slipCodes).toEqual(listedSlips);
    const isFaint = (mistake = 'right') =>
      /right|cat-enters|hole|cheese|cat-not|twice/.test(mistake);
    const mistakes = [...listedSlips, 'cat-moves-twice', 'starves-at-5', undefined];
    const diagnoses = await judgeAll(
      mistakes.map((mistake, seed) =>
        plainResults(exam, { runs: isFaint(mistake) ? 100_000 : 5000, seed, mistake }),
      ),
      exam,
      fixed,
    );
    const alike = ['cheese-does-not-feed', 'cheese-not-restored'];
    expect(diagnoses.map((diagnosis) => codesOf(diagnosis).sort())).toEqual([
      ...listedSlips.map((slip) => (alike.includes(slip) ? alike : [slip])),
      ...[[], [], []],
    ]);
    expect(diagnoses.filter(({ verdict }) => verdict !== 'inconsistent')).toMatchObject([
      { file: '24', verdict: 'consistent', undetectable: [] },
    ]);
    expect(diagnoses[22].findings).toContain('None of the known slips explains this.');
  });

  test('one is found under another reading, and beside a slip of printing', async () => {
    const options = { runs: 30_000, seed: 1, mistake: 'grid-flipped', catWaits: true };
    const text = plainResults(classic, options).replace(/[\d.]+%/g, '0%');
    const diagnosis = await judge(text, classic);
    expect(codesOf(diagnosis)).toEqual(['grid-flipped', 'integer-division']);
    expect(diagnosis.rules.blockedCat).toBe('wait');
  });

  test('a transposed square grid is found by its figures', async () => {
    const island = drawn('~~=~~ ~.M.~ ~..o~ ~.C*~ ~~~~~');
    const text = plainResults(island, { runs: 2000, seed: 1, mistake: 'grid-transposed' });
    expect(codesOf(await judge(text, island, fixed))).toEqual(['grid-transposed']);
  });

  test('a consistent verdict lists the slips that it could not have detected', async () => {
    const text = plainResults(classic, { runs: 10_000, seed: 1, mistake: 'never-starves' });
    const [whole, bare] = await judgeAll(
      [text, withoutGrid(text).replace(/\|.*/g, '')],
      classic,
      fixed,
    );
    expect(whole.undetectable).toContain('never-starves');
    expect(whole.undetectable).not.toContain('cat-never-eats');
    expect(whole.findings.join()).toMatch(/never-starves.*export exam/);
    expect(bare.undetectable.filter((code) => !whole.undetectable.includes(code))).toEqual(
      expect.arrayContaining(listedSlips.filter((slip) => /^grid|^integer/.test(slip))),
    );
  });
});

describe('fairness', () => {
  test('at most 1 right file in 100 is accused, over all readings and ways of counting', async () => {
    let seed = 0;
    const texts = [10, 100, 1000].flatMap((runs) =>
      houseReadings.flatMap((reading) =>
        countings.map((way) => plainResults(classic, { ...reading, ...way, runs, seed: seed++ })),
      ),
    );
    const verdicts = (await judgeAll(texts, classic)).map(({ verdict }) => verdict);
    expect(verdicts.filter((verdict) => verdict !== 'consistent').length).toBeLessThanOrEqual(2);
  });

  test('--alpha sets that rate', async () => {
    const texts = Array.from({ length: 300 }, (_, seed) =>
      plainResults(classic, { runs: 300, seed }),
    );
    const accused = async (alpha: number) =>
      (await judgeAll(texts, classic, { ...fixed, alpha })).filter(
        ({ verdict }) => verdict !== 'consistent',
      ).length;
    const [usual, eager] = [await accused(0.01), await accused(0.3)];
    expect([usual <= 3, eager > 20, eager <= 90]).toEqual([true, true, true]);
  });
});

test.each([
  ['right.txt', 'consistent', /grid fit the default rules.*percentage points.*Run 10,000,000/],
  ['waiting-cat.txt', 'consistent', /fit --blocked-cat wait.*do not fit the default/],
  ['bad-total.txt', 'inconsistent', /40 short/],
  ['cheese-does-nothing.txt', 'inconsistent', /^These are the results of another map, "Twenty"/],
])('the sample %s is %s on the classic map', async (name, wanted, why) => {
  const marking = name.startsWith('cheese') ? fixed : {};
  const { verdict, findings } = await judge(textOf(sample(`results/${name}`)), classic, marking);
  expect([verdict, findings.join(' ')]).toEqual([wanted, expect.stringMatching(why)]);
});

describe('readings that are not house rules', () => {
  // The animals start an odd distance apart, so the order of their moves shows.
  const island = { ...drawn('~=~~~~ ~M*.C~ ~..o.~ ~~~~~~'), runs: 20_000 };
  const marking = { rules: { hunger: 3 } };

  test.each([
    [{ catAvoidsHole: true }, 'the cat avoids the hole'],
    [{ catFirst: true }, 'the cat moves first'],
    [{ catFirst: true, countLast: 'never' }, 'the cat moves first'],
    [{ catFirst: true, countsRounds: true }, 'the cat moves first'],
    [{ catFirst: true, catAvoidsHole: true }, 'the cat moves first and the cat avoids the hole'],
    [{ mealIsHungry: true }, 'the round of a meal adds to hunger'],
  ])('%o is consistent unless --strict is given', async (reading, clause) => {
    const text = plainResults(island, { ...reading, hungerLimit: 3, runs: island.runs, seed: 1 });
    const { verdict, findings } = await judge(text, island, marking);
    expect([verdict, findings[0]]).toEqual([
      'consistent',
      expect.stringContaining(`if ${clause}.`),
    ]);
    expect((await judge(text, island, { ...marking, strict: true })).verdict).toBe('inconsistent');
  });

  test('a right cat that can never eat on this map is consistent, with a warning', async () => {
    const text = plainResults(classic, { catFirst: true, walkInKills: false, runs: 1000, seed: 1 });
    const { verdict, findings, undetectable } = await judge(text, classic);
    expect(verdict).toBe('consistent');
    expect(findings[0]).toMatch(/^No mouse was eaten.*cat-never-eats/);
    expect(undetectable).toContain('cat-never-eats');
    expect(codesOf(await judge(text, classic, { strict: true }))).toEqual(['cat-never-eats']);
  });
});

test('a flag fixes its rule', async () => {
  const text = textOf(sample('results/waiting-cat.txt'));
  expect((await judge(text, classic, fixed)).verdict).toBe('inconsistent');
});

test("--strict ignores a file's own rules, and requires the map's number of simulations", async () => {
  const rules: Rules = { blockedCat: 'wait', meeting: 'after-cat', cheese: 'lasting', hunger: 7 };
  const texts = [ourResults(classic, '3', 1000, rules), ourResults(classic, '-3', 999)];
  expect(await judgeAll(texts, classic)).toMatchObject([
    {
      verdict: 'reproduced',
      rules,
      findings: [expect.anything(), expect.stringMatching(/chose its own rules/)],
    },
    {
      verdict: 'reproduced',
      findings: [expect.anything(), expect.stringMatching(/ran 999.*asks for 1,000/)],
    },
  ]);
  const strictly = await judgeAll(texts, classic, { strict: true });
  expect(strictly.map(({ verdict }) => verdict)).toEqual(['inconsistent', 'inconsistent']);
});

test('a grid that is missing or of an odd size leaves the verdict to the counts', async () => {
  const text = ourResults(classic, '3', 1000);
  const texts = [
    withoutGrid(text),
    text.replace(/.*\n$/, ''),
    withoutGrid(text) + classic.rows.map((row) => [...row].join(' ')).join('\n'),
  ];
  const diagnoses = await judgeAll(texts, classic, fixed);
  expect(diagnoses.map(({ verdict, findings }) => `${verdict} ${findings[1]}`)).toEqual([
    expect.stringMatching(/^reproduced .*no tile/),
    expect.stringMatching(/^consistent .*6 rows of 10, and the map has 7/),
    expect.stringMatching(/^reproduced .*no tile/),
  ]);
});

test('a grid can make a file inconsistent alone, and its wrong tiles are marked', async () => {
  const text = ourResults(classic, '42', 1000);
  const changes = [
    [' 529 ', ' 929 '],
    ['   0   27', '   1   27'],
    ['   69 ', '   68 '],
  ];
  const [high, corner, bridge] = await judgeAll(
    changes.map(([from, to]) => text.replace(from, to)),
    classic,
    fixed,
  );
  expect([
    high.verdict,
    high.slips,
    [...high.grid!.outliers].flatMap((mark, tile) => (mark ? [[tile, mark]] : [])),
  ]).toEqual(['inconsistent', [], [[44, 1]]]);
  expect(corner.findings.join()).toMatch(/row 1, column 1, where no mouse.*a different grid/);
  expect(bridge.findings.join()).toMatch(/bridges add up to 71, not to the 72 escapes/);
});

test('a pool finds what its runs are too small to show, and counts a seed once', async () => {
  const run = (seed: number, mistake?: string) =>
    plainResults(classic, { runs: 1000, seed, mistake });
  const pooled = async (texts: string[]) =>
    (await judgeAll(texts, classic, { ...fixed, pool: true }))[0];
  const faint = Array.from({ length: 40 }, (_, seed) => run(seed, 'cat-enters-water'));
  expect(codesOf(await pooled(faint))).toEqual(['cat-enters-water']);
  expect(await pooled([run(1), run(2), run(1)])).toMatchObject({
    verdict: 'consistent',
    simulations: 2000,
  });
  expect(await pooled([run(1), run(2).replace('Seed: 2', 'Seed: 1')])).toMatchObject({
    verdict: 'inconsistent',
    findings: expect.arrayContaining([expect.stringMatching(/same seed, 1, but different/)]),
  });
});

test('a pool tells copies without a seed from small runs that are equal by chance', async () => {
  const run = (runs: number, seed: number) =>
    plainResults(classic, { runs, seed }).replace(/Random Seed.*\n/, '');
  const pooled = async (texts: string[]) =>
    (await judgeAll(texts, classic, { ...fixed, pool: true }))[0];
  const small = Array.from({ length: 500 }, (_, seed) => withoutGrid(run(10, seed)));
  expect(await pooled(small)).toMatchObject({ verdict: 'consistent', simulations: 5000 });

  const withGrids = Array.from({ length: 20 }, (_, seed) => run(1000, seed));
  const large = [1, 2, 1].map((seed) => withoutGrid(run(1000, seed)));
  expect((await pooled([...withGrids, ...withGrids])).simulations).toBe(20_000);
  expect((await pooled(large)).simulations).toBe(2000);
  expect((await pooled(Array(50).fill(small[0]))).simulations).toBe(10);
});

test('a huge count gets its verdict without its seed being run', async () => {
  const claiming = (escapes: number) =>
    `Simulations: 10000000000\nSeed: 1\nEscapes: ${escapes}\nEaten: 0\nDrowns: ${1e10 - escapes}\nStarves: 0`;
  const diagnoses = await judgeAll(
    [claiming(2_500_010_000), claiming(2_501_000_000)],
    drawn('=M~'),
    fixed,
  );
  expect(diagnoses.map(({ verdict }) => verdict)).toEqual(['consistent', 'inconsistent']);
  expect(diagnoses[0].findings.at(-1)).toMatch(/seed was not tried/);
});

test('an island too large to solve is judged by simulation', async () => {
  const island = meadow(10, 30);
  const texts = [undefined, 'cat-never-eats'].map((mistake) =>
    plainResults(island, { runs: 5000, seed: 1, mistake }),
  );
  const [right, wrong] = await judgeAll(texts, island, fixed);
  expect([right.verdict, right.findings.at(-1)]).toEqual([
    'consistent',
    expect.stringMatching(/simulations instead/),
  ]);
  expect(codesOf(wrong)).toEqual(['cat-never-eats']);
});

// The figures are SciPy's.
test.each([
  [9, 10, 0.5, 22 / 1024],
  [1, 100_000, 1e-7, 0.019900333],
  [5e9 - 1000, 1e10, 0.5, 0.98405135],
  [5e9 + 150_000, 1e10, 0.5, 0.0026998847],
  [757_299_700, 1e10, 0.07573, 0.99097205],
  [1, 2, 0.1, 0.38],
  [5_000_010_000, 1e10, 0.5, 0.8414884],
  [2800, 1e10, 3e-7, 0.00023249534],
])('%d of %d at %d has the right two-sided tail', (count, trials, chance, wanted) => {
  expect(binomialPValue(count, trials, chance) / wanted).toBeCloseTo(1, 5);
});

test('so has the F distribution', () => {
  expect(fTail(1.4, 200.5, 1000) / 0.000659413375).toBeCloseTo(1, 6);
});

describe('the wrong map', () => {
  test.each([{}, { strict: true }, { pool: true }])(
    'results of another map fail, with no slip: %o',
    async (marking) => {
      const diagnosis = await judge(plainResults(classic, { runs: 20, seed: 1 }), exam, marking);
      expect(diagnosis).toMatchObject({ verdict: 'inconsistent', slips: [] });
      expect(diagnosis.findings[0]).toContain('the results of another map, "Mouse Island"');
    },
  );

  test('visits that this map cannot have suggest the wrong map first', async () => {
    const [ranOn, given] = [drawn('~~~~~~ ~M...= ~~~~~~'), drawn('~~~~~~ ~M.~.= ~~~~~~')];
    const { findings } = await judge(plainResults(ranOn, { runs: 1000, seed: 1 }), given, fixed);
    expect(findings[0]).toMatch(/visits that this map cannot have/);
    expect(findings.join(' ')).toContain('mice-tui test island');
  });
});

test('slips that leave the same figures are named together, though only one of them fits', async () => {
  const mistakes = ['cheese-does-not-feed', 'hole-stops-hunger'];
  const diagnosis = await judge(
    plainResults(exam, { runs: 30_000, seed: 19, mistakes }),
    exam,
    fixed,
  );
  expect(codesOf(diagnosis)).toEqual(['cheese-not-restored', 'cheese-does-not-feed']);
});
