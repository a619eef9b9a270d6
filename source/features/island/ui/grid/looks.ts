import { type Colour, type Row, span } from '@/core/text/span';
import { rowWidth } from '@/core/text/width';
import type { Theme } from '@/system/process/theme';
import {
  findTile,
  Tile,
  tileAt,
  tileNames,
  type Point,
  type Terrain,
  type TileName,
} from '../../model/map/island';
import type { ByEnding } from '../../model/simulation/tally';
import type { Sprite } from '../art/scene';
import { inks, type SpriteName } from '../art/sprites';
import { glyphFor, type Look } from './tile';

export const tileColours = {
  water: { hex: inks.A, basic: 'blue' },
  wave: { hex: inks.f, basic: 'whiteBright' },
  land: { hex: inks.g, basic: 'green' },
  landShade: { hex: inks.G, basic: 'green' },
  bridge: { hex: inks.t, basic: 'white' },
  cheese: { hex: inks.y, basic: 'yellow' },
  cat: { hex: '#d70000', basic: 'red' },
} satisfies Record<string, Colour>;

/** Every tile but land has a glyph of its own, so that colour is never the only signal. */
export const looks: Record<TileName, Look> = {
  water: { background: tileColours.water, tone: tileColours.wave, pattern: ['~   ', '  ~ '] },
  land: { background: tileColours.land, tone: 'ink' },
  bridge: { background: tileColours.bridge, tone: 'ink', pattern: ['='] },
  hole: { background: tileColours.land, tone: 'ink', bold: true, glyphs: ['((  ))', '()', 'O'] },
  cheese: { background: tileColours.cheese, tone: 'ink', glyphs: [' ▲ ', '▲'] },
  mouse: { background: 'paper', tone: 'ink', bold: true, glyphs: ['<:3)~~', ' M ', 'M'] },
  cat: { background: tileColours.cat, tone: 'paper', bold: true, glyphs: ['=^..^=', ' C ', 'C'] },
};

const spritesOfTiles: Partial<Record<TileName, SpriteName>> = {
  hole: 'hole',
  cheese: 'cheese',
  mouse: 'mouseAcross',
  cat: 'cat',
};

export const endingLooks: ByEnding<Look> = {
  escaped: {
    ...looks.mouse,
    glyphs: ['\\(:3)/', '\\M/', 'M!', 'M'],
    background: tileColours.cheese,
  },
  eaten: { ...looks.cat, glyphs: ['=^xx^=', 'Cx', 'X'] },
  drowned: { ...looks.mouse, background: tileColours.wave, glyphs: ['~~xx~~', '~x~', '~x', 'X'] },
  starved: { ...looks.mouse, glyphs: ['<x3)__', 'Mx', 'X'] },
};

export const hasPixels = ({ colours, isAscii }: Theme): boolean =>
  !isAscii && (colours === 'rich' || colours === 'true');

/** The look of a tile as the map file has it. Land is shaded like a chessboard. */
export function lookOfTile(tileAt: (point: Point) => Tile, point: Point, theme: Theme): Look {
  const name = tileNames[tileAt(point)]!;
  const look = looks[name];
  if (theme.colours === 'none' && name === 'water') return { pattern: ['~'] };
  const isShaded = look.background === tileColours.land && (point.x + point.y) % 2 === 1;
  const sprite = spritesOfTiles[name];
  return {
    ...look,
    background: isShaded ? tileColours.landShade : look.background,
    scene: hasPixels(theme)
      ? { point, tileAt, sprites: sprite ? [{ name: sprite }] : [] }
      : undefined,
  };
}

export const lookOnIsland = (island: Terrain, point: Point, theme: Theme): Look =>
  lookOfTile((each) => tileAt(island, each), point, theme);

/** Puts something on a tile. It is drawn as `look` in letters, and as `sprite` in pixel art. */
export const placeOn = ({ scene }: Look, look: Look, sprite: Sprite): Look => ({
  ...look,
  scene: scene && { ...scene, sprites: [sprite, ...scene.sprites] },
});

/** An animal to draw. While it is moving, `at` lies between two tiles. */
export type Actor = { readonly at: Point; readonly look?: Look; readonly sprite: Sprite };

export const between = (from: Point, to: Point, progress: number): Point => ({
  x: from.x + (to.x - from.x) * progress,
  y: from.y + (to.y - from.y) * progress,
});

/** Adds the actors that overlap the tile at `point`. The last one is drawn on top. */
export const withActors = (ground: Look, point: Point, actors: readonly Actor[]): Look =>
  actors.reduce((under, { at, look = under, sprite }) => {
    const offset = { x: at.x - point.x, y: at.y - point.y };
    const isOnTile = Math.abs(offset.x) < 1 && Math.abs(offset.y) < 1;
    return isOnTile ? placeOn(under, look, { ...sprite, offset }) : under;
  }, ground);

/** A small sample of a tile, for a legend or the palette. */
export function tileSample(name: TileName, tileWidth: number): Row[number] {
  const { tone, background, bold, glyphs, pattern } = looks[name];
  const text = glyphFor(glyphs, tileWidth).trim() || (pattern?.[0]?.[0] ?? ' ');
  return { tone, background, bold, text };
}

/** The kinds of tile that an island has, the most important first. Land needs no explaining. */
export const legendOf = (island: Terrain): TileName[] =>
  (['mouse', 'cat', 'cheese', 'hole', 'bridge', 'water'] as const).filter(
    (name) => name === 'water' || findTile(island, Tile[name]),
  );

/** A one-line legend for an island drawn in letters. Entries that do not fit are left out. */
export function legendRow(names: readonly TileName[], tileWidth: number, width: number): Row {
  const entries = names.map((name) => [tileSample(name, tileWidth), span(` ${name}`, 'dim')]);
  const joined = (gap: string): Row =>
    entries.flatMap((entry, index) => [span(index > 0 ? gap : ''), ...entry]);
  if (rowWidth(joined('  ')) <= width) return joined('  ');
  while (entries.length > 1 && rowWidth(joined(' ')) > width) entries.pop();
  return joined(' ');
}
