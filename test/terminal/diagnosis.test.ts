import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, textOf } from '../support/files';
import { sampleIsland } from '../support/islands';
import { plainResults } from '../support/plain-solution.js';
import { open } from './start';

/** From the launcher: Check a program, What, Results of Mouse Island. */
const toResultsForm = ['t', '2', '3'];

const resultsOf = (mistake?: string) =>
  plainResults(sampleIsland('classic.txt'), { runs: 20_000, seed: 1, mistake });

test('from the launcher, a file and a map lead to the slip and the three grids', async () => {
  const folder = scratch({ 'mine.txt': resultsOf('grid-flipped') });
  const app = await open('', { folder });
  await app.press(...toResultsForm, 'Enter').expectPane('Preview', 'Map Name: Mouse Island');
  await app.press('Enter').expectScreen('Open an island');
  await app
    .press('t')
    .type('classic')
    .expectPane('mine.txt', /inconsistent\nLikely slip: grid-flipped/);
  await app.press('h').expectScreen("The file's grid");
  await app.press('h').expectPane('Expected', /M.* 3\dk/s);
  await app.press('h').expectPane('Difference', /↑.*↓|↓.*↑/s);

  writeFileSync(join(folder, 'mine.txt'), resultsOf());
  await app.press('r').expectPane('mine.txt', 'Verdict: consistent');
});

test('a class is a list to walk through, the worst first, and an empty folder says so', async () => {
  const folder = scratch({
    'ada.txt': resultsOf(),
    'bob.txt': resultsOf('grid-empty'),
    'cy.txt': 'Oops',
  });
  mkdirSync(join(folder, '.empty'));
  const app = await open('', { folder });
  await app
    .press(...toResultsForm, 'Enter', 't')
    .type('.empty')
    .press('t')
    .type('classic');
  await app.expectScreen('No results files were found');
  await app
    .press('3', 't')
    .type('.')
    .expectPane(
      'Class',
      /bob.txt +inconsistent +grid-empty.*cy.txt +unreadable.*ada.txt +consistent/s,
    );
  await app.press('Down').expectPane('cy.txt', /unreadable.*error/s);
  await app.press('Enter', 'Right').expectPane('ada.txt', 'Verdict: consistent');
  await app.press('Esc').expectScreen('3 of 3');
  await app.press('Esc', 'Esc').expectScreen(/t +Check a program/);
});

test('the screen writes the exam island, once, and beside a file of that name', async () => {
  const folder = scratch({});
  const app = await open('', { folder });
  await app.press(...toResultsForm, 'e').expectScreen('The exam island is in exam.txt');
  await app.expectScreen(/Map +exam.txt/);
  await app.press('e', 'Down').expectScreen('Says whether a correct');
  expect(readdirSync(folder).filter((name) => name.startsWith('exam'))).toEqual(['exam.txt']);

  writeFileSync(join(folder, 'exam.txt'), 'mine');
  await app.press('e').expectScreen('The exam island is in exam (2).txt');
  expect(textOf(join(folder, 'exam.txt'))).toBe('mine');
  expect(textOf(join(folder, 'exam (2).txt'))).toMatch(/^Exam\n100000\n/);
});
