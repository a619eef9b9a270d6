import { expect, test } from 'vitest';
import { fixture, scratch, textOf } from '../support/files';
import { open } from './start';

const coastWithoutPuzzles = () =>
  scratch(
    Object.fromEntries(
      ['StartingMap.txt', 'StartingItems.txt'].map((name) => [
        name,
        textOf(fixture(`worlds/coast/${name}`)),
      ]),
    ),
  );

test('Coffee Maker Quest: from the launcher to a win, and another go', async () => {
  const app = await open('');
  await app.press('j', 'Down', 'Enter').expectPane('Story', 'Draughty room');
  await app.type('l', 'north').expectPane('Story', 'What?');
  await app.expectPane('Inventory', '[x] Cream');
  await app.type(...'nnlnnnld').expectPane('Story', /You win!$/);
  await app.press('Enter').expectPane('Inventory', '[ ] Cream');
  await app.type('n').press('Esc').expectScreen('In progress');
  await app.press('Enter').expectPane('Map', '@ Echoing');
  await app.press('F2').expectPane('Map', '@ Draughty');
  await app.press('Esc').expectScreen('In progress');
  expect(await app.press('q').exitStatus()).toBe(0);
});

test('the adventure: play, save, quit, and continue another day', async () => {
  const folder = coastWithoutPuzzles();
  const app = await open('adventure --saves saves', { folder });
  await app.press('1').type('explore').expectPane('Here', 'Flowers');
  await app.press('pi', 'Tab', 'Tab', 'Enter').expectPane('Inventory', 'Flowers');
  await app.type('e', 's').expectPane('Map', '@ Mines');
  await app.type('mm').press('3').type('mine').expectScreen('Saved saves/mine.txt');
  await app.press('3').type('mine').expectScreen('Replace it?');
  await app.press('y').expectScreen('Saved saves/mine.txt');
  expect(await app.press('4').exitStatus()).toBe(0);
  expect(app.screen).toContain('Wrote saves/mine.txt');

  const later = await open('adventure --saves saves', { folder });
  await later.press('2').expectPane('Saved games', /mine +Mines · rooms 3\/9/);
  await later.press('Enter').expectPane('Inventory', 'Flowers');
  await later.type('go coastal town').expectPane('Map', '@ Coastal Town');
});

test('the adventure: a kill in the middle of a puzzle loses nothing', async () => {
  const folder = scratch({
    'StartingMap.txt': '1~Cell~False~0,0,0,0~Bare.',
    'StartingPuzzles.txt': 'Lock~The word?~open~3',
  });
  const app = await open('adventure', { folder });
  await app.press('1').type('mm').expectScreen('answer (2 left)');
  await app.close();
  const later = await open('adventure', { folder });
  await later.press('2', '1').expectScreen('answer (2 left)');
  await later.type('OPEN').expectScreen('puzzles 1/1');
});

test('a broken file shows its problems, and the app keeps running', async () => {
  const app = await open('', { folder: scratch({ 'rooms.config': '[{"adjective": "Bare"}]' }) });
  await app.press('3').expectPane('Problems', 'rooms.config:1:2: error: room 1 has no furnishing');
  await app.press('o', '1').expectPane('Story', 'Draughty room');
});
