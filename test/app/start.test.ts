import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json';

const bin = manifest.bin['mice-tui'];

function startOn(version: string) {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const args = ['--import', `data:text/javascript,${pretend}`, bin, '--version'];
  return spawnSync(process.execPath, args, {
    cwd: join(import.meta.dirname, '../..'),
    encoding: 'utf8',
  });
}

test.each(['18.20.5', '20.9.0'])(
  'on Node %s the program says which version it needs',
  (version) => {
    expect(startOn(version)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(
        `Node 20.19 or later is needed, but this is Node ${version}.`,
      ),
    });
  },
);

test.each(['20.19.0', '22.0.0'])('on Node %s the program starts', (version) => {
  expect(startOn(version).stdout).toBe(`${manifest.version}\n`);
});

test('npm start goes through the same check', () => {
  expect(manifest.scripts.start).toBe(`node ${bin}`);
});
