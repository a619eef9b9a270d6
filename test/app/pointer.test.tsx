import { expect, test } from 'vitest';
import { unsavedFile } from '@/core/reading/problem';
import { showAdventure } from '@/features/adventure/ui/screens';
import { showApp } from '../support/show';
import { coast, quiet } from '../support/worlds';

const adventure = (width?: number) =>
  showApp((app) => showAdventure(app, unsavedFile(quiet(coast()))), width);

test('a click chooses a row, a hint and a file, and the wheel selects', () => {
  const view = showApp();
  expect(view.wheel('1  Mouse Island', 1)).toContain('› 2  Adventure');
  view.wheel('1  Mouse Island', -1);
  expect(view.click('open a file')).toContain('Open an island');
  expect(view.click('lagoon.txt')).toContain('Mouse Island › lagoon');
});

test('a click on the word "scroll" scrolls by one line, as the down arrow does', () => {
  const [clicked, pressed] = [showApp(undefined, 80, 16), showApp(undefined, 80, 16)];
  clicked.press('?');
  expect(clicked.click('scroll')).toBe(pressed.press('?', 'down'));
});

test('nothing is clicked through a dialog', () => {
  const view = showApp();
  view.press('o', 't');
  expect(view.click('classic.txt')).toContain('Type the path of an island');
});

test.each([60, 80])('at %i columns, a click picks an item up, and another inspects it', (width) => {
  const view = adventure(width);
  view.press('1');
  view.type('explore', 'help');
  expect(view.click('Flowers')).toContain('You pick up: Flowers.');
  view.type('help');
  expect(view.click('Flowers')).toContain('> inspect Flowers');
});

test('a click on a visited room walks there, and the wheel scrolls the story', () => {
  const view = adventure();
  view.press('1');
  view.type('e', 's', 'help');
  expect(view.click('Coastal Town')).toContain('Adventure › Coastal Town');
  expect(view.wheel('Exits:', -1)).toContain('PgDn for more');
});
