// These tests use mocks to imitate behaviour that only macOS or Windows has.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { pathCompletions } from '@/system/files/listing';
import { identityOf, stampOf, parseTypedPath } from '@/system/files/paths';
import { createFile, discard, replaceFile } from '@/system/files/write-file';
import { isTypedInGitBash } from '@/system/process/display';
import { scratch, textOf } from '../support/files';

vi.mock('node:fs', { spy: true });

afterEach(() => {
  vi.restoreAllMocks();
  vi.resetAllMocks();
});

function onWindows() {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
}

const failing = (code: string) => () => {
  throw Object.assign(new Error(code), { code });
};

test('on Windows a rename that fails for a moment is tried again, but not for ever', () => {
  const folder = scratch({ 'a.txt': 'old' });
  const path = join(folder, 'a.txt');
  onWindows();
  vi.mocked(fs.renameSync)
    .mockImplementationOnce(failing('EPERM'))
    .mockImplementationOnce(failing('EBUSY'));
  replaceFile(path, 'new');
  vi.mocked(fs.renameSync).mockImplementation(failing('EBUSY'));
  expect(() => replaceFile(path, 'newer')).toThrow(/another program is using it/);
  expect([textOf(path), fs.readdirSync(folder)]).toEqual(['new', ['a.txt']]);
});

test('files whose 64-bit IDs differ only in the last bit are different files', () => {
  vi.mocked(fs.statSync).mockImplementation((path, options) => {
    const ino = 2n ** 60n + (path === 'a' ? 0n : 1n);
    return { dev: 1, ino: options?.bigint ? ino : Number(ino) };
  });
  expect(identityOf('a')).not.toBe(identityOf('b'));
  expect(stampOf('a')).not.toBe(stampOf('b'));
});

test('a failed clean-up does not hide a file that was written', () => {
  const path = join(scratch(), 'a.txt');
  vi.mocked(fs.unlinkSync).mockImplementation(failing('EPERM'));
  expect([createFile(path, 'text'), textOf(path)]).toEqual([true, 'text']);
  expect(fs.unlinkSync).toHaveBeenCalled();
});

test('a folder is discarded without rmSync, and without what it links to', () => {
  const folder = scratch({ 'Zoë/茶/a.txt': '', 'kept/b.txt': 'b' });
  fs.symlinkSync(join(folder, 'kept'), join(folder, 'Zoë/link'), 'junction');
  discard(join(folder, 'Zoë'));
  expect([fs.readdirSync(folder), textOf(join(folder, 'kept/b.txt'))]).toEqual([['kept'], 'b']);
  expect(fs.rmSync).not.toHaveBeenCalled();
});

test.skipIf(process.platform === 'win32').each([
  ['my\\ maps/a\\ b.txt ', 'my maps/a b.txt'],
  ["'bo'\\''s.txt'", "bo's.txt"],
  ['"a  b.txt"', 'a  b.txt'],
  ['a\\ \\(2\\).txt', 'a (2).txt'],
  ['my\\ maps/new one.txt', 'my maps/new one.txt'],
  ['file:///maps/a%20b.txt', '/maps/a b.txt'],
  ["bo's and al's.txt", "bo's and al's.txt"],
  ["'tis.txt", "'tis.txt"],
])('the dragged or typed path %s is %s', (typed, path) => {
  expect(parseTypedPath(typed)).toBe(path);
});

test.skipIf(process.platform === 'win32')(
  'a real backslash stays, and an escaped path completes',
  () => {
    const folder = scratch({ 'a\\b.txt': '', 'my maps/a b.txt': '' });
    expect(parseTypedPath(`${folder}/a\\b.txt`)).toBe(`${folder}/a\\b.txt`);
    const [completed] = pathCompletions(`${folder}/my\\ maps/a\\ `);
    expect(parseTypedPath(completed!)).toBe(`${folder}/my maps/a b.txt`);
  },
);

test('on Windows a backslash is a separator', () => {
  onWindows();
  expect(['"C:\\my maps\\a.txt"', 'maps\\a.txt', "& 'C:\\bo''s.txt'"].map(parseTypedPath)).toEqual([
    'C:\\my maps\\a.txt',
    'maps\\a.txt',
    "C:\\bo's.txt",
  ]);
});

test('input counts as typed in a Git Bash window, unless it is a file or a real pipe', () => {
  const gitBash = {
    platform: 'win32',
    env: { TERM_PROGRAM: 'mintty' },
    stdin: { fd: 0 },
    stderr: {},
  };
  const isTyped = (change, isFile = false) => {
    vi.mocked(fs.fstatSync).mockReturnValue({ isFile: () => isFile });
    return isTypedInGitBash({ ...gitBash, ...change });
  };
  expect(isTyped({})).toBe(true);
  expect([
    isTyped({}, true),
    isTyped({ stderr: { isTTY: true } }),
    isTyped({ env: {} }),
    isTyped({ platform: 'linux' }),
  ]).toEqual([false, false, false, false]);
});
