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

test('a house is known by its content, and --ascii holds', () => {
  const house = [
    { adjective: 'Low', furnishing: 'a' },
    { adjective: 'High', furnishing: 'b', item: 'CREAM' },
  ];
  const { stdout } = cli(['map', 'mine', '--ascii'], {
    folder: scratch({ mine: JSON.stringify(house) }),
  });
  expect(stdout).toMatch(/^[ -~\n]*High \*[ -~\n]*@ Low[ -~\n]*\* High: Cream\n$/);
});

test('in the picture, names stay text', () => {
  const folder = scratch({ 'w.txt': '1~<script>&"~False~0,0,2,0~a\n2~B~False~0,0,0,1~b' });
  expect(cli(['map', 'w.txt', '--svg', 'w.svg'], { folder })).toMatchObject({
    status: 0,
    stdout: 'Wrote w.svg\n',
  });
  const svg = textOf(join(folder, 'w.svg'));
  expect(svg).toContain('>@ &#60;script&#62;&#38;&#34;</text>');
  expect(svg).not.toContain('<script');
});
