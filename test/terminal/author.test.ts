import { cpSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli';
import { fixture, frozen, sample, scratch, textOf } from '../support/files';
import { open, start } from './start';

const guide = textOf(fixture('../docs/writing.md'));

test("the guide's cottage is built from an empty folder with no editor, and check proves it", async () => {
  const app = await start('adventure cottage --watch').expectScreen('One empty room');
  await app.press('Enter').expectPane('Watching', /no text for First Room.*no ending yet/s);
  // In the guide, an indented line answers a form, and one with a mark is chosen from a list.
  for (const [, steps] of guide.matchAll(/```walk\n(.*?)```/gs)) {
    let command = '';
    for (const line of steps.trimEnd().split('\n')) {
      const chosen = /^ +› (.*)/.exec(line)?.[1];
      if (line.startsWith('/')) [command] = line.split(' ');
      if (chosen === undefined) app.type(line.trim());
      else
        (await app.expectPane(command, new RegExp(`\\d +${chosen}( {2}|$)`, 'm'))).click(
          `  ${chosen}  `,
        );
    }
  }
  await app.expectPane('Watching', /^Can be finished\.$/m);
  expect(app.pane('Watching')).not.toContain('To do');
  const { folder } = app;
  expect(cli(['check', 'cottage'], { folder }).stdout).toMatch(
    /^cottage: ok: 3 rooms.*can be finished\n$/,
  );
  for (const [, name, text] of guide.matchAll(/```text (\S+)\n(.*?)```/gs))
    expect(textOf(join(folder, 'cottage', name))).toBe(text);
});

test('the launcher starts a world, a click beside a room digs, and /edit runs the editor', async () => {
  const folder = scratch({
    'editor.cjs': `const [line, path] = process.argv.slice(2);
      process.stdout.write('editing at ' + line);
      process.stdin.once('data', (typed) => {
        const fs = require('node:fs');
        fs.writeFileSync(path, fs.readFileSync(path, 'utf8').replace('Yard', String(typed).trim()));
        process.exit();
      });`,
  });
  const app = await open('', { folder, env: { EDITOR: `'${process.execPath}' editor.cjs` } });
  await app.press('w').type('../Tiny Town').expectScreen('folder tiny-town');
  await app.press('Enter').expectScreen('› First Room');
  await app.press('Ctrl+N').expectScreen('Locks and puzzles');
  const row = app.lines.findIndex((line) => line.includes('@ First Room'));
  const cell = `${app.lines[row].indexOf('@') + 20};${row + 1}`;
  await app.press(`\x1b[<0;${cell}M\x1b[<0;${cell}m`).expectScreen('east from First Room');
  await app.type('Yard').expectScreen('› Yard');
  await app.type('/edit').expectScreen('editing at +2');
  await app.type('Orchard').expectScreen('› Orchard');
  await app.press('F2').expectScreen('› Yard');
  // The folder is also the home folder, where the launcher remembers the new world.
  expect(readdirSync(folder).sort()).toEqual(['.local', 'editor.cjs', 'tiny-town']);
});

test('watching goes on in a folder that is swapped for another, and errors come first', async () => {
  const folder = scratch();
  const [world, fresh] = [join(folder, 'world'), join(folder, 'fresh')];
  for (const copy of [world, fresh])
    cpSync(sample('adventure/lighthouse'), copy, { recursive: true });
  const app = await open('adventure world --watch', { folder });
  await app.expectPane('Watching', 'Can be finished');
  renameSync(world, join(folder, 'old'));
  renameSync(fresh, world);
  await app.expectScreen('Reloaded.');
  const map = join(world, 'StartingMap.txt');
  writeFileSync(map, `A title\n${textOf(map)}`);
  writeFileSync(join(world, 'StartingItems.txt'), 'Cup~Tin.~99\n');
  await app.expectScreen(/Broken.*Alt\+↓ more.*\n.*StartingItems.txt:1:\d+: error/);
});

test('a list of facts that is longer than the screen scrolls under its question', async () => {
  const app = await start('adventure show --watch').expectScreen('A copy of Playhouse');
  await app
    .press('3')
    .type('/end')
    .expectPane('/end', /won if …[^]*lantern lit/);
  await app.press('End').expectPane('/end', /won if …[^]*› +not in /);
});

test('building and playing keep separate screens and games', async () => {
  const folder = scratch();
  cpSync(sample('adventure/lighthouse'), join(folder, 'world'), { recursive: true });
  const app = await open('adventure world --watch', { folder });
  await app.expectPane('Watching', 'Can be finished');
  await app.press('Esc').expectScreen('Another world');
  expect(app.lines.join()).not.toContain('Playhouse');
  await app.press('Esc').expectScreen('Coffee Maker Quest');
  await app.press('2').expectScreen('Or play a built-in world');
  await app.press('b').expectScreen('try n, s, e, w');
  expect(app.lines.join()).not.toContain('Watching');
  await app.press('Esc').expectScreen('Main Menu');
  await app.press('Esc').expectScreen('Coffee Maker Quest');
  await app.press('w').expectScreen('Another world');
  await app.press('w').type('Second').expectScreen('folder second');
  await app.press('Enter').expectScreen('› First Room');
});

test("the whole map closes when the author continues another world's save", async () => {
  const folder = scratch({ 'other.txt': textOf(frozen('save-version-3.txt')) });
  cpSync(sample('adventure/lighthouse'), join(folder, 'world'), { recursive: true });
  const app = await open('adventure world --watch --seed 1', { folder });
  await app.expectPane('Watching', 'Can be finished');
  await app.press('Ctrl+N').expectScreen('Locks and puzzles');
  await app.type('load other.txt').expectScreen('Inventory');
  expect(app.lines.join()).not.toContain('Locks and puzzles');
});
