import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli';
import { sample, scratch, textOf } from '../support/files';

test('a world is printed whole, with its locks and placed puzzles', () => {
  expect(cli(['map', sample('adventure/lighthouse')]).stdout).toMatchInlineSnapshot(`
    "The Dark Lighthouse
                         ┌─────────────┐
                         │  Lamp Room  │
                         └──────┬──────┘
                                ×
      ┌─────────────┐    ┌──────┴──────┐
      │   Shed ?•   ├────┤    Yard     │
      └─────────────┘    └──────┬──────┘
                                │
                         ╔══════╧══════╗
                         ║   @ Jetty   ║
                         ╚═════════════╝
    @ start  ? puzzle  • item  × lock
    × Yard, north: has Iron Key
    ? Shed: Padlock
    "
  `);
});

test('random puzzles are shown only for a seed', () => {
  const puzzles = (...flags: string[]) =>
    cli(['map', 'coast', ...flags]).stdout.match(/^\? /gm)?.length;
  expect([puzzles(), puzzles('--seed', '1')]).toEqual([undefined, 6]);
});

test('a house is recognised by its content, and --ascii applies', () => {
  const house = [
    { adjective: 'Low', furnishing: 'a' },
    { adjective: 'High', furnishing: 'b', item: 'CREAM' },
  ];
  const { stdout } = cli(['map', 'mine', '--ascii'], {
    folder: scratch({ mine: JSON.stringify(house) }),
  });
  expect(stdout).toMatch(/^[ -~\n]*High \*[ -~\n]*@ Low[ -~\n]*\* High: Cream\n$/);
});

test('names are escaped in the SVG', () => {
  const folder = scratch({ 'w.txt': '1~<script>&"~False~0,0,2,0~a\n2~B~False~0,0,0,1~b' });
  expect(cli(['map', 'w.txt', '--svg', 'w.svg'], { folder })).toMatchObject({
    status: 0,
    stdout: 'Wrote w.svg\n',
  });
  const svg = textOf(join(folder, 'w.svg'));
  expect(svg).toContain('>@ &lt;script&gt;&amp;&quot;</text>');
  expect(svg).not.toContain('<script');
});

test('each floor is printed and drawn, with where its stairs lead', () => {
  const folder = scratch();
  expect(cli(['map', sample('adventure/mill')]).stdout).toMatchInlineSnapshot(`
    "The Miller's Heir

    Floor 3 of 3
      ┌─────────┐
      │ Loft •  │
      └───────↓─┘

    Floor 2 of 3
      ┌────────────↑×┐
      │  Mill Floor  │
      └───────┬──────┘
              │
      ╔═══════╧══════╗
      ║   @ Yard •   ║
      ╚════════════↓═╝

    Floor 1 of 3
      ┌─────────┐
      │  Well   │
      └─────────┘
    @ start  • item  × lock  ↑↓ stairs
    ↓ Loft, down: to Mill Floor
    ↓ Yard, down: to Well, one way
    ↑ Mill Floor, up: to Loft
    × Mill Floor, up: dog fed
    "
  `);
  cli(['map', sample('adventure/mill'), '--svg', 'mill.svg'], { folder });
  expect(textOf(join(folder, 'mill.svg')).match(/Floor \d of 3|[↑↓]×? to [\w ]+/g)).toEqual([
    'Floor 3 of 3',
    '↓ to Mill Floor',
    'Floor 2 of 3',
    '↓ to Well',
    '↑× to Loft',
    'Floor 1 of 3',
  ]);
});

test('rooms of one name are told apart by number, in their boxes and at the end of each exit', () => {
  expect(cli(['map', sample('adventure/same-names')]).stdout).toMatchInlineSnapshot(`
    "Same-names
                        ┌────────────┐
                       b┤  Maze (3)  ├c
                        └────┬───────┘
             b               c   a
      ┌──────┴─────┐    ╔════════╧═══╗
     a┤  Maze (2)  │←───╢ @ Maze (1) ╟b
      └──────┬─────┘    ╚════════════╝
             c
    a to Maze (3)   b to Maze (1)
    c to Maze (2)
    @ start
    "
  `);
});
