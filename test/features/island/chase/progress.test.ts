import { mkdirSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { bestOn, openProgress } from '@/features/island/chase/io/progress-file';
import { levelPuzzle } from '@/features/island/chase/io/puzzles';
import { frozen, scratch, textOf } from '../../../support/files';

const [run, trap, onGuard] = [0, 1, 4].map((level) => levelPuzzle(level).island);
const versionOne = textOf(frozen('chase-progress-version-1.json'));
const score = { stars: 2, rounds: 9 };

const fileWith = (text?: string) =>
  join(scratch(text === undefined ? {} : { 'chase.json': text }), 'chase.json');

const storedBest = (path: string, island) => bestOn(openProgress(path).snapshot().state, island);

test.each([
  ['as it was written', versionOne],
  ['as Notepad saves it', `\ufeff${versionOne.replaceAll('\n', '\r\n')}`],
])('version 1 opens %s', (_, text) => {
  const path = fileWith(text);
  expect([run, trap, onGuard].map((island) => storedBest(path, island))).toMatchObject([
    { stars: 3, rounds: 5 },
    { stars: 2, rounds: 14 },
    { stars: 1, rounds: 8 },
  ]);
});

test('only a better score replaces the best one, even if another copy wrote that', () => {
  const path = fileWith();
  const [one, other] = [openProgress(path), openProgress(path)];
  one.record(run, { stars: 2, rounds: 12 });
  one.record(trap, score);
  other.record(run, { stars: 1, rounds: 5 });
  expect(storedBest(path, run)).toMatchObject({ stars: 2, rounds: 12 });
  other.record(run, score);
  one.record(run, { stars: 2, rounds: 10 });
  expect([storedBest(path, run), storedBest(path, trap)]).toMatchObject([score, score]);
  expect(readdirSync(dirname(path))).toEqual(['chase.json']);
});

test('an escape is a new best only if it beats an earlier score on its island', () => {
  const progress = openProgress(fileWith());
  const isNewBest = (island, rounds: number) => {
    progress.record(island, { stars: 2, rounds });
    return !!progress.snapshot().state.isNewBest;
  };
  expect([12, 9, 9, 10, 8].map((rounds) => isNewBest(run, rounds))).toEqual([
    false,
    true,
    false,
    false,
    true,
  ]);
  expect(isNewBest(trap, 5)).toBe(false);
});

test('a lock that a killed copy left behind is removed', () => {
  const path = fileWith();
  mkdirSync(`${path}.lock`);
  utimesSync(`${path}.lock`, 0, 0);
  openProgress(path).record(run, score);
  expect(storedBest(path, run)).toMatchObject(score);
});

test.each([
  ['', /is damaged|cannot be read/],
  [versionOne.slice(0, 100), /is damaged/],
  ['null', /is damaged/],
  ['{ "version": 1, "scores": {} }', /is damaged/],
  [versionOne.replace('"stars": 3', '"stars": 4'), /is damaged/],
  [versionOne.replace('"rounds": 5', '"rounds": "5"'), /is damaged/],
  [versionOne.replace('"version": 1', '"version": 2'), /is from a later version/],
])('unusable file %# is reported and kept, and no new score is lost', (text, reason) => {
  const path = fileWith(text);
  const progress = openProgress(path);
  expect(progress.snapshot().state.alert).toMatch(reason);
  progress.record(run, score);
  expect(textOf(path)).toBe(text);
  expect(progress.snapshot().state.alert).toContain(path);

  rmSync(path);
  progress.record(trap, score);
  expect(progress.snapshot().state.alert).toBeUndefined();
  expect(storedBest(path, run)).toMatchObject(score);
});

test('a data folder that cannot be made is reported', () => {
  const progress = openProgress(join(fileWith('a file'), 'chase.json'));
  progress.record(run, score);
  expect(progress.snapshot().state.alert).toMatch(/not being saved. Cannot write/);
});
