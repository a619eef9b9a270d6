import { clamp } from '@/core/text/numbers';
import { span, type Row, type Size, type Span, type Style } from '@/core/text/span';
import type { Point } from '../../model/map/island';
import { cellsOfText, cellsOfTile, type Look } from './tile';

export type Grid = {
  /** The picture, with one span for each terminal cell. */
  readonly rows: Span[][];
  /** Says which columns and rows are shown, if the whole map does not fit. */
  readonly note: string | undefined;
  readonly tileUnder: (cell: Point) => Point | undefined;
  /** The cell in the middle of a tile, which may lie outside the pane. */
  readonly middleOf: (tile: Point) => Point;
};

/** A character is about twice as tall as it is wide, so these tiles look square. */
const tileSizes: readonly Size[] = [12, 10, 8, 6, 5, 4, 3, 2, 1].map((height) => ({
  width: 2 * height,
  height,
}));
const narrowestTile: Size = { width: 1, height: 1 };

/** Scrolls half a window at a time, because following every step would make the map shake. */
function firstVisible(focus: number, total: number, shown: number): number {
  const step = Math.max(1, shown >> 1);
  return clamp(
    Math.round((focus - shown / 2) / step) * step,
    Math.max(0, focus - shown + 1),
    Math.min(focus, total - shown),
  );
}

/** Covers an area with tiles. `origin` is the top left corner of the tile at (0, 0). */
function drawTiles(
  cellsAt: (x: number, y: number) => readonly Row[],
  tile: Size,
  area: Size,
  origin: Point,
): Span[][] {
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

/** How a map is shown. */
export type Framing = {
  readonly tile: Size;
  /** Continue the sea beyond the map, to the edges of the pane. */
  readonly fillsPane?: boolean;
  /** Cut off up to half of each outer tile, instead of scrolling. */
  readonly isCropped?: boolean;
};

export const fitsIn = (map: Size, pane: Size, tile: Size): boolean =>
  map.width * tile.width <= pane.width && map.height * tile.height <= pane.height;

/** Picks the largest tile size at which the map fits. If there is none, it scrolls at 2×1. */
export function framingFor(map: Size, pane: Size, fillsPane = false): Framing {
  const tile =
    [...tileSizes, narrowestTile].find((size) => fitsIn(map, pane, size)) ?? tileSizes.at(-1)!;
  return { tile, fillsPane: fillsPane && tile.height > 1 };
}

/** Draws a map centred in a pane, or scrolled to show `focus`, which may lie between tiles. */
export function drawGrid(
  map: Size,
  pane: Size,
  focus: Point,
  lookAt: (point: Point) => Look,
  { tile, fillsPane, isCropped }: Framing = framingFor(map, pane),
): Grid {
  /** Finds the visible tiles along one axis, and the margin before the first of them. */
  function axis(at: number, side: keyof Size): Record<'first' | 'count' | 'margin', number> {
    const count = isCropped ? map[side] : clamp(Math.floor(pane[side] / tile[side]), 1, map[side]);
    const first = firstVisible(clamp(Math.round(at), 0, map[side] - 1), map[side], count);
    const centred = Math.trunc((pane[side] - count * tile[side]) / 2);
    // Shift the picture if the tile in focus would otherwise be cut off.
    const start = Math.round((at - first) * tile[side]);
    return {
      first,
      count,
      margin: fillsPane ? clamp(centred, -start, pane[side] - start - tile[side]) : centred,
    };
  }
  const [across, down] = [axis(focus.x, 'width'), axis(focus.y, 'height')];
  const margin = { x: across.margin, y: down.margin };

  const cellsAt = (x: number, y: number): readonly Row[] =>
    cellsOfTile(lookAt({ x: across.first + x, y: down.first + y }), tile);
  const shown = { width: across.count * tile.width, height: down.count * tile.height };
  const rows = fillsPane
    ? drawTiles(cellsAt, tile, pane, margin)
    : [
        ...Array.from({ length: margin.y }, () => []),
        ...drawTiles(cellsAt, tile, shown, { x: 0, y: 0 }).map((row) => [
          ...Array<Span>(Math.max(0, margin.x)).fill(span(' ')),
          ...row,
        ]),
      ];
  const parts = [
    across.count < map.width && `x ${across.first + 1}-${across.first + across.count}/${map.width}`,
    down.count < map.height && `y ${down.first + 1}-${down.first + down.count}/${map.height}`,
  ];

  function tileUnder(cell: Point): Point | undefined {
    const x = Math.floor((cell.x - margin.x) / tile.width);
    const y = Math.floor((cell.y - margin.y) / tile.height);
    const isShown = x >= 0 && x < across.count && y >= 0 && y < down.count;
    return isShown ? { x: across.first + x, y: down.first + y } : undefined;
  }
  const middleOf = ({ x, y }: Point): Point => ({
    x: margin.x + Math.floor((x - across.first + 0.5) * tile.width),
    y: margin.y + Math.floor((y - down.first + 0.5) * tile.height),
  });
  return { rows, tileUnder, middleOf, note: parts.filter(Boolean).join(', ') || undefined };
}

/** Centres a label on a cell, or puts it as near as the picture's edge allows. */
export function drawLabel({ rows }: Grid, { x, y }: Point, label: string, style: Style): void {
  const row = rows[clamp(y, 0, rows.length - 1)]!;
  const start = clamp(x - ((label.length + 1) >> 1), 0, row.length - label.length);
  row.splice(start, label.length, ...cellsOfText(label, { ...style, bold: true }));
}
