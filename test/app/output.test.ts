import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { printable, printableJson } from '@/core/text/text';
import { cli } from '../support/cli';
import { fixture, sample, scratch, textOf } from '../support/files';
import { program } from '../terminal/driver';

function withClosedPipe(args: string[]) {
  const child = spawn(process.execPath, [program, ...args], {
    cwd: scratch({ 'bad.txt': '?', 'bad.plan': '** game: coffee\n* one\nAttic' }),
  });
  child.stdout.destroy();
  return child;
}

test.each([
  [1, ['check', 'bad.txt']],
  [1, ['verify', sample('results/bad-total.txt'), fixture('islands/classic.txt')]],
  [1, ['test', 'coffee', 'bad.plan']],
  [0, ['odds']],
])('the status is %i for %j when the output pipe is closed', async (status, args) => {
  expect(await once(withClosedPipe(args), 'exit')).toEqual([status, null]);
});

test('a game ends when its output pipe is closed, even if its input stays open', async () => {
  const child = withClosedPipe(['coffee']);
  child.stdin.on('error', () => {}).write('n\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test.runIf(existsSync('/dev/full')).each([
  ['"$@" odds > /dev/full', 'the disk is full'],
  ['ulimit -f 1; "$@" test coffee --json > out', 'the file would be too large'],
])('%s says why it failed', (line, cause) => {
  const options = { cwd: scratch(), encoding: 'utf8' } as const;
  expect(spawnSync('sh', ['-c', line, 'sh', process.execPath, program], options)).toMatchObject({
    status: 2,
    stderr: `mice-tui: Cannot write the output: ${cause}.\n`,
  });
});

test('printable text loses characters that reorder or hide text, but keeps joiners and emoji', () => {
  const plane = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).join(' ');
  const hidden = /(?![\u200c\u200d])(?=\p{Cf})\p{Default_Ignorable_Code_Point}|\p{Bidi_Control}/gu;
  expect(printable(`${plane} a\u{e0041}\u{1d173}`).match(hidden)).toBeNull();
  const kept = 'می\u200cخواهم 👩\u200d🔬 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';
  expect(printable(kept)).toBe(kept);
});

test('JSON escapes what a terminal would act on, and means the same', () => {
  const text = 'é\u202e\u009b\x7f\u{e0041}';
  expect(printableJson(text)).toBe('"é\\u202e\\u009b\\u007f\\udb40\\udc41"');
  const { stdout } = cli(['simulate', '--runs', '1', '--json', '--out', text], {
    folder: scratch({ [`${text}/a`]: '' }),
  });
  expect(stdout).toContain(printableJson(text).slice(1, -1));
});

test('the bundle comes with the notices of its packages', () => {
  const notices = textOf(join(dirname(program), 'LICENSES.txt'));
  for (const name of ['ink', 'react', 'yoga-layout', 'meow', 'pure-rand', 'signal-exit']) {
    expect(notices).toMatch(new RegExp(`^${name} \\d.*\n(.+\n)*\n[^=]*Copyright`, 'm'));
  }
  // meow has a copy of this package inside its own code.
  expect(notices).toMatch(/^Name: yargs-parser$[^]*?^Copyright/m);
});
