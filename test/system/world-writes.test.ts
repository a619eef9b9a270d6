// A full disk and a locked file are simulated here, by mocking node:fs.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { writeWorldBytes } from '@/features/adventure/io/author/stored-files';
import { scratch, textOf } from '../support/files';

vi.mock('node:fs', { spy: true });
const real = await vi.importActual<typeof fs>('node:fs');

afterEach(() => vi.resetAllMocks());

function fail(code: string): never {
  throw Object.assign(new Error(code), { code });
}

const failures = {
  'the disk fills up': () =>
    vi
      .mocked(fs.writeFileSync)
      .mockImplementationOnce(real.writeFileSync)
      .mockImplementation(() => fail('ENOSPC')),
  'the last file is locked': () =>
    vi
      .mocked(fs.renameSync)
      .mockImplementation((from, to) =>
        String(to).endsWith('last') ? fail('EIO') : real.renameSync(from, to),
      ),
};

test.each(Object.entries(failures))('no file of a world changes when %s', (_, simulate) => {
  const folder = scratch({ changed: 'old', deleted: 'old', last: 'old' });
  const paths = ['changed', 'created', 'deleted', 'last'].map((name) => join(folder, name));
  const [old, fresh] = [Buffer.from('old'), Buffer.from('new')];
  simulate();
  expect(() =>
    writeWorldBytes(paths, [old, undefined, old, old], [fresh, fresh, undefined, fresh]),
  ).toThrow(/Cannot write/);
  expect(fs.readdirSync(folder).map((name) => `${name} ${textOf(join(folder, name))}`)).toEqual([
    'changed old',
    'deleted old',
    'last old',
  ]);
});
