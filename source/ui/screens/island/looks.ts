import { type Colour, type Row, span, type Tone } from '../../../core/text/span';
import { rowWidth } from '../../../core/text/width';
import type { Colours } from '../../../host/process/display';
import { type Point, type Tile, type TileName, tileNames } from '../../../island/island';
import type { ByEnding } from '../../../island/tally';
import { glyphFor, type Look } from './grid';

export const paints = {
  water: { hex: '#005faf', basic: 'blue' },
  wave: { hex: '#5fafd7', basic: 'cyan' },
  land: { hex: '#87af5f', basic: 'green' },
  landShade: { hex: '#5faf5f', basic: 'green' },
  bridge: { hex: '#d7af87', basic: 'white' },
  cheese: { hex: '#ffd700', basic: 'yellow' },
  cat: { hex: '#d70000', basic: 'red' },
  trail: { hex: '#ffffd7', basic: 'black' },
} satisfies Record<string, Colour>;

/** Every tile but land has a glyph of its own, so that colour is never the only signal. */
export const looks: Record<TileName, Look> = {
  water: { back: paints.water, tone: paints.wave, pattern: ['~   ', '  ~ '] },
  land: { back: paints.land },
  bridge: { back: paints.bridge, tone: 'ink', pattern: ['='] },
  hole: { back: paints.land, tone: 'ink', bold: true, glyphs: ['((  ))', '()', 'O'] },
  cheese: { back: paints.cheese, tone: 'ink', glyphs: ['▲'] },
  mouse: { back: 'paper', tone: 'ink', bold: true, glyphs: ['<:3)~~', 'M'] },
  cat: { back: paints.cat, tone: 'paper', bold: true, glyphs: ['=^..^=', 'C'] },
};

export const endingTones: ByEnding<Tone> = {
  escaped: 'good',
  eaten: 'bad',
  drowned: 'accent',
  starved: 'warn',
};

export const endingLooks: ByEnding<Look> = {
  escaped: { ...looks.mouse, glyphs: ['<:3)~~', 'M!', 'M'], back: paints.cheese },
  eaten: { ...looks.cat, glyphs: ['=^xx^=', 'Cx', 'X'] },
  drowned: { ...looks.mouse, back: paints.wave, glyphs: ['~~xx~~', '~x', 'X'] },
  starved: { ...looks.mouse, glyphs: ['<x3)__', 'Mx', 'X'] },
};

export function lookOfTile(tile: Tile, { x, y }: Point, colours: Colours): Look {
  const look = looks[tileNames[tile]!];
  if (colours === 'none' && look === looks.water) return { pattern: ['~'] };
  return look.back === paints.land && (x + y) % 2 === 1
    ? { ...look, back: paints.landShade }
    : look;
}

export function swatch(name: TileName, tileWidth: number): Row[number] {
  const look = looks[name];
  const { tone, back, bold } = look;
  return { tone, back, bold, text: glyphFor(look, tileWidth) || (look.pattern?.[0]?.[0] ?? ' ') };
}

/** The most important first, and as many as fit. */
export function legend(tileWidth: number, width: number): Row {
  const names: TileName[] = ['mouse', 'cat', 'cheese', 'hole', 'bridge', 'water'];
  const entries = names.map((name) => [swatch(name, tileWidth), span(` ${name}`, 'dim')]);
  const joined = (gap: string): Row =>
    entries.flatMap((entry, index) => [span(index > 0 ? gap : ''), ...entry]);
  if (rowWidth(joined('  ')) <= width) return joined('  ');
  while (entries.length > 1 && rowWidth(joined(' ')) > width) entries.pop();
  return joined(' ');
}
