import { type Row, type Size, span } from '@/core/text/span';
import type { Theme } from '@/system/process/theme';
import type { Picture } from '@/ui/components/pictures/canvas';
import { type Point, type Terrain, Tile, tileAt, widthOfIsland } from '../../model/map/island';
import type { ExactOdds } from '../../model/odds/exact-odds';
import { drawGrid } from '../grid/grid';
import { hasPixels, lookOfTile } from '../grid/looks';
import type { Look } from '../grid/tile';
import { shadeOf } from './ramps';
import { escapeScale, type HeatScale, levelOf } from './scales';
import { shrink } from './shrink';

export type Heat = {
  readonly island: Terrain;
  /** By tile, row after row. NaN where there is none. */
  readonly values: Float64Array;
  readonly scale: HeatScale;
  /** By tile: above 0 where the value is too high, and below where it is too low. */
  readonly off?: Int8Array | undefined;
};

const landmarks: Partial<Record<Tile, readonly string[]>> = {
  [Tile.mouse]: ['start', 'M'],
  [Tile.cat]: ['cat', 'C'],
  [Tile.cheese]: ['cheese', '▲'],
  [Tile.hole]: ['hole', 'O'],
};

/** Land takes the colour of its value. Sea and bridges keep their own, under their figures. */
export function lookOfHeat({ island, values, scale, off }: Heat, point: Point, theme: Theme): Look {
  const tile = tileAt(island, point);
  const index = island.rows[point.y]?.[point.x] ? point.y * widthOfIsland(island) + point.x : -1;
  const value = values[index] ?? NaN;
  const isLand = tile !== Tile.water && tile !== Tile.bridge;
  const plain = lookOfTile((each) => tileAt(island, each), point, theme);
  if (Number.isNaN(value) || (value === 0 && !isLand && !off?.[index])) return plain;

  const { mark, ...shade } = shadeOf(scale.ramp, levelOf(scale, value), theme.colours);
  const figures = value === 0 && scale.isLog ? [] : scale.figures(value);
  // Padded or signed, so that neighbours never run together, and so that no figure fits a tile of two.
  const glyphs = figures.flatMap((text) => [
    ` ${text} `.padStart(5),
    (/^[+-]/.test(text) ? text : ` ${text}`).padStart(4),
  ]);
  const isStart = tile === Tile.mouse;
  const flag = off?.[index] ? [off[index] > 0 ? '↑' : '↓'] : undefined;
  const captions = isStart ? landmarks[tile] : (flag ?? landmarks[tile]);
  const common = { captions, isVital: isStart || !!flag, bold: isStart };
  if (!isLand) return { ...plain, ...common, glyphs };
  const marks = figures.length > 0 ? [mark + mark, mark] : [];
  return { ...shade, ...common, glyphs: [...glyphs, ...marks] };
}

export function heatLegend(scale: HeatScale, width: number, { colours }: Theme): Row {
  const [from, to] = [scale.from, scale.to].map((value) => scale.figures(value)[0]);
  const length = width >= 70 ? 24 : width >= 42 ? 12 : 6;
  const shades = Array.from({ length }, (_, step) => {
    const { mark, ...shade } = shadeOf(scale.ramp, step / (length - 1), colours);
    return { ...shade, text: mark };
  });
  return [span(`${from} `, 'dim'), ...shades, span(` ${to} ${scale.unit}`, 'dim')];
}

/** A map that is too large for its pane is shrunk, since a heat map is read as a whole. */
export function drawHeat(whole: Heat, pane: Size, theme: Theme): Picture {
  const { rows } = whole.island;
  const block = Math.ceil(Math.max(rows[0]!.length / pane.width, rows.length / pane.height));
  const heat = block > 1 ? { ...whole, ...shrink(whole, block) } : whole;
  const size = { width: widthOfIsland(heat.island), height: heat.island.rows.length };
  const lookAt = (point: Point): Look => lookOfHeat(heat, point, theme);
  return {
    rows: drawGrid(size, pane, { x: 0, y: 0 }, lookAt, hasPixels(theme)).rows,
    note: block > 1 ? `${block}×${block} tiles a cell` : undefined,
    footer: [
      ...heatLegend(heat.scale, pane.width, theme),
      span(heat.off?.some(Boolean) ? '  ↑↓ beyond chance' : '', 'dim'),
    ],
  };
}

/** The escape map, or why there is none. */
export function escapeHeat(island: Terrain, { escapes, refusal }: ExactOdds): Heat | string {
  if (!escapes) return refusal ?? 'Solving…';
  if ('refusal' in escapes) return escapes.refusal;
  return { island, values: escapes.escapeFrom, scale: escapeScale(escapes.escapeFrom) };
}
