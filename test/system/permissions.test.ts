import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  closeSync,
  constants,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { loadContinued } from '@/features/adventure/io/saves/read-saves';
import { listSaves, savePath } from '@/features/adventure/io/saves/saves';
import { loadWorld } from '@/features/adventure/io/worlds';
import { recoveredIslands, recoverIsland } from '@/features/island/io/recovered';
import { createNumbered, replaceFile } from '@/system/files/write-file';
import { matching, scratch, textOf, told, withModes } from '../support/files';

// Node pays no heed to TMPDIR while root is acting as another user.
vi.mock('node:os', { spy: true });

afterEach(() => {
  vi.unstubAllEnvs();
  vi.resetAllMocks();
});

describe.skipIf(process.platform === 'win32')('permissions', () => {
  test.each([0o444, 0o464])('a file that may not be written (mode %i) is not replaced', (mode) => {
    const folder = scratch({ 'a.txt': 'old' });
    const replace = () => replaceFile(join(folder, 'a.txt'), 'new');
    expect(() => withModes(folder, { 'a.txt': mode }, replace)).toThrow(
      /a.txt: (it is read-only|permission denied)/,
    );
    expect([textOf(join(folder, 'a.txt')), readdirSync(folder)]).toEqual(['old', ['a.txt']]);
  });

  test.each([0o664, 0o600, 0o777])(
    'a replaced file keeps mode %i, and a new one does not copy it',
    (mode) => {
      const folder = scratch({ 'a.txt': 'old', usual: '' });
      const modeOf = (path: string) => statSync(path).mode & 0o777;
      chmodSync(join(folder, 'a.txt'), mode);
      replaceFile(join(folder, 'a.txt'), 'new');
      expect([textOf(join(folder, 'a.txt')), modeOf(join(folder, 'a.txt'))]).toEqual(['new', mode]);
      expect(modeOf(createNumbered(folder, 'a', ''))).toBe(modeOf(join(folder, 'usual')));
    },
  );

  test('a pipe is written to, and not replaced', () => {
    const pipe = join(scratch(), 'pipe');
    execFileSync('mkfifo', [pipe]);
    const reader = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
    replaceFile(pipe, 'through');
    expect([readFileSync(reader, 'utf8'), statSync(pipe).isFIFO()]).toEqual(['through', true]);
    closeSync(reader);
  });

  test.each([
    ['saves', 0o000],
    ['saves', 0o400],
    ['saves/autosaves', 0o300],
  ])('%s with mode %i is named as unreadable, not as empty', (name, mode) => {
    const root = scratch({ 'saves/autosaves/a.txt': 'x' });
    expect(withModes(root, { [name]: mode }, () => listSaves(join(root, 'saves')))).toMatchObject([
      {
        path: join(root, name),
        isDamaged: true,
        summary: 'this folder cannot be read: permission denied',
      },
    ]);
  });

  test('a save that is asked for by name in such a folder is not called missing', () => {
    const root = scratch({ 'saves/mine.txt': 'x' });
    const load = () => loadContinued(savePath('mine', join(root, 'saves')));
    expect(told(withModes(root, { saves: 0 }, load))).toEqual(matching(/permission denied/));
  });

  test('a world whose folder cannot be listed keeps its items', () => {
    const root = scratch({
      'w/StartingMap.txt': '1~A~False~0,0,0,0~a',
      'w/StartingItems.txt': 'Hat~Felt.~1',
    });
    const reading = withModes(root, { w: 0o100 }, () => loadWorld({ place: join(root, 'w') }));
    expect(reading.value!.items).toHaveLength(1);
    expect(told(reading)).toEqual([]);
  });

  test.each([
    [[], /is in .*home.*recovered.island.txt$/, 1],
    [['home'], /is in .*out.mice-tui-recovered-island.txt$/, 0],
    [['home', 'out'], /is in .*tmp.mice-tui-recovered-island.txt$/, 1],
    [['home', 'out', 'tmp'], /here it is:\nan island$/, 0],
  ])('an unsaved island is kept though %j are read-only', (locked, note, listed) => {
    const root = scratch({ 'home/.keep': '', 'out/.keep': '', 'tmp/.keep': '' });
    vi.stubEnv('HOME', join(root, 'home'));
    vi.stubEnv('XDG_DATA_HOME', join(root, 'home'));
    vi.mocked(tmpdir).mockReturnValue(join(root, 'tmp'));
    withModes(root, Object.fromEntries(locked.map((name) => [name, 0o500])), () => {
      expect(recoverIsland('an island\n', join(root, 'out'))).toMatch(note);
      expect(recoveredIslands().map(textOf)).toEqual(Array(listed).fill('an island\n'));
    });
  });
});
