import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { writeIsland } from '@/features/island/model/map/write-island';
import { cli, json } from '../../support/cli';
import { sample, scratch, textOf } from '../../support/files';
import { meadow } from '../../support/islands';

const classic = sample('island-odds/classic.txt');

test('simulate runs as often as the file says, and writes its report under seed and time', () => {
  const { status, stdout, folder } = cli(['simulate', 'my île.txt', '--seed', '42'], {
    folder: scratch({ 'my île.txt': 'Rock\n37\n2\n1\n5 2' }),
  });
  const name = readdirSync(folder).find((file) => file.startsWith('Results'))!;
  expect(name).toMatch(/^Results - 42 - \d{4}-\d\d-\d\d \d\d-\d\d-\d\d\.txt$/);
  expect([status, textOf(join(folder, name))]).toEqual([0, stdout]);
  expect(stdout).toMatch(/^Map Name: Rock\nNumber of Simulations: 37\nRandom Seed: 42\n/);
});

test('without a seed one is drawn and stored, and it repeats the run; piped, island is simulate', () => {
  const { stdout } = cli(['island']);
  expect(cli(['simulate', '--seed', /Seed: (\d+)/.exec(stdout)![1]]).stdout).toBe(stdout);
});

test('the JSON documents have their keys', () => {
  const number = expect.any(Number);
  const four = { escaped: number, eaten: number, drowned: number, starved: number };
  const grid = Array(7).fill(Array(10).fill(number));
  expect(json(['simulate', '--seed', '7', '--runs', '10'])).toMatchObject({
    mapName: 'Mouse Island',
    simulations: 10,
    seed: '7',
    resultsFile: expect.stringMatching(/^Results - 7/),
    outcomes: four,
    visits: grid,
    lifetimes: expect.arrayContaining([0]),
  });
  expect(json(['odds', '--hunger', '3'])).toMatchObject({
    odds: four,
    meanRounds: expect.closeTo(4.01565670746, 9),
    meanVisits: grid,
  });
  expect(json(['verify', sample('results/right.txt'), classic])).toMatchObject({
    verdict: 'consistent',
    findings: expect.any(Array),
  });
});

test('if the file cannot be written the report is still shown, with the path and the cause', () => {
  expect(cli(['simulate', '--out', 'nowhere'])).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('Mouse Escapes'),
    stderr: expect.stringMatching(/Cannot write nowhere.Results.*: no such folder/),
  });
});

test.each(['process.exit(3)', 'throw new Error("boom")'])(
  'a worker that ends by %s gives an error and no results',
  (death) => {
    const folder = scratch({
      'die.mjs': `import { isMainThread } from 'node:worker_threads'; if (!isMainThread) { ${death} }`,
    });
    const node = ['--import', pathToFileURL(join(folder, 'die.mjs')).href];
    expect(
      cli(['simulate', '--runs', '10000000000', '--threads', '2'], { folder, node }),
    ).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/A worker thread died/),
    });
    expect(readdirSync(folder)).toEqual(['die.mjs']);
  },
);

test('odds refuses a large island and points to simulate, and verify still reproduces there', () => {
  const folder = scratch({ 'large.txt': writeIsland(meadow(200)) });
  expect(cli(['odds', 'large.txt'], { folder })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/limit.*simulate/),
  });
  const { resultsFile } = json(['simulate', 'large.txt', '--hunger', '9'], { folder });
  expect(json(['verify', resultsFile, 'large.txt'], { folder }).verdict).toBe('reproduced');
});

test('only an inconsistent file makes verify exit with 1', () => {
  const statuses = ['right.txt', 'bad-total.txt', 'missing.txt'].map(
    (name) => cli(['verify', sample(`results/${name}`), classic]).status,
  );
  expect(statuses).toEqual([0, 1, 2]);
});

test('a bare name is a file here before it is a built-in one', () => {
  const nameIn = (folder: string) => json(['odds', 'lagoon'], { folder }).mapName;
  expect([nameIn(scratch()), nameIn(scratch({ 'lagoon.txt': 'Mine\n1\n1\n1\n5' }))]).toEqual([
    'The Lagoon',
    'Mine',
  ]);
});

test('odds adds the lifetimes, and the escape map on request', () => {
  const folder = scratch({ 'pier.txt': 'Pier\n1\n3\n1\n2 5 1' });
  expect(json(['odds', 'pier.txt', '--hunger', '1', '--escape-map'], { folder })).toMatchObject({
    lifetimes: [3 / 4, 1 / 4],
    escapeFrom: [[null, 1 / 4, 1 / 16]],
  });
});

test('a sweep gives the odds at each value, as a table with charts, as CSV and as JSON', () => {
  const { sweep } = json(['odds', '--sweep', 'hunger=1:6:2', '--cheese', 'lasting']);
  const { odds, meanRounds, rules } = json(['odds', '--hunger', '3', '--cheese', 'lasting']);
  expect([sweep.length, sweep[1]]).toEqual([3, { rules, odds, meanRounds }]);

  const { stdout, folder } = cli(['odds', '--sweep', 'blocked-cat', '--csv', 'cat.csv', '--ascii']);
  expect(stdout).toMatch(/\nrepick +7.57% .*\nwait [^]*\nStarved\n[^]*\*\*\*[^]*repick +wait *\n$/);
  expect(textOf(join(folder, 'cat.csv'))).toMatch(/^blocked-cat,escaped,.*\r\nrepick,0.0757/);
});
