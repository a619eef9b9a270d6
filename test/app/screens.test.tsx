import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unsavedFile } from '@/core/reading/problem';
import { widthOf } from '@/core/text/width';
import { autosave } from '@/features/adventure/io/saves/autosaves';
import { builtInWorlds } from '@/features/adventure/io/world-files';
import { builtInWorldList, worldSource } from '@/features/adventure/io/worlds';
import { showAdventure } from '@/features/adventure/ui/screens';
import { houseFiles } from '@/features/coffee/io/houses';
import { showCoffee } from '@/features/coffee/ui/screens';
import { namesIn } from '@/system/files/paths';
import { sample, textOf } from '../support/files';
import { showApp } from '../support/show';
import { coast, playing, quiet, worldFrom } from '../support/worlds';

test('the adventure at 80×24', () => {
  const view = showApp((app) => showAdventure(app, unsavedFile(quiet(coast()))));
  const keys = [...'1take flowers\ne\ns\nexplore\ntake s'].map((key) =>
    key === '\n' ? 'enter' : key,
  );
  expect(`\n${view.press(...keys, 'tab')}`).toMatchInlineSnapshot(`
    "
     Adventure › Mines                                                    rooms 3/9
    ╭─ Map ────────────────────────────────────────────────╮╭─ Inventory ──────────╮
    │                                                      ││ Flowers              │
    │       ┌────────────────┐    ┌────────────────┐       ││                      │
    │       │  Coastal Town  ├────┤   The Forest   ├·      ││                      │
    │       └────────┬───────┘    └────────┬───────┘       ││                      │
    │                ·                     │               │╰──────────────────────╯
    │                             ╔════════╧═══════╗       │╭─ Here ───────────────╮
    │                            ·╢   @ Mines •    ╟·      ││ Sword                │
    │                             ╚════════╤═══════╝       ││                      │
    │                                      ·               ││                      │
    ╰─ @ you  • item  · not yet explored ──────────────────╯╰──────────────────────╯
    ╭─ Story ─────────────────────────────────────────────────── PgUp for earlier ─╮
    │                                                                              │
    │ > s                                                                          │
    │ Mines                                                                        │
    │ Lamps gutter along a rail that runs off into the dark.                       │
    │ Exits: west, north, east, south.                                             │
    │                                                                              │
    │ > explore                                                                    │
    │ You find: Sword.                                                             │
    ╰──────────────────────────────────────────────────────────────────────────────╯
     > take Sword
     Tab complete · ↑↓ history · F7 zoom · F6 map · F2 undo · Esc menu · F1 help"
  `);
});

test.each([
  [40, 16],
  [60, 20],
  [71, 17],
  [80, 24],
  [100, 40],
])('every screen fills %i×%i exactly, with its keys on the last line', (width, height) => {
  const view = showApp(undefined, width, height);
  // Each key, and what must then be on the screen.
  const tour = `
    ?:Help, escape:Play, j:› 2, k:› 1, k:› t, j:› 1, o:Files, /:type to filter, escape:Files, t:Path,
    escape:Files, q:Play, 1:Island, u:House rules, q:paused, /:Find, escape:paused, g:Go to mouse,
    escape:paused, v:exact, v:paused, h:Heat map: seen, h:Heat map: exact, e:Exact odds, r:Size,
    escape:Tiles, escape:Heat map, escape:In progress, i:Tiles, q:Create,
    2:Main Menu, 2:Saved games, escape:Main Menu, 1:Story,
    f1:Commands, escape:Story, escape:Resume, 3:Save as, escape:Resume, escape:Play, 3:Draughty`;
  for (const [, key, shown] of tour.matchAll(/([^\s:]+):([^,]+),?/g)) {
    const lines = view.press(key).split('\n');
    expect(view.frame(), `after ${key}`).toContain(shown);
    expect([key, lines.length, lines.at(-1)]).toEqual([
      key,
      height,
      expect.stringMatching(/help$|close$/),
    ]);
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width);
  }
});

test('the map of Observatory is panned, and zoomed out it shows all 24 rooms at 80×24', () => {
  const world = quiet(worldSource.load('observatory').value);
  const visited = world.rooms.map(() => true);
  const continued = {
    type: 'loaded',
    path: '',
    continued: { world: { ...world, visited } },
    problemList: unsavedFile(0),
  };
  const view = showApp((app) => showAdventure(app, unsavedFile(world), { continued }));
  const [near, beyond] = [view.frame(), /[«»▲▼]/];
  expect(near).toMatch(/rooms 24\/24/);
  expect(near).toMatch(beyond);
  expect(view.press('shift+up', 'shift+right', 'shift+right')).not.toBe(near);
  const map = view.press('f7').split('Story')[0];
  expect(map).not.toMatch(beyond);
  for (const { name } of world.rooms) expect(map).toContain(name.replace(/^The /, '').slice(0, 3));
});

test("Coffee Maker Quest's cup fills, and its ending is a card", () => {
  const view = showApp((app) => showCoffee(app, houseFiles.load()));
  expect(view.frame()).not.toContain('▒');
  expect(view.type('l')).toContain('│▒▒▒▒▒▒▒▒▒├');
  expect(view.type('d')).toMatch(/╭─ You lose! ─+ 2 moves[^]*ingredients 1\/3/);
  expect(view.click('undo')).toContain('[x] Cream');
});

test('a picker that follows another lists its own files', () => {
  const view = showApp();
  view.press('t', '2', '3', 'enter', 't');
  expect(view.type(sample('results/right.txt'))).toMatch(/Open an island[^]*lagoon\.txt/);
});

test('/ filters a picker, Enter opens the match, and Esc shows all again', () => {
  const view = showApp();
  expect(view.press('o', '/', ...'war')).toMatch(/warren.*Type a path/s);
  expect(view.frame()).not.toContain('lagoon');
  expect(view.press('escape')).toMatch(/lagoon.*› \d +warren/s);
  expect(view.press('/', ...'goo', 'enter')).toContain('Mouse Island › lagoon');
});

test('Continue is on top once there is an autosave, and opens it', () => {
  const view = showApp((app) => autosave(app.host.saveFolder, playing(quiet(coast())).game));
  expect(view.frame()).toMatch(/› c +Continue.*1 +Mouse Island.*Coastal Town.*@ Coastal Town/s);
  expect(view.press('enter')).toContain('Adventure › Coastal Town');
  expect(showApp().frame()).not.toContain('Continue');
});

test('Continue describes a large autosave whose title it cannot preview', () => {
  const { game } = playing(worldFrom(`1~Jetty~False~0,0,0,0~${'Planks. '.repeat(3000)}`));
  const view = showApp((app) => {
    const path = autosave(app.host.saveFolder, game);
    // A blank line does no harm to a save, but hides its summary from the quick preview.
    writeFileSync(path, textOf(path).replace('\n', '\n\n'));
  });
  expect(view.frame()).not.toContain('undefined');
  expect(view.frame()).toMatch(/Continue.*a save of/s);
});

test("the adventure's menu lists every built-in world, and starts one", () => {
  expect(builtInWorldList.map(({ name }) => name).sort()).toEqual(namesIn(builtInWorlds));
  const view = showApp();
  expect(view.press('2')).toMatch(/a +Mousehold +Start here/);
  expect(view.press('a')).toMatch(/Mousehold › The Nest/);
});

test('a long ending is read page by page from its start, over the reply to the winning move', () => {
  const paragraphs = Array.from({ length: 14 }, (_, at) => `Part ${at + 1} of the tide.`);
  const world = worldFrom(
    '1~Jetty~False~0,2,0,0~Planks.\n2~Tower~False~0,0,0,1~Stairs.',
    '',
    '',
    `end~in Tower~${paragraphs.join('@')}`,
  );
  const view = showApp((app) => showAdventure(app, unsavedFile(world)));
  view.press('1');
  const pages = [view.type('n')];
  expect(pages[0]).toMatch(/Part 1 of.*PgDn for more.*Stairs\..*Shift\+↓ for more/s);
  while (pages.at(-1).includes('PgDn for more')) pages.push(view.press('pagedown'));
  const cards = pages.map((page) => page.split('Story')[0]).join('');
  expect(cards.match(/Part \d+ of the tide\./g)).toEqual(paragraphs);
});

test('a reply whose start is out of sight says so', () => {
  const world = worldFrom(
    `1~Jetty~False~0,2,0,0~Planks.\n2~Tower~False~0,0,0,1~${'Stairs.@'.repeat(30)}`,
    '',
    'Riddle~Why?~So~3',
    'place~Riddle~Tower',
  );
  const view = showApp((app) => showAdventure(app, unsavedFile(world)));
  expect(view.press('1')).not.toContain('start of this reply');
  expect(view.type('n')).toMatch(/PgUp for the start of this reply.*Why\?/s);
});
