import { type Row, type Size, span } from '@/core/text/span';
import type { Theme } from '@/system/process/theme';
import type { Picture } from '@/ui/components/pictures/canvas';
import {
  type Point,
  sizeOfIsland,
  type Terrain,
  Tile,
  tileAt,
  widthOfIsland,
} from '../../model/map/island';
import type { ExactOdds } from '../../model/odds/exact-odds';
import { drawGrid, framingFor } from '../grid/grid';
import { hasPixels, lookOnIsland } from '../grid/looks';
import { blockToFit, shrinkIsland } from '../grid/shrink-island';
import type { Look } from '../grid/tile';
import { shadeOf } from './ramps';
import { escapeScale, type HeatScale, levelOf } from './scales';

/** Scales a heat map down by `block`. Each new tile keeps the value that is furthest from 0. */
function shrink({ island, values, outliers, scale }: HeatMap, block: number): HeatMap {
  const [whole, small] = [widthOfIsland(island), shrinkIsland(island, block)];
  const { width, height } = sizeOfIsland(small);
  const shrunk = {
    values: new Float64Array(width * height).fill(NaN),
    outliers: new Int8Array(width * height),
  };
  values.forEach((value, tile) => {
    const cell = Math.floor(tile / whole / block) * width + Math.floor((tile % whole) / block);
    if (Number.isNaN(value) || Math.abs(value) <= Math.abs(shrunk.values[cell]!)) return;
    shrunk.values[cell] = value;
    shrunk.outliers[cell] = outliers?.[tile] ?? 0;
  });
  return { island: small, scale, ...shrunk };
}

export type HeatMap = {
  readonly island: Terrain;
  /** The value of each tile, row by row. It is NaN for a tile that has none. */
  readonly values: Float64Array;
  readonly scale: HeatScale;
  /** Marks outliers: positive for a tile whose value is too high, and negative for too low. */
  readonly outliers?: Int8Array | undefined;
};

const landmarks: Partial<Record<Tile, readonly string[]>> = {
  [Tile.mouse]: ['start', 'M'],
  [Tile.cat]: ['cat', 'C'],
  [Tile.cheese]: ['cheese', '▲'],
  [Tile.hole]: ['hole', 'O'],
};

/** Land is coloured by its value. Water and bridges keep their colour, and show only a number. */
export function lookOfHeat(
  { island, values, scale, outliers }: HeatMap,
  point: Point,
  theme: Theme,
): Look {
  const tile = tileAt(island, point);
  // The picture may extend beyond the map, where there are no values.
  const index = island.rows[point.y]?.[point.x] ? point.y * widthOfIsland(island) + point.x : -1;
  const value = values[index] ?? NaN;
  const isLand = tile !== Tile.water && tile !== Tile.bridge;
  const plain = lookOnIsland(island, point, theme);
  if (Number.isNaN(value) || (value === 0 && !isLand && !outliers?.[index])) return plain;

  const { mark, ...shade } = shadeOf(scale.ramp, levelOf(scale, value), theme.colours);
  const figures = value === 0 && scale.isLog ? [] : scale.figures(value);
  // A space or a sign keeps neighbouring numbers apart. Tiles under four wide get no number.
  const glyphs = figures.flatMap((text) => [
    ` ${text} `.padStart(5),
    (/^[+-]/.test(text) ? text : ` ${text}`).padStart(4),
  ]);
  const isStart = tile === Tile.mouse;
  const flag = outliers?.[index] ? [outliers[index] > 0 ? '↑' : '↓'] : undefined;
  const captions = isStart ? landmarks[tile] : (flag ?? landmarks[tile]);
  const common = { captions, prefersCaption: isStart || !!flag, bold: isStart };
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

/** A map that is too large for its pane is shrunk, not scrolled, so that it is seen as a whole. */
export function drawHeat(whole: HeatMap, pane: Size, theme: Theme): Picture {
  const block = blockToFit(sizeOfIsland(whole.island), pane);
  const heat = block > 1 ? shrink(whole, block) : whole;
  const size = sizeOfIsland(heat.island);
  const lookAt = (point: Point): Look => lookOfHeat(heat, point, theme);
  const framing = framingFor(size, pane, hasPixels(theme));
  return {
    rows: drawGrid(size, pane, { x: 0, y: 0 }, lookAt, framing).rows,
    note: block > 1 ? `${block}×${block} tiles per cell` : undefined,
    footer: [
      ...heatLegend(heat.scale, pane.width, theme),
      span(heat.outliers?.some(Boolean) ? '  ↑↓ beyond chance' : '', 'dim'),
    ],
  };
}

/** Returns the escape map, or a message that says why there is none. */
export function escapeHeat(island: Terrain, { escapes, refusal }: ExactOdds): HeatMap | string {
  if (!escapes) return refusal ?? 'Solving…';
  if ('refusal' in escapes) return escapes.refusal;
  return { island, values: escapes.escapeFrom, scale: escapeScale(escapes.escapeFrom) };
}
