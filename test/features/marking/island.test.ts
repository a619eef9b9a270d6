import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { textOf as textOfRow } from '@/core/text/span';
import { readIsland } from '@/features/island/model/map/read-island';
import { countTiles, type Island, Tile } from '@/features/island/model/map/island';
import { fitTask } from '@/features/marking/island-trials/io/tasks';
import { trialIslands } from '@/features/marking/island-trials/model/islands';
import { type ProgramOutput, trialSeed } from '@/features/marking/island-trials/model/trial-run';
import { trialSuite } from '@/features/marking/island-trials/model/trial-suite';
import { matrixOf } from '@/features/marking/model/requirements';
import { runSuite } from '@/features/marking/model/run-suite';
import type { TestResult } from '@/features/marking/model/suite';
import { loadExam } from '@/features/verify/io/exam';
import type { VerifySettings } from '@/features/verify/model/diagnosis';
import { threadFor } from '@/system/threads/tasks';
import { cli } from '../../support/cli';
import { scratch, sourceOf, textOf, valueOf } from '../../support/files';
import { countings, readings } from '../../support/plain-solution';
import { brokenBy, inProcess } from '../../support/planted-island';

type Run = (island: Island) => Promise<ProgramOutput>;

/** The built program's worker is many times faster than the source. */
const testFit = threadFor(fitTask).run;
const exam = { ...loadExam(), runs: 20_000 };

const planted = (options: object): Run => inProcess({ seed: 1, ...options }, trialSeed);

async function mark(runProgram: Run, only?: string, strictness: VerifySettings = {}) {
  const setting = {
    exam,
    strictness,
    mapName: 'map.txt',
    takesSeed: true,
    concurrency: 2,
    testFit,
  };
  const suite = trialSuite({ ...setting, runProgram });
  const results: TestResult[] = [];
  for await (const result of runSuite(suite, { only }, new AbortController().signal)) {
    results.push(result);
  }
  const matrix = matrixOf(results);
  const having = (wanted: string) => matrix.filter(({ status }) => status === wanted);
  const said = results.flatMap(({ message = '', details = [] }) => [
    message,
    ...details.map(textOfRow),
  ]);
  return {
    failed: having('failed').map(({ id }) => id),
    skipped: having('skipped'),
    said: said.join('\n'),
  };
}

/** A right program whose results file is then changed. */
const edited =
  (change: (text: string) => string, name?: string): Run =>
  async (island) => {
    const output = await planted({})(island);
    const written = output.written.map((file) => ({
      name: name ?? file.name,
      bytes: Buffer.from(change(String(file.bytes))),
    }));
    return { ...output, written };
  };

test('every island has the tiles that programs assume', () => {
  for (const island of Object.values(trialIslands)) {
    const things = (['mouse', 'cat', 'cheese', 'hole', 'bridge'] as const).map((name) =>
      countTiles(island, Tile[name]),
    );
    expect(things).toEqual([1, 1, 1, 1, 2]);
    const { rows } = island;
    expect(rows[0] + rows.at(-1) + rows.map((row) => row[0] + row.at(-1)).join('')).toMatch(/^0+$/);
  }
});

test('every island has a name in lower case, or export would not find it', () => {
  const names = Object.values(trialIslands).map(({ exportName }) => exportName);
  expect(names).toEqual(names.map((name) => name.toLowerCase()));
});

test('a right program that differs from the default in every rule passes everything', async () => {
  const marks = await mark(planted({ ...readings.at(-1), ...countings.at(-1) }));
  expect(marks).toMatchObject({ failed: [], skipped: [] });
});

describe('a cat that moves first or avoids the hole', () => {
  const needsOddDistance = { catFirst: true, walkInKills: false };

  test.each([{ catAvoidsHole: true }, { catFirst: true, catWaits: true }, needsOddDistance])(
    'passes unless --strict is given: %o',
    async (reading) => {
      const program = planted(reading);
      expect(await mark(program, 'hole protects')).toMatchObject({ failed: [], skipped: [] });
      expect((await mark(program, 'hole protects', { strict: true })).failed).toHaveLength(1);
    },
  );

  test.each([
    ['cat-never-eats', /cat-never-eats[^]*trial-corridor-odd/],
    ['cat-enters-water', /trial-strait-odd/],
    ['hole-does-not-protect', /trial-hole-odd/],
  ])('is tested for %s from an odd distance if it needs one', async (mistake, saying) => {
    expect(await mark(planted({ ...needsOddDistance, mistake }), 'hole protects')).toMatchObject({
      failed: [brokenBy[mistake]],
      said: expect.stringMatching(saying),
    });
  });
});

test('--strict allows only the default reading', async () => {
  const waiting = planted({ catWaits: true });
  expect((await mark(waiting, 'starts, moves', { strict: true })).failed).toEqual(['ISLAND-CAT']);
});

test('a program must keep to one reading', async () => {
  const fickle: Run = (island) => planted({ catWaits: island.name.includes('corridor') })(island);
  expect((await mark(fickle, 'narrow path')).failed).toEqual(['ISLAND-CAT']);
});

// Each runs only the trials that it must fail or could upset. The benchmark runs all on all.
test.each([
  ['map-in-code', 'MAP', /another map named "My Island"[^]*--map-name/],
  ['size-swapped', 'MAP', /line 3 of the map for the height/],
  ['grid-transposed', 'GRID', /rows and columns swapped/],
  ['division-throws', 'percentages', /status 1[^]*Non-terminating[^]*rounding mode/],
  ['labels-swapped', 'north and east', /Fix ISLAND-RESULTS first/],
  ['labels-swapped', 'own label', /"Mouse Eaten" and "Mouse Drowns" are swapped/],
  ['same-simulation', 'north and east', /Fix ISLAND-FRESH first/],
  ['starves-once', 'FRESH', /hunger-not-reset/],
  ['starves-at-5', 'after 100', /10,000 of 10,000 mice starved, where about 5,691 should/],
  ['mouse-rests', 'water drowns', /~ M ~[^]*mouse-rests[^]*export trial-alone/],
  ['grid-skips-hole', 'GRID', /hole or the cheese like any other/],
  ['grid-flipped', 'GRID', /A correct one is close to[^]*upside down/],
  ['cat-enters-bridge', 'CAT-STAYS', /none should[^]*cat-enters-bridge/],
  ['seed-ignored', 'SEED', /given the seed 12345/],
])('%s is blamed on the right requirement by the trial "%s"', async (mistake, only, saying) => {
  expect(await mark(planted({ mistake }), only)).toMatchObject({
    failed: [brokenBy[mistake]],
    said: expect.stringMatching(saying),
  });
});

test('four mistakes fail four requirements, and what needs them is skipped', async () => {
  const mistakes = [
    'integer-division',
    'hole-stops-hunger',
    'cheese-not-restored',
    'cat-not-reset',
  ];
  const { failed, skipped } = await mark(planted({ mistakes }));
  expect(failed).toEqual(mistakes.map((mistake) => brokenBy[mistake]));
  expect(skipped.map(({ id, needs }) => [id, ...needs].join(' '))).toEqual([
    'ISLAND-HOLE ISLAND-CAT',
    'ISLAND-WHOLE ISLAND-HUNGER ISLAND-CHEESE ISLAND-CAT',
  ]);
});

test.each(['Eaten', 'Starves'])('a wrong percentage of "Mouse %s" fails', async (label) => {
  const zeroed = edited((text) => text.replace(new RegExp(`(${label}.*\\| )[\\d.]+`), '$10.00'));
  expect((await mark(zeroed, 'ISLAND-RESULTS')).failed).toEqual(['ISLAND-RESULTS']);
});

test('a program does not choose the rules that it is held to', async () => {
  const excused: Run = async (island) => {
    const output = await planted({ mistake: 'starves-at-50' })(island);
    const written = output.written.map(({ name, bytes }) => ({
      name,
      bytes: Buffer.from(`House Rules: --hunger 50\n${bytes}`),
    }));
    return { ...output, written };
  };
  expect((await mark(excused, 'after 100')).failed).toEqual(['ISLAND-HUNGER']);
});

test("the name of a program's file stays text", async () => {
  const { said } = await mark(edited(String, '\x1b[2Jresults'), 'name, lines');
  expect(said).toMatch(/^The file is named/);
  expect(said).not.toContain('\x1b');
});

test('two runs of one seed must agree', async () => {
  let seed = 0;
  const drifting: Run = (island) => planted({ seed: ++seed })(island);
  expect((await mark(drifting, 'SEED')).said).toMatch(
    /^Two runs with the seed 12345 gave different/,
  );
});

test('too few simulations pass nothing', async () => {
  const lazy: Run = (island) => planted({})({ ...island, runs: 10 });
  const { failed, skipped } = await mark(lazy);
  expect(failed).toEqual(['ISLAND-RESULTS']);
  expect(skipped).toHaveLength(9);
});

test.each([
  [20, 'The map of 41×4 tiles was too large for the program, which does read one of 10×6.'],
  [100, 'The map of 101×63 tiles was too large'],
])('arrays of %i tiles are too small, and nothing else is blamed', async (limit, message) => {
  const crash = { trouble: 'ended with status 1', printed: '', errorOutput: '', written: [] };
  const fixed: Run = async (island) =>
    island.rows[0].length > limit ? crash : planted({})(island);
  const { failed, said } = await mark(fixed, 'limit is exact');
  expect(failed).toEqual(['ISLAND-MAP']);
  expect(said).toContain(message);
  expect(said).not.toContain('--map-name');
});

describe('the form of the results', () => {
  const same = (text: string) => text;
  test.each([
    [
      edited(
        (text) => text.replace(/\| (.*)/g, '| {$1}').replace('Eaten:', 'eaten :'),
        'out/Results-{12345}-{2025-01-31_12}.txt',
      ),
      /^$/,
    ],
    [edited(same, 'out.txt'), /^The file is named "out.txt"/],
    [edited(same, 'Results - 7 - 2025.txt'), /with the seed that it gives/],
    [edited((text) => text.replace(/ \| .*/g, '')), /^Each count needs its percentage/],
    [
      edited((text) => text.replace('Mouse Drowns', 'Drowned')),
      /^No line begins with "Mouse Drowns:"/,
    ],
    [edited((text) => text.replace(/(.*\n)(.*\n)/, '$2$1')), /must come after "Map Name:"/],
    [planted({ mistake: 'no-file' }), /^The results were printed, but no file/],
  ])('case %#', async (run, saying) => {
    expect((await mark(run, 'percentages')).said).toMatch(saying);
  });
});

describe('the command', () => {
  const solution = textOf(join(import.meta.dirname, '../../support/plain-solution.js'));
  let folder: string;
  beforeEach(() => void (folder = scratch({ 'solution.mjs': solution })));
  const testIsland = (command: string, ...flags: string[]) =>
    cli(['test', 'island', '--only', 'reads a map', '--program', command, ...flags], { folder });

  test("types the map's name, and leaves the folder as it was", () => {
    expect(testIsland('node solution.mjs').status).toBe(0);
    expect(readdirSync(folder)).toEqual(['solution.mjs']);
  });

  test('suggests --map-name to a program that opens another file', () => {
    const { status, stdout } = testIsland('node solution.mjs isle.txt');
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/isle.txt[^]*--map-name[^]*put \{map\}/),
    ]);
    expect(testIsland('node solution.mjs isle.txt', '--map-name', 'isle.txt').status).toBe(0);
  });

  test('gives status 2 where there is no program', () => {
    const { status, stderr } = testIsland('node nothing.mjs {map}');
    expect([status, stderr]).toEqual([2, expect.stringContaining('Cannot start')]);
  });

  test('export writes the map that a failure names', () => {
    const elsewhere = scratch({});
    expect(cli(['export', 'trial-hole'], { folder: elsewhere }).status).toBe(0);
    const written = valueOf(readIsland(sourceOf(textOf(join(elsewhere, 'trial-hole.txt')))));
    expect(trialIslands.hole).toMatchObject(written);
  });
});
