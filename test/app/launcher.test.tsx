import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { worldSource } from '@/features/adventure/io/worlds';
import { showAdventure } from '@/features/adventure/ui/screens';
import { islandFiles } from '@/features/island/io/islands';
import { showLive } from '@/features/island/ui/screens';
import { loadLauncherEntries } from '@/app/create-app';
import { fixture, scratch } from '../support/files';
import { showApp } from '../support/show';

function ownFiles() {
  const folder = scratch();
  const [reef, atoll, castle] = ['reef.txt', 'atoll.txt', 'castle'].map((name) =>
    join(folder, name),
  );
  for (const path of [reef, atoll]) cpSync(fixture('islands/harbour.txt'), path);
  cpSync(fixture('worlds/coast'), castle, { recursive: true });
  return { reef, atoll, castle };
}

/** The launcher with the most entries that it can have: Continue, and three of the user's files. */
function fullLauncher(width: number, height: number) {
  const { reef, atoll, castle } = ownFiles();
  const view = showApp(
    (app) => {
      for (const path of [reef, atoll]) app.recent.remember('island', path);
      showAdventure(app, worldSource.load(castle));
    },
    width,
    height,
  );
  view.press('1');
  view.type('pickup flowers');
  view.press('escape', 'escape');
  return view;
}

test.each([
  [40, 16],
  [80, 23],
  [80, 24],
  [100, 33],
  [100, 35],
])('every pane of the launcher is whole at %i×%i, and every entry can be seen', (width, height) => {
  const view = fullLauncher(width, height);
  const frames = Array.from({ length: 12 }, () => view.press('down'));
  for (const frame of frames) {
    const leftEdge = frame
      .replace(/^(.).*\n?/gm, '$1')
      .replace(/[^╭│╰]/g, ' ')
      .trim();
    expect(leftEdge).toMatch(/^(╭│+╰)+$/);
  }
  for (const entry of ['c  Continue', '1  Mouse Island', 'w  A world', 'castle', 'reef.txt'])
    expect(frames.join()).toMatch(RegExp(`› .{0,3}${entry}`));
});

test('at 40 columns each description is shown whole', async () => {
  const view = showApp(undefined, 40, 16);
  const shown = Array.from({ length: 9 }, () => view.press('down').replace(/\s+/g, ' ')).join();
  const entries = (await loadLauncherEntries()).filter((entry) => !entry.describeSavedGame);
  for (const { about } of entries) expect(shown).toContain(about);
});

test('the launcher offers an island and a world that were opened, to play or to edit', () => {
  const { reef, castle } = ownFiles();
  const view = showApp((app) => {
    showAdventure(app, worldSource.load(castle));
    showLive(app, islandFiles.load(reef));
  });
  expect(view.press('escape', 'escape')).toMatch(/Yours.*reef\.txt.*castle/s);
  expect(view.click('castle')).toMatch(/Castle.*› 1 +New Game/s);
  expect(view.press('escape', 'down', 'e')).toMatch(/reef\.txt.*Tiles/s);
  expect(view.press('escape', 'down', 'down', 'o')).toContain('7  reef.txt');

  writeFileSync(reef, 'no longer an island');
  view.press('escape');
  expect(view.click('reef.txt')).toContain('This file cannot be used');
});

test('the adventure first offers Mousehold, unless a world was named', () => {
  expect(showApp().press('2')).toMatch(/› a +Mousehold/);
  const named = showApp((app) => showAdventure(app, worldSource.load('coast')));
  expect(named.frame()).toMatch(/› 1 +New Game/);
});

test('a game that has ended is not called in progress', () => {
  const view = showApp();
  expect(view.press('3', 'escape')).toContain('In progress.');
  view.press('3');
  view.type('d');
  expect(view.press('escape')).toContain('Finished.');
});
