import { clamp } from '../../../core/text/numbers';
import { type Row, type Span, span, type Style } from '../../../core/text/span';
import { blank } from '../../../core/text/width';
import type { Point } from '../../../island/island';
import type { Size } from '../../terminal/use-terminal';

/** How one tile is drawn at any size. */
export type Look = Style & {
  /** From the widest down; the first that fits goes on the tile's middle line. */
  readonly glyphs?: readonly string[];
  /** Repeated over the rest of the tile, a line of it to a line of the tile. */
  readonly pattern?: readonly string[];
};

export type Grid = {
  readonly rows: Row[];
  readonly tile: Size;
  /** Which part is shown, if not all of it is. */
  readonly note: string | undefined;
  readonly tileUnder: (cell: Point) => Point | undefined;
};

/** A character is about twice as tall as wide, so these are squares, but for the last. */
const tileSizes: readonly Size[] = [6, 5, 4, 3, 2, 1].map((height) => ({
  width: 2 * height,
  height,
}));
const slimmest: Size = { width: 1, height: 1 };

export const glyphFor = ({ glyphs = [] }: Look, width: number): string =>
  glyphs.find((glyph) => glyph.length <= width) ?? '';

function tileLine(look: Look, line: number, { width, height }: Size): Span {
  const { pattern = [' '], tone, back, bold, inverse } = look;
  const fill = pattern[line % pattern.length]!.repeat(width).slice(0, width);
  const glyph = line === height >> 1 ? glyphFor(look, width) : '';
  const start = (width - glyph.length) >> 1;
  return {
    tone,
    back,
    bold,
    inverse,
    text: fill.slice(0, start) + glyph + fill.slice(start + glyph.length),
  };
}

/** Half a window at a time: following every step would make the whole sea shake. */
function firstShown(focus: number, total: number, shown: number): number {
  const step = Math.max(1, shown >> 1);
  return clamp(
    Math.round((focus - shown / 2) / step) * step,
    Math.max(0, focus - shown + 1),
    Math.min(focus, total - shown),
  );
}

/**
 * Tiles are as large as lets the map fit, centred. A map that cannot fit scrolls to keep `focus`.
 */
export function drawGrid(
  map: Size,
  pane: Size,
  focus: Point,
  lookAt: (point: Point) => Look,
): Grid {
  const fits = ({ width, height }: Size): boolean =>
    map.width * width <= pane.width && map.height * height <= pane.height;
  const tile = [...tileSizes, slimmest].find(fits) ?? tileSizes.at(-1)!;
  const columns = clamp(Math.floor(pane.width / tile.width), 1, map.width);
  const lines = clamp(Math.floor(pane.height / tile.height), 1, map.height);
  const left = firstShown(clamp(focus.x, 0, map.width - 1), map.width, columns);
  const top = firstShown(clamp(focus.y, 0, map.height - 1), map.height, lines);

  const margin = {
    x: (pane.width - columns * tile.width) >> 1,
    y: (pane.height - lines * tile.height) >> 1,
  };
  const indent = span(blank(margin.x));
  const rows: Row[] = Array.from({ length: margin.y }, () => []);
  for (let y = top; y < top + lines; y++) {
    const looks = Array.from({ length: columns }, (_, x) => lookAt({ x: left + x, y }));
    for (let line = 0; line < tile.height; line++) {
      rows.push([indent, ...looks.map((look) => tileLine(look, line, tile))]);
    }
  }
  const parts = [
    columns < map.width && `x ${left + 1}-${left + columns}/${map.width}`,
    lines < map.height && `y ${top + 1}-${top + lines}/${map.height}`,
  ];

  function tileUnder(cell: Point): Point | undefined {
    const x = Math.floor((cell.x - margin.x) / tile.width);
    const y = Math.floor((cell.y - margin.y) / tile.height);
    return x >= 0 && x < columns && y >= 0 && y < lines ? { x: left + x, y: top + y } : undefined;
  }

  return { rows, tile, tileUnder, note: parts.filter(Boolean).join(', ') || undefined };
}
