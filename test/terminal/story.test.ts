import { cpSync, existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli';
import { fixture, sample, scratch, textOf } from '../support/files';
import { mapOf } from '../support/large-files';
import { open } from './start';

function lighthouse() {
  const folder = scratch();
  cpSync(sample('adventure/lighthouse'), folder, { recursive: true });
  return folder;
}

/** As editors do that write a new file and move it over the old. */
function change(folder: string, name: string, from: string, to: string) {
  writeFileSync(join(folder, 'draft'), textOf(join(folder, name)).replace(from, to));
  renameSync(join(folder, 'draft'), join(folder, name));
}

test('Mousehold is first in the picker, and its walkthrough ends on a card that offers a way on', async () => {
  const walkthrough = cli(['check', '--walkthrough', fixture('worlds/mousehold')]).stdout;
  const app = await open('');
  await app.press('j', 'o', '1', '1').expectPane('Story', 'Mrs Pell is selling the house');
  await app
    .paste(walkthrough)
    .expectPane('The End (1 of 2)', /rooms \d+\/21[^]*undo.*new game.*menu/);
  await app.click('undo').expectPane('Map', '@');
  await app.press('F3').expectScreen('─ The End');
  await app.click('new game').expectScreen(/rooms 1\/21|Are you sure/);
});

test('save and quit are asked over the game, and Esc goes back to it', async () => {
  const app = await open('adventure --saves saves', { folder: lighthouse() });
  await app.press('1').type('n', 'save').expectScreen('Save as');
  await app.press('Esc').type('restart').expectScreen('Are you sure?');
  await app.press('n').type('save', 'yard').expectPane('Story', 'Saved saves/yard.txt');
  expect(await app.type('quit').exitStatus()).toBe(0);
});

test('a failing autosave stays on screen, and leaving then asks', async () => {
  const folder = scratch({ 'StartingMap.txt': mapOf(9), saves: 'a file in the way' });
  const app = await open('adventure --saves saves', { folder });
  await app
    .press('1')
    .type('e', 'help', 'e')
    .expectScreen(/rooms 3\/9[^]*Your adventure is not saved/);
  await app.press('Esc', 'Esc', 'q').expectScreen('Lose it?');
  expect(await app.press('y').exitStatus()).toBe(0);
  expect(app.screen).toContain('Your adventure is not saved');
});

test('--watch: a saved edit shows in place, and a broken file leaves the last good world playing', async () => {
  const folder = lighthouse();
  const app = await open('adventure --watch --saves saves', { folder, rows: 36 });
  await app.expectPane('Watching', /Can be finished.*\n.*pass/);
  await app.type('go lamp room').expectPane('Story', 'The great lens is cold');
  change(folder, 'StartingMap.txt', 'is cold', 'is cracked');
  await app.expectPane('Story', 'The great lens is cracked');
  expect(app.pane('Inventory')).toContain('Matches');

  change(folder, 'StartingMap.txt', '0,0,0,2', '0,0,0,9');
  await app.expectScreen(/Broken.*\n.*StartingMap.txt:4:\d+: error/);
  await app.type('s').expectScreen('› Yard');
  change(folder, 'StartingMap.txt', '0,0,0,9', '0,0,0,2');
  change(folder, 'StartingItems.txt', 'hand.~3', 'hand.~4');
  await app.expectPane('Watching', /No ending can be reached[^]*1 of 2 tests passed/);
  await app
    .press('Ctrl+N')
    .expectPane('Locks and puzzles', /Yard, north: has Iron Key\n. Shed: Padlock/);
  expect(existsSync(join(folder, 'saves'))).toBe(false);
});

test.each([
  ['coffee', [], ['l', 'n', 'd']],
  ['adventure', ['1'], ['n', 'drop Matches', 'w']],
])(
  '%s: a game recorded in the full screen replays as a plan that passes',
  async (game, keys, lines) => {
    const app = await open(game, { folder: lighthouse() });
    await app
      .press(...keys)
      .type(...lines)
      .press('F2', 'Ctrl+P')
      .expectPane('Story', /\.plan/);
    const plan = /[\w-]+\.plan/.exec(app.pane('Story'))![0];
    expect(textOf(join(app.folder, plan)).match(/^> .*/gm)).toEqual(
      lines.slice(0, -1).map((line) => `> ${line}`),
    );
    expect(cli(['test', plan], { folder: app.folder }).status).toBe(0);
  },
);

test('--watch: an edit shows at once, though the opening was too long for the pane', async () => {
  const folder = lighthouse();
  const app = await open('adventure --watch', { folder, rows: 20 });
  await app.expectScreen('PgDn for more');
  change(folder, 'StartingMap.txt', 'Weed', 'Ice');
  await app.expectPane('Story', 'Ice hangs');
});

test('--watch: it outlives its folder, and a name being typed outlives a reload', async () => {
  const folder = scratch();
  const world = join(folder, 'world');
  cpSync(lighthouse(), world, { recursive: true });
  const app = await open('adventure world --watch', { folder });
  await app.expectPane('Watching', 'Can be finished');
  await app.type('save').press('half').expectScreen('> half');
  rmSync(world, { recursive: true });
  await app.expectScreen('Broken');
  cpSync(lighthouse(), world, { recursive: true });
  await app.expectPane('Watching', 'Can be finished');
  change(world, 'StartingMap.txt', '~Jetty~', '~Jetty~~');
  await app.expectScreen(/> half[^]*Broken/);
});

test('coffee --watch starts over on a change', async () => {
  const folder = scratch({ 'rooms.config': textOf(fixture('houses/rooms.config')) });
  const app = await open('coffee --watch', { folder });
  await app.type('n').expectScreen('rooms 2/6');
  writeFileSync(
    join(folder, 'rooms.config'),
    textOf(join(folder, 'rooms.config')).replace('Draughty', 'Snug'),
  );
  await app.expectScreen(/rooms 1\/6[^]*Snug room/);
});
