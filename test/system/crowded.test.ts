// Folders with many files, large files, files of confusing names, and two programs at once.
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { autosave } from '@/features/adventure/io/saves/autosaves';
import { listSaves, savePath } from '@/features/adventure/io/saves/saves';
import { writeSave } from '@/features/adventure/model/saves/write-save';
import { islandFiles, islandPath } from '@/features/island/io/islands';
import { resultsFiles } from '@/features/verify/io/results-files';
import { isBuiltIn } from '@/system/files/paths';
import { fixture, frozen, scratch, textOf } from '../support/files';
import { coast, playing, quiet } from '../support/worlds';

vi.mock('node:fs', { spy: true });

const { game } = playing(quiet(coast()));

function enter(folder: string) {
  const before = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  vi.clearAllMocks();
}

const filesOf = (count: number, entry: (at: number) => [string, string]) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => entry(at)));

const island = textOf(fixture('islands/classic.txt'));
const islandsHere = () => islandFiles.list().filter((path) => !isBuiltIn(path));

test('many results files do not crowd out an island, and are not opened', () => {
  const results = filesOf(2100, (at) => [`Results - ${at} - 2026-01-02 03-04-05.txt`, 'x']);
  enter(scratch({ ...results, 'mine.txt': island, 'notes.txt': 'Buy cheese.', 'photo.jpg': 'x' }));
  expect(islandsHere()).toEqual(['mine.txt']);
  expect(fs.openSync).toHaveBeenCalledTimes(2);
  expect(resultsFiles.list()).toHaveLength(2101);
});

test('among many other files only the newest are opened, and the rest are listed unchecked', () => {
  const folder = scratch({ 'old.txt': island, ...filesOf(100, (at) => [`${at}.txt`, 'A note.']) });
  fs.utimesSync(join(folder, 'old.txt'), 0, 0);
  enter(folder);
  expect(islandsHere()).toContain('old.txt');
  expect(fs.openSync).toHaveBeenCalledTimes(40);
});

test('a folder hides neither a save nor a built-in island, and letter case tells saves apart', () => {
  enter(
    scratch({
      'castle/a': '',
      'lagoon/a': '',
      'saves/castle.txt': '',
      'saves/Home.txt': '',
      'saves/home.txt': '',
    }),
  );
  const names = [
    'castle',
    'CASTLE',
    ...fs.readdirSync('saves').map((name) => basename(name, '.txt')),
  ];
  expect(names.map((name) => basename(savePath(name, 'saves'), '.txt'))).toEqual(
    names.with(1, 'castle'),
  );
  expect(islandPath('lagoon')).toBe(fixture('islands/lagoon.txt'));
});

test('large saves are listed from their two ends', () => {
  const rooms = game.rooms.with(0, { ...game.rooms[0]!, descriptions: ['word '.repeat(20_000)] });
  const large = (at: number) => writeSave({ ...game, rooms, id: `g${at}`, moves: at });
  const folder = scratch({
    ...filesOf(50, (at) => [`autosaves/g${at}.txt`, large(at)]),
    'cut.txt': large(0).slice(0, -500),
    'first.txt': textOf(frozen('save-version-1.txt')).replace('Pigeons', 'word '.repeat(20_000)),
  });
  vi.clearAllMocks();
  const summaries = new Map(listSaves(folder).map(({ name, summary }) => [name, summary]));
  autosave(folder, game);
  const bytesRead = vi.mocked(fs.readSync).mock.results.reduce((sum, { value }) => sum + value, 0);
  expect(bytesRead).toBeLessThan(52 * 10_000);
  expect(Object.fromEntries(summaries)).toEqual({
    'Autosave: Coast': 'Coastal Town · rooms 1/9',
    cut: expect.stringMatching(/cut off/),
    first: expect.stringMatching(/^12 moves/),
  });
});

/** Each copy of the app has its own memory of what it wrote. */
async function anotherCopy() {
  vi.resetModules();
  return import('@/features/adventure/io/saves/autosaves');
}

test.each(['an autosave', 'a named save'])(
  'two copies that continue %s both keep their games',
  async (kind) => {
    const folder = scratch();
    if (kind === 'an autosave') autosave(folder, game);
    const [one, other] = [await anotherCopy(), await anotherCopy()];
    const [first, second] = [one, other].map((copy) => copy.withSafeAutosaveId(folder, game));
    one.autosave(folder, { ...first!, moves: 4 });
    other.autosave(folder, { ...second!, moves: 1 });
    one.autosave(folder, { ...first!, moves: 5 });
    other.autosave(folder, { ...second!, moves: 2 });
    const kept = listSaves(folder).map(({ path }) => textOf(path));
    const asMoved = (text: string) => /\[game\]\n.*~(\d+)~\d+\n/.exec(text)![1];
    expect(kept.map(asMoved).sort()).toEqual(['2', '5']);
  },
);
