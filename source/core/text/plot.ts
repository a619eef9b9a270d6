import { clamp } from './numbers';
import { type Colour, type Row, span } from './span';

/** How a series fills the room between its two heights. A line has one height. */
export type Stroke = 'line' | 'area' | 'band';

/** A place in the plot, each part from 0 to 1: across, up, and where an area or a band begins. */
export type Place = readonly [x: number, y: number, base?: number];

export type Trace = {
  readonly kind: Stroke;
  readonly tone?: Colour | undefined;
  /** From left to right. */
  readonly points: readonly Place[];
};

/** The bit of each of a braille character's dots, by column and then from the top down. */
const dotBits = [
  [0x01, 0x02, 0x04, 0x40],
  [0x08, 0x10, 0x20, 0x80],
] as const;

const asciiMarks: Record<Stroke, string> = { line: '*', area: '#', band: ':' };

/** Calls back with the lowest and the highest point of a trace in each column of dots. */
function eachColumn(
  { kind, points }: Trace,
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
      else visit(column, between(fromBase, base, column), between(fromY, y, column));
    }
  });
}

/** Traces in braille dots, eight to a cell. A cell has one colour, so the last trace in it takes it. */
export function plot(
  traces: readonly Trace[],
  width: number,
  height: number,
  isAscii: boolean,
): Row[] {
  const dots = new Uint8Array(width * height);
  const owners = new Array<Trace | undefined>(width * height);
  const top = height * 4 - 1;
  for (const trace of traces) {
    eachColumn(trace, width * 2, (column, low, high) => {
      if (trace.kind === 'area' && high <= low) return;
      const highest = Math.min(top, Math.round(high * top));
      for (let level = Math.max(0, Math.round(low * top)); level <= highest; level++) {
        if (trace.kind === 'band' && (level + column) % 2 === 1) continue;
        const cell = ((top - level) >> 2) * width + (column >> 1);
        if (owners[cell] !== trace) [owners[cell], dots[cell]] = [trace, 0];
        dots[cell]! |= dotBits[column & 1]![(top - level) & 3]!;
      }
    });
  }
  return Array.from({ length: height }, (_, y) => {
    const row: { text: string; tone?: Colour }[] = [];
    for (let cell = y * width; cell < (y + 1) * width; cell++) {
      const owner = owners[cell];
      const mark =
        owner && (isAscii ? asciiMarks[owner.kind] : String.fromCharCode(0x2800 + dots[cell]!));
      if (row.length === 0 || (owner && row.at(-1)!.tone !== owner.tone)) {
        row.push(span('', owner?.tone));
      }
      row.at(-1)!.text += mark ?? ' ';
    }
    return row;
  });
}
