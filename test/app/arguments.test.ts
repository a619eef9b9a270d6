import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { commands } from '@/app/commands/table';
import manifest from '../../package.json';
import { cli, json } from '../support/cli';
import { scratch } from '../support/files';
import { program } from '../terminal/driver';

test('without a terminal, a bare mice-tui prints the help, with every command', () => {
  const { status, stdout } = cli([]);
  expect([status, stdout]).toEqual([0, cli(['--help']).stdout]);
  for (const { name } of commands) expect(stdout).toContain(`\n  ${name} `);
});

test.each(commands)('$name has help with examples', ({ name }) => {
  expect(cli([name, '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(`Examples\n  mice-tui ${name}`),
  });
});

test('--version prints the version', () => {
  expect(cli(['--version']).stdout).toBe(`${manifest.version}\n`);
});

test.each([
  ['simulat', /Did you mean "simulate"/],
  ['simulate --sead 1', /Did you mean "--seed"/],
  ['--sead 1 simulate', /Did you mean "--seed"/],
  ['odds -undefined', /Unknown flag "-undefined"/],
  ['odds --seed 1', /belongs to other commands/],
  ['simulate --seed', /--seed has no value/],
  ['simulate --seed 9223372036854775808', /expected a whole number/],
  ['simulate --runs -5', /from 1 to 10,000,000,000/],
  ['simulate --threads 0', /--threads is "0"/],
  ['odds --hunger 10001', /to 10,000/],
  ['odds --cheese blue', /expected once or lasting/],
  ['odds --sweep hunger=9:1:1', /expected hunger=FROM:TO:STEP/],
  ['odds --sweep cheese --cheese once', /already varies this rule/],
  ['verify a b --alpha 1', /from 0.000001 to 0.5/],
  ['verify', /RESULTS is missing/],
  ['verify results.txt', /MAP is missing/],
  ['simulate --seed 1 --seed=2', /given twice/],
  ['odds a b', /one argument too many/],
  ['edit', /needs a full-screen terminal/],
])('"%s" is refused in one line, with status 2', (line, reason) => {
  const { status, stdout, stderr } = cli(line.split(' '));
  expect([status, stdout, stderr.split('\n')]).toEqual([
    2,
    '',
    [expect.stringMatching(reason), ''],
  ]);
});

test.each([
  ['odds --json --hunger x', /^--hunger is "x"/],
  ['simulate missing.txt --json', /^missing.txt:1:1: error: cannot be read/],
  ['trace missing.txt --json', /^missing.txt:1:1: error: cannot be read/],
])('"%s" prints the reason as JSON', (line, reason) => {
  const { status, stdout } = cli(line.split(' '));
  expect([status, JSON.parse(stdout)]).toEqual([2, { error: expect.stringMatching(reason) }]);
});

test('a seed keeps its sign and all of its digits, and a file may have a number for a name', () => {
  const folder = scratch({ '007': 'Bond\n1\n1\n1\n5' });
  expect(json(['simulate', '007', '--seed', '-9223372036854775807'], { folder })).toMatchObject({
    mapName: 'Bond',
    seed: '-9223372036854775807',
  });
});

test('a closed pipe ends quietly', () => {
  const script = `(echo 1; yes help) | "$0" "$1" adventure | head -n 1`;
  const { stdout, stderr } = spawnSync('sh', ['-c', script, process.execPath, program], {
    cwd: scratch(),
    encoding: 'utf8',
  });
  expect([stdout, stderr]).toEqual([expect.stringMatching(/^Loaded/), '']);
});

test('help may be asked for in two ways at once', () => {
  const { stdout } = cli(['odds', '--help']);
  expect(cli(['help', 'odds', '--help'])).toMatchObject({ status: 0, stdout });
});
