import { expect, test } from 'vitest';
import { unsavedFile } from '@/core/reading/problem';
import { widthOf } from '@/core/text/width';
import { worldSource } from '@/features/adventure/io/worlds';
import { showAdventure } from '@/features/adventure/ui/screens';
import { houseFiles } from '@/features/coffee/io/houses';
import { showCoffee } from '@/features/coffee/ui/screens';
import { sample } from '../support/files';
import { showApp } from '../support/show';
import { coast, quiet } from '../support/worlds';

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
    ?:Help, escape:Play, j:› 2, k:› 1, k:› 4, j:› 1, o:Files, t:Path, escape:Files, escape:Play,
    1:Island, space:Paused, u:House rules, escape:Paused, /:Find, escape:Paused, g:Go to simulation,
    escape:Paused, h:Heat map: seen, h:Heat map: exact, e:Exact odds, r:Size, escape:Tiles,
    escape:Paused, escape:In progress, 2:Main Menu, 2:Saved games, escape:Main Menu, 1:Story,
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
  view.press('v', 'enter', 't');
  expect(view.type(sample('results/right.txt'))).toMatch(/Open an island[^]*lagoon\.txt/);
});
