// Draws data series with text characters. A braille character gives 2×4 dots in one cell, and a
// block character gives eight heights.
import { clamp } from './numbers';
import type { Colour, Row, Span } from './span';

/** An area is filled from the bottom of the plot. A band lies between two dotted edges. */
export type Stroke = 'line' | 'area' | 'band';

/** A point whose coordinates run from 0 to 1. `base` is the lower edge of a band. */
export type PlotPoint = readonly [x: number, y: number, base?: number];

export type Series = {
  readonly kind: Stroke;
  readonly tone?: Colour | undefined;
  /** The points, ordered from left to right. */
  readonly points: readonly PlotPoint[];
};

/** The bit of each of a braille character's dots, by column and then from the top down. */
const dotBits = [
  [0x01, 0x02, 0x04, 0x40],
  [0x08, 0x10, 0x20, 0x80],
] as const;

const asciiMarks: Record<Stroke, string> = { line: '*', area: '#', band: '.' };

/**
 * Calls `visit` with the lowest and highest value of a series in each column, interpolating between
 * its points.
 */
function eachColumn(
  { kind, points }: Series,
  columns: number,
  visit: (column: number, low: number, high: number) => void,
): void {
  points.forEach(([x, y, base = 0], index) => {
    const [fromX, fromY, fromBase = 0] = points[index - 1] ?? [x, y, base];
    const [first, last] = [Math.round(fromX * (columns - 1)), Math.round(x * (columns - 1))];
    const between = (from: number, to: number, column: number): number =>
      from + (to - from) * clamp((column - first) / (last - first), 0, 1);
    for (let column = Math.max(0, first); column <= Math.min(last, columns - 1); column++) {
      const [before, after] = [column - 0.5, column + 0.5];
      if (kind === 'line') {
        const ends = [between(fromY, y, before), between(fromY, y, after)];
        visit(column, Math.min(...ends), Math.max(...ends));
      } else if (first === last) visit(column, base, y);
      // Where two segments meet, only the second one draws the shared column.
      else if (column < last || index === points.length - 1)
        visit(column, between(fromBase, base, column), between(fromY, y, column));
    }
  });
}

/** What a cell shows. `amount` is a bit mask of braille dots, or a block's height in eighths. */
type Mark = { readonly series: Series; amount: number };

/**
 * Works out the braille dots of each cell. A cell can have only one colour, so the last series that
 * touches it replaces the others.
 */
function dotsOf(all: readonly Series[], width: number, height: number): (Mark | undefined)[] {
  const marks = new Array<Mark | undefined>(width * height);
  const top = height * 4 - 1;
  for (const series of all.filter(({ kind }) => kind !== 'area')) {
    eachColumn(series, width * 2, (column, low, high) => {
      const [lowest, highest] = [Math.round(low * top), Math.round(high * top)];
      for (let level = Math.max(0, lowest); level <= Math.min(top, highest); level++) {
        // A band is left empty and its edges are sparse, so that a line within it stands out.
        const isEdgeDot = column % 4 === 0 && (level === lowest || level === highest);
        if (series.kind === 'band' && !isEdgeDot) continue;
        const cell = ((top - level) >> 2) * width + (column >> 1);
        if (marks[cell]?.series !== series) marks[cell] = { series, amount: 0 };
        marks[cell].amount |= dotBits[column & 1]![(top - level) & 3]!;
      }
    });
  }
  return marks;
}

/** Works out how many eighths of each cell are filled. Any value above zero fills at least one. */
function blocksOf(all: readonly Series[], width: number, height: number): (Mark | undefined)[] {
  const marks = new Array<Mark | undefined>(width * height);
  for (const series of all.filter(({ kind }) => kind === 'area')) {
    eachColumn(series, width, (column, _, high) => {
      const eighths = high > 0 ? clamp(Math.round(high * height * 8), 1, height * 8) : 0;
      for (let line = 0; line * 8 < eighths; line++) {
        const cell = (height - 1 - line) * width + column;
        const amount = clamp(eighths - line * 8, marks[cell]?.amount ?? 0, 8);
        marks[cell] = { series, amount };
      }
    });
  }
  return marks;
}

function spanOf(dots: Mark | undefined, block: Mark | undefined, isAscii: boolean): Span {
  const shown = dots ?? block;
  if (!shown) return { text: ' ' };
  const { series, amount } = shown;
  if (isAscii) return { text: asciiMarks[series.kind], tone: series.tone };
  // Braille patterns start at U+2800. The blocks ▁ to █ are U+2581 to U+2588.
  const text = String.fromCharCode((dots ? 0x2800 : 0x2580) + amount);
  // Drawing dots over an area would leave a hole in it. If the cell is at least half full, the dots
  // are drawn in inverse video instead.
  return dots && block && block.amount >= 4
    ? { text, tone: block.series.tone, inverse: true }
    : { text, tone: series.tone };
}

/** Draws areas as blocks, and then lines and bands over them as braille dots. */
export function plot(
  all: readonly Series[],
  width: number,
  height: number,
  isAscii: boolean,
): Row[] {
  const dots = dotsOf(all, width, height);
  const blocks = blocksOf(all, width, height);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) =>
      spanOf(dots[y * width + x], blocks[y * width + x], isAscii),
    ),
  );
}
