// Draws the mice of a crowd in pixel art: as dots while there are many, and as sprites at the end.
import { gone } from '../../model/crowd/crowd';
import { type CrowdState, previousRound } from '../../model/crowd/reducer';
import type { Point } from '../../model/map/island';
import { pointOf } from '../../model/rules/cells';
import type { ByEnding, Ending } from '../../model/simulation/tally';
import { type Ink, inks } from '../art/sprites';
import type { Grid } from '../grid/grid';
import { between, withActors } from '../grid/looks';
import type { Look } from '../grid/tile';
import { poseOf } from '../live/draw-round';
import type { CrowdView } from './view';

/** A mouse on its way between two tiles of the view. It has an ending only once it has arrived. */
type Walker = {
  readonly index: number;
  readonly from: Point;
  readonly to: Point;
  /** The change in its cell index, which tells which way it faces. */
  readonly step: number;
  readonly ending: Ending | undefined;
};

const endingInks: ByEnding<Ink> = { escaped: 'y', eaten: 'r', drowned: 'l', starved: 'k' };

/** Lists the first `limit` mice that take part in the round that is shown. */
export function walkersOf(
  state: CrowdState,
  view: CrowdView,
  progress: number,
  limit: number,
): Walker[] {
  const { board, shown } = state;
  const before = previousRound(state);
  const walkers: Walker[] = [];
  for (let index = 0; index < shown.cells.length && walkers.length < limit; index++) {
    const [from, to] = [before.cells[index]!, shown.cells[index]!];
    if (to === gone) continue;
    walkers.push({
      index,
      from: view.place(pointOf(board, from)),
      to: view.place(pointOf(board, to)),
      step: to - from,
      ending: progress === 1 ? shown.endings.get(index) : undefined,
    });
  }
  return walkers;
}

/** Adds the sprites of the mice that overlap the tile at `point`. */
export function withSprites(
  ground: Look,
  point: Point,
  walkers: readonly Walker[],
  progress: number,
): Look {
  // Sprites on one tile would merge into a blot, so once they have arrived only one is drawn.
  const here = walkers.filter(({ to }) => to.x === point.x && to.y === point.y);
  const ended = here.filter(({ ending }) => ending);
  const drawn = progress < 1 ? walkers : [...ended, ...here].slice(0, 1);
  const actors = drawn.map(({ from, to, step, ending }) => ({
    at: between(from, to, progress),
    sprite: ending ? { name: ending } : poseOf(step).sprite,
  }));
  return withActors(ground, point, actors);
}

/** Sets one pixel. A terminal cell holds two, one above the other, and the other one is kept. */
function drawPixel({ rows }: Grid, x: number, y: number, ink: Ink): void {
  const under = rows[y >> 1]?.[x];
  if (!under) return;
  const colour = { hex: inks[ink], basic: 'white' } as const;
  const upper = under.text === '▀' ? under.tone : under.background;
  rows[y >> 1]![x] =
    y % 2 === 0
      ? { text: '▀', tone: colour, background: under.background }
      : { text: '▀', tone: upper, background: colour };
}

/** Draws each mouse as a white pixel with a pink tail. A tile is `side` pixels square. */
export function drawDots(
  grid: Grid,
  walkers: readonly Walker[],
  side: number,
  progress: number,
): void {
  function cornerOf(tile: Point): Point {
    const { x, y } = grid.middleOf(tile);
    return { x: x - (side >> 1), y: 2 * (y - (side >> 2)) };
  }
  for (const { index, from, to, ending } of walkers) {
    const corner = between(cornerOf(from), cornerOf(to), progress);
    // Each mouse has a fixed place within a tile. The two factors are those of the R2
    // low-discrepancy sequence, which spreads points evenly over a square.
    const x = Math.floor(corner.x + ((index * 0.7549) % 1) * side);
    const y = Math.floor(corner.y + ((index * 0.5698) % 1) * side);
    if (!ending) drawPixel(grid, x - (to.x - from.x), y - (to.y - from.y), 'p');
    drawPixel(grid, x, y, ending ? endingInks[ending] : 'w');
  }
}
