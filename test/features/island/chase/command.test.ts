import { execFile } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { writeIsland } from '@/features/island/model/map/write-island';
import { cli, json, lines } from '../../../support/cli';
import { scratch, textOf } from '../../../support/files';
import { drawn } from '../../../support/islands';
import { program } from '../../../terminal/driver';

const solve = (island, ...flags: string[]) =>
  cli(['chase', 'map.txt', '--solve', ...flags], {
    folder: scratch({ 'map.txt': writeIsland(island) }),
  });

/** The data folder is in a different place on each platform. */
const progressFileIn = (home: string) =>
  join(
    home,
    readdirSync(home, { recursive: true }).find((name) => name.endsWith('chase.json')),
  );

test('--solve prints the shortest solutions', () => {
  expect(cli(['chase', 'classic', '--solve'])).toMatchObject({
    status: 0,
    stdout: lines(
      'Mouse Island',
      'Escape in 3 rounds: nnn',
      'With all the cheese in 7 rounds: eseeeee',
    ),
  });
  expect(JSON.parse(solve(drawn('*~M='), '--json').stdout)).toEqual({
    escape: { rounds: 1, moves: 'e' },
    withCheese: null,
    grid: [[4, 0, 5, 2]],
  });
});

test('the status is 1 with no escape, and 2 past the limit on positions', () => {
  expect(solve(drawn('M.C='))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('no escape'),
  });
  const large = solve(drawn('M..........= ' + '*.*.*.*.*.*. ............ '.repeat(4)));
  expect(large.status).toBe(2);
  expect(large.stderr).toContain('250,000 positions');
});

test('a level is named by its number or its name, and a file of that name comes first', () => {
  expect(json(['chase', '2'])).toEqual(json(['chase', 'The Trap']));
  const folder = scratch({ '2.txt': writeIsland(drawn('M=')) });
  expect(json(['chase', '2'], { folder }).grid).toEqual([[5, 2]]);
});

test.each([
  ['--solve', /Name the island/],
  ['classic --seed 1', /cannot be used with a map/],
  ['13', /There are 12 levels/],
  ['missing.txt', /no such file/],
])('chase %s is refused', (args, reason) => {
  const { status, stderr } = cli(['chase', ...args.split(' ')]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(reason)]);
});

test('plain mode plays a letter a line, and goes on to the next level the next time', () => {
  const { stdout, folder } = cli(['chase'], {
    input: lines('x', 'W', 'w', 'h', 'back', 'r', ...'eseee'),
  });
  expect(stdout).toContain(lines('~ C . . M . . . ~', '~ ~ . . . * . . ='));
  expect(stdout).toMatch(
    /Type n, e, s or w.*straight into the cat.*no longer escape.*Back to round 1.*You earn 3 stars in 5 rounds/s,
  );
  expect(cli(['chase'], { folder, input: lines('q', '.') }).stdout).toMatch(
    /^The Trap\n(?!.*You wait)/s,
  );

  writeFileSync(progressFileIn(folder), '{');
  expect(cli(['chase', '1'], { folder, input: lines(...'eseee') }).stderr).toContain('is damaged');
  expect(textOf(progressFileIn(folder))).toBe('{');
});

test('copies that finish at the same moment all keep their scores', async () => {
  const maps = Array.from({ length: 6 }, (_, index) =>
    writeIsland(drawn(`${'.'.repeat(index)}M=`)),
  );
  const folder = scratch({ ...maps });
  const options = { cwd: folder, env: { HOME: folder } };
  const copies = maps.map((_, index) =>
    promisify(execFile)(process.execPath, [program, 'chase', `${index}`], options),
  );
  await Promise.all(
    copies.map(({ child }) => new Promise((ready) => child.stdout!.once('data', ready))),
  );
  for (const { child } of copies) child.stdin!.end('e\n');
  await Promise.all(copies);
  expect(Object.keys(JSON.parse(textOf(progressFileIn(folder))).scores)).toHaveLength(6);
});
