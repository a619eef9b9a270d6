import type { Size, Style } from '@/core/text/span';
import type { Theme } from '@/system/process/theme';
import type { Picture } from '@/ui/components/pictures/canvas';
import { type CrowdRound, gone } from '../../model/crowd/crowd';
import { type CrowdState, previousRound } from '../../model/crowd/reducer';
import { type Point, Tile } from '../../model/map/island';
import { cellAt, type Cells, pointOf } from '../../model/rules/cells';
import { smallestSprite } from '../art/scene';
import { drawGrid, drawLabel } from '../grid/grid';
import { endingLooks, hasPixels, lookOfTile } from '../grid/looks';
import type { Look } from '../grid/tile';
import { heatLegend } from '../heat/draw-heat';
import { type Shade, shadeOf } from '../heat/ramps';
import { countFigures, countScale, levelOf } from '../heat/scales';
import { drawDots, walkersOf, withSprites } from './draw-mice';
import { type CrowdView, viewOf } from './view';

/** With more mice than this, sprites would hide each other. */
const maxSprites = 12;

const labelOnPixels: Style = { tone: 'paper', background: 'ink' };

/** The numbers on these tiles count mice that have just ended. */
const endingStyles: Partial<Record<Tile, Style>> = {
  [Tile.water]: endingLooks.drowned,
  [Tile.bridge]: endingLooks.escaped,
};

/** Counts the mice in each cell of the view, including those that ended there in this round. */
function countMice(board: Cells, { cells }: CrowdRound, view: CrowdView): Float64Array {
  const counts = new Float64Array((view.size.width + 2) * (view.size.height + 2));
  for (const cell of cells) {
    if (cell !== gone) counts[cellAt(view.size, view.place(pointOf(board, cell)))]!++;
  }
  return counts;
}

/**
 * Draws the island with the number of mice on each tile. Pixel art also shows the mice themselves,
 * at `progress` through their step. Without it, the tiles are shaded by their numbers.
 */
export function drawCrowd(state: CrowdState, pane: Size, theme: Theme, progress = 1): Picture {
  const { board, run, shown } = state;
  const before = previousRound(state);
  const view = viewOf(run.island, shown.reach, pane, theme);
  const { size, framing, block } = view;
  const { tile } = framing;
  const isPixelArt = hasPixels(theme) && tile.height > 1;
  const hasSprites =
    isPixelArt &&
    tile.width >= smallestSprite &&
    (before.walking <= maxSprites || shown.round === 0);
  // A dot for every mouse would hide the island, so the limit grows only as a square root.
  const limit = hasSprites ? maxSprites : 0.6 * tile.width * Math.sqrt(before.walking);
  const walkers = isPixelArt ? walkersOf(state, view, progress, limit) : [];

  const counts = countMice(board, isPixelArt && progress < 0.5 ? before : shown, view);
  const scale = countScale(counts, 'mice');
  const shadeFor = (count: number): Shade =>
    shadeOf(scale.ramp, levelOf(scale, count), theme.colours);
  // All mice have taken the same number of steps, so they stand on one colour of a chessboard.
  // The tiles beside an occupied one are therefore empty, and its number may spread over them.
  const labelRoom = tile.width > 1 && block === 1 ? 2 * tile.width - 1 : 0;

  /** Each mouse has its own cat. A cat is drawn only in round 0, when they all share one tile. */
  function groundAt(point: Point): Tile {
    const found = view.tileAt(point);
    return found === Tile.mouse || (found === Tile.cat && shown.round > 0) ? Tile.land : found;
  }
  function lookAt(point: Point): Look {
    const ground = lookOfTile(groundAt, point, theme);
    if (isPixelArt) return hasSprites ? withSprites(ground, point, walkers, progress) : ground;
    const count = counts[cellAt(size, point)]!;
    if (count === 0 || endingStyles[groundAt(point)]) return ground;
    const { mark, ...shade } = shadeFor(count);
    return { ...shade, pattern: [labelRoom > 0 ? ' ' : mark] };
  }

  const grid = drawGrid(size, pane, { x: size.width >> 1, y: size.height >> 1 }, lookAt, framing);
  if (!hasSprites) drawDots(grid, walkers, tile.width, progress);
  counts.forEach((count, cell) => {
    // A single sprite needs no number. If several mice share a tile, the number goes under them.
    if (count <= (hasSprites ? 1 : 0)) return;
    const label = countFigures(count).find(({ length }) => length <= labelRoom);
    if (!label) return;
    const point = pointOf(size, cell);
    const { x, y } = grid.middleOf(point);
    const style = endingStyles[groundAt(point)] ?? (isPixelArt ? labelOnPixels : shadeFor(count));
    drawLabel(grid, { x, y: y + (hasSprites ? (tile.height + 1) >> 1 : 0) }, label, style);
  });
  return { rows: grid.rows, note: labelRoom > 0 ? undefined : heatLegend(scale, 0, theme) };
}
