import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { accepted } from '@/core/reading/problem';
import { autosave } from '@/features/adventure/io/saves/autosaves';
import { loadContinued } from '@/features/adventure/io/saves/read-saves';
import { listSaves, saveGame } from '@/features/adventure/io/saves/saves';
import { writeSave } from '@/features/adventure/model/saves/write-save';
import { createNumbered } from '@/system/files/write-file';
import { scratch, textOf, valueOf } from '../../support/files';
import { coast, openedAdventure, playing, quiet } from '../../support/worlds';

const { game } = playing(quiet(coast()));

const adventureIn = (saveFolder: string, autosaves = true) =>
  openedAdventure(accepted(quiet(coast())), { saveFolder, autosaves }).type;

test('the list is newest first, with room, progress and time, and names what is damaged', () => {
  const folder = scratch({ 'cut.txt': writeSave(game).slice(0, 200), 'notes.md': 'x' });
  saveGame(folder, 'old', game, false);
  utimesSync(join(folder, 'old.txt'), 0, new Date(2026, 0, 2, 3, 4));
  utimesSync(join(folder, 'cut.txt'), 0, new Date(2026, 5, 1));
  expect(listSaves(folder)).toMatchObject([
    { name: 'cut', isDamaged: true, summary: expect.stringMatching(/cut off/) },
    {
      name: 'old',
      isDamaged: false,
      summary: 'Coastal Town · rooms 1/9',
      time: '2026-01-02 03:04',
    },
  ]);
});

test('a save replaces another only when told to', () => {
  const folder = scratch({ 'mine.txt': 'older' });
  expect([saveGame(folder, 'mine', game, false), textOf(join(folder, 'mine.txt'))]).toEqual([
    undefined,
    'older',
  ]);
  expect(textOf(saveGame(folder, 'mine', game, true)!)).toBe(writeSave(game));
  expect(readdirSync(folder)).toEqual(['mine.txt']);
});

test('a results file never replaces another', () => {
  const folder = scratch();
  const paths = ['first', 'second'].map((text) => createNumbered(folder, 'R', text));
  expect([paths.map(textOf), readdirSync(folder).sort()]).toEqual([
    ['first', 'second'],
    ['R (2).txt', 'R.txt'],
  ]);
});

test('each game has one autosave, begun at its first change and kept up when it is continued', () => {
  const folder = scratch();
  const summaries = () =>
    listSaves(folder)
      .map(({ summary }) => summary)
      .sort();
  const type = adventureIn(folder);
  type('1', 'look');
  expect(summaries()).toEqual([]);
  type('e', 'e');
  adventureIn(folder)('2', '1', 's');
  expect(summaries()).toEqual(['Mountain Summit · rooms 4/9']);
  type('mm', '1', 's');
  adventureIn(folder, false)('1', 'e');
  expect(summaries()).toEqual(['Mountain Summit · rooms 4/9', 'Sewers · rooms 2/9']);
});

test("an unfinished game's only autosave is kept, however many longer games follow it", () => {
  const folder = scratch();
  const longer = playing(quiet(coast()));
  longer.type('e');
  const short = autosave(folder, { ...game, id: 'short' });
  for (let index = 0; index < 60; index++) autosave(folder, { ...longer.game, id: `g${index}` });
  expect(listSaves(folder)).toHaveLength(61);
  expect(valueOf(loadContinued(short))).toEqual({ game: { ...game, id: 'short' } });
});

test('a failed write is shown once, and the game goes on', () => {
  const folder = scratch();
  writeFileSync(join(folder, 'autosaves'), 'in the way');
  mkdirSync(join(folder, 'mine.txt'));
  const type = adventureIn(folder);
  expect(type('1', 'e')).toMatch(/Autosave failed. Cannot write .*autosaves/);
  expect(type('e')).not.toMatch(/Autosave/);
  expect(type('mm', '3', 'mine', 'y')).toMatch(/Cannot write .*mine\.txt: it is a directory/);
  expect(type('r')).toMatch(/^Rocky Cliffs/);
});

test('a bare map starts a game with the items beside it, and keeps its visited flags', () => {
  const folder = scratch({
    'old.txt': '1~A~True~0,0,2,0~a\n2~B~True~1,0,3,0~b\n3~C~False~2,0,0,0~c',
    'startingitems.TXT': 'Hat~Felt.~2',
  });
  expect(valueOf(loadContinued(join(folder, 'old.txt')))).toMatchObject({
    world: { visited: [true, true, false] },
  });
  const type = adventureIn(scratch());
  expect(type('2', join(folder, 'old.txt'), 'go b')).toMatch(/been here before/);
  expect(type('explore')).toMatch(/Hat/);
});

test('continuing an older save leaves the later autosave of that game alone', () => {
  const folder = scratch();
  adventureIn(folder)('1', 'e', 'mm', '3', 'early', 'r', 'e', 's');
  adventureIn(folder)('2', 'early', 'w');
  expect(
    listSaves(folder)
      .map(({ summary }) => summary)
      .sort(),
  ).toEqual(['Coastal Town · rooms 2/9', 'Mountain Summit · rooms 4/9', 'The Forest · rooms 2/9']);
});
