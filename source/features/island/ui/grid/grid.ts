import { clamp } from '@/core/text/numbers';
import { type Row, type Size, span, type Span } from '@/core/text/span';
import { blank } from '@/core/text/width';
import type { Point } from '../../model/map/island';
import { cellsOfTile, type Look } from './tile';

export type Grid = {
  readonly rows: Row[];
  readonly tile: Size;
  /** Which part is shown, if not all of it is. */
  readonly note: string | undefined;
  readonly tileUnder: (cell: Point) => Point | undefined;
};

/** A character is about twice as tall as wide, so these are squares, but for the last. */
const tileSizes: readonly Size[] = [12, 10, 8, 6, 5, 4, 3, 2, 1].map((height) => ({
  width: 2 * height,
  height,
}));
const slimmest: Size = { width: 1, height: 1 };

/** Half a window at a time: following every step would make the whole sea shake. */
function firstShown(focus: number, total: number, shown: number): number {
  const step = Math.max(1, shown >> 1);
  return clamp(
    Math.round((focus - shown / 2) / step) * step,
    Math.max(0, focus - shown + 1),
    Math.min(focus, total - shown),
  );
}

/** Covers an area with tiles, that of column 0 and row 0 having its corner at `origin`. */
function layTiles(
  cellsAt: (x: number, y: number) => readonly Row[],
  tile: Size,
  area: Size,
  origin: Point,
): Row[] {
  const rows = Array.from({ length: area.height }, (): Span[] => []);
  const first = { x: Math.floor(-origin.x / tile.width), y: Math.floor(-origin.y / tile.height) };
  for (let y = first.y; origin.y + y * tile.height < area.height; y++) {
    for (let x = first.x; origin.x + x * tile.width < area.width; x++) {
      const start = origin.x + x * tile.width;
      cellsAt(x, y).forEach((cells, line) =>
        rows[origin.y + y * tile.height + line]?.push(
          ...cells.slice(Math.max(0, -start), area.width - start),
        ),
      );
    }
  }
  return rows;
}

/**
 * Tiles are as large as lets the map fit, centred. A map that cannot fit scrolls to keep `focus`.
 * With `isEndless`, tiles that are large enough for pixels go on past the map, to the pane's edges.
 */
export function drawGrid(
  map: Size,
  pane: Size,
  focus: Point,
  lookAt: (point: Point) => Look,
  isEndless = false,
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
  const shown = { width: columns * tile.width, height: lines * tile.height };
  const cellsAt = (x: number, y: number): readonly Row[] =>
    cellsOfTile(lookAt({ x: left + x, y: top + y }), tile);
  const indent = span(blank(margin.x));
  const rows =
    isEndless && tile.height > 1
      ? layTiles(cellsAt, tile, pane, margin)
      : [
          ...Array<Row>(margin.y).fill([]),
          ...layTiles(cellsAt, tile, shown, { x: 0, y: 0 }).map((row) => [indent, ...row]),
        ];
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
