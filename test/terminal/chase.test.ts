import { expect, test } from 'vitest';
import { open } from './start';

const keysOf = (moves: string) =>
  [...moves].map((move) => ({ n: 'Up', e: 'Right', s: 'Down', w: 'Left', '.': 'Space' })[move]);

test('the chase: from the launcher through two levels, whose stars are there the next time', async () => {
  const app = await open('');
  await app.click('The chase').expectScreen('★ 0/36');
  await app.press('Enter').expectPane('Next round', 'cat goes east');
  await app.press(...keysOf('eseee')).expectScreen(/A perfect escape!.*escapes.*1\.51%/s);
  await app.press('Enter').expectScreen('2. The Trap');
  await app.press(...'dddddsh').expectScreen('You can no longer escape');
  await app.press('b', 'r', 'h').expectScreen('Hint: wait.');
  await app.press('Space', 'Space', ...'dddddsssd').expectScreen('You left 1 cheese behind');
  await app.press('u', ...'add').expectScreen(/New best.*3 stars in 13 rounds/s);
  await app.press('Esc').expectScreen(/★ 6\/36.*› +3 +Bolt-Hole/s);

  const again = await open('chase', { folder: app.folder });
  await again.expectScreen(/The Trap +★★★/);
});

test('the chase is readable in ASCII at 40×16 with no colour', async () => {
  const app = await open('chase 1 --ascii', { columns: 40, rows: 16, env: { NO_COLOR: '1' } });
  await app.expectScreen('~~C c>. M . . . ~~');
  await app.press('Left').expectScreen('~~. C M . . . . ~~');
  await app.press('r', ...keysOf('eeese')).expectScreen(/\* {2}\. {2}\..*Enter +next level/s);
  expect(app.screen).toMatch(/^[\0-\x7f]*$/);
});

test('the editor has sprites at 80×24, shows par as the island changes, and plays it', async () => {
  const app = await open('edit classic');
  await app.expectPane('Chase', 'Par 7, escape 3');
  expect(app.pane('Mouse Island')).toMatch(/^[▀\s]+$/);
  await app.press('Left', '2').expectPane('Chase', 'escape 1');
  await app.press('p', 'Left').expectScreen('You escaped!');
  await app.press('Enter').expectScreen('Island editor');
});
