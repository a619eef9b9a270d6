// Draws the mice of a crowd in pixel art: as dots while there are many, and as sprites at the end.
import type { Span } from '@/core/text/span';
import { gone } from '../../model/crowd/crowd';
import { type CrowdState, previousRound } from '../../model/crowd/reducer';
import type { Point } from '../../model/map/island';
import { pointOf } from '../../model/rules/cells';
import type { ByEnding, Ending } from '../../model/simulation/tally';
import { type Ink, inks } from '../art/sprites';
import type { Grid } from '../grid/grid';
import { placeOn } from '../grid/looks';
import type { Look } from '../grid/tile';
import { poseOf } from '../live/draw-round';
import type { CrowdView } from './view';

/** A picture that can be drawn on, and where its tiles are. */
export type Surface = { readonly rows: Span[][]; readonly middleOf: Grid['middleOf'] };

/** A mouse on its way between two tiles of the view. It has an ending only once it has arrived. */
type Walker = {
  readonly index: number;
  readonly from: Point;
  readonly to: Point;
  /** The change in its cell. */
  readonly step: number;
  readonly ending: Ending | undefined;
};

const endingInks: ByEnding<Ink> = { escaped: 'y', eaten: 'r', drowned: 'l', starved: 'k' };

/** Lists the first `limit` mice that moved in the round that is shown. */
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

const between = (from: Point, to: Point, progress: number): Point => ({
  x: from.x + (to.x - from.x) * progress,
  y: from.y + (to.y - from.y) * progress,
});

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
  return drawn.reduce((under, { from, to, step, ending }) => {
    const at = between(from, to, progress);
    const offset = { x: at.x - point.x, y: at.y - point.y };
    if (Math.abs(offset.x) >= 1 || Math.abs(offset.y) >= 1) return under;
    return placeOn(under, under, { ...(ending ? { name: ending } : poseOf(step).sprite), offset });
  }, ground);
}

/** A cell holds two pixels, one above the other. */
function drawPixel({ rows }: Surface, x: number, y: number, ink: Ink): void {
  const under = rows[y >> 1]?.[x];
  if (!under) return;
  const colour = { hex: inks[ink], basic: 'white' } as const;
  const upper = under.text === '▀' ? under.tone : under.background;
  rows[y >> 1]![x] =
    y % 2 === 0
      ? { text: '▀', tone: colour, background: under.background }
      : { text: '▀', tone: upper, background: colour };
}

/** Draws each mouse as a pixel with a tail. A tile is `side` pixels square. */
export function drawDots(
  surface: Surface,
  walkers: readonly Walker[],
  side: number,
  progress: number,
): void {
  function cornerOf(tile: Point): Point {
    const { x, y } = surface.middleOf(tile);
    return { x: x - (side >> 1), y: 2 * (y - (side >> 2)) };
  }
  for (const { index, from, to, ending } of walkers) {
    const corner = between(cornerOf(from), cornerOf(to), progress);
    // Each mouse keeps one place within its tile. Irrational steps spread those places evenly.
    const x = Math.floor(corner.x + ((index * 0.7549) % 1) * side);
    const y = Math.floor(corner.y + ((index * 0.5698) % 1) * side);
    if (!ending) drawPixel(surface, x - (to.x - from.x), y - (to.y - from.y), 'p');
    drawPixel(surface, x, y, ending ? endingInks[ending] : 'w');
  }
}
