import { newestFirst } from '@/core/state/stack';
import type { Timeline } from '@/core/state/timeline';
import type { Size } from '@/core/text/span';
import type { Theme } from '@/system/process/theme';
import type { Picture } from '@/ui/components/pictures/canvas';
import { type Point, Tile } from '../../model/map/island';
import { cellAt, pointOf } from '../../model/rules/cells';
import type { Board } from '../../model/simulation/board';
import type { Simulation } from '../../model/simulation/simulation';
import type { Sprite } from '../art/scene';
import { drawGrid } from '../grid/grid';
import { endingLooks, hasPixels, legend, lookOfTile, looks, standingOn } from '../grid/looks';
import type { Look } from '../grid/tile';

const trailLength = 16;

/** By cell: how many rounds ago the mouse was last there. */
function trailOf({ past }: Timeline<Simulation>): Map<number, number> {
  const ages = new Map<number, number>();
  let age = 0;
  for (const { mouse } of newestFirst(past)) {
    if (!ages.has(mouse)) ages.set(mouse, age);
    if (++age === trailLength) break;
  }
  return ages;
}

type Pose = { readonly glyphs: readonly string[]; readonly sprite: Sprite };

const poses = {
  west: { glyphs: ['<:3)~~', '←M ', 'M'], sprite: { name: 'mouseAcross', isMirrored: true } },
  east: { glyphs: ['~~(8:>', ' M→', 'M'], sprite: { name: 'mouseAcross' } },
  north: { glyphs: ['<:3)~↑', ' M↑', 'M'], sprite: { name: 'mouseUp' } },
  south: { glyphs: ['<:3)~↓', ' M↓', 'M'], sprite: { name: 'mouseDown' } },
  still: { glyphs: looks.mouse.glyphs!, sprite: { name: 'mouseDown' } },
} satisfies Record<string, Pose>;

/** The mouse faces the way that it last went. */
function poseOf({ past, present }: Timeline<Simulation>): Pose {
  const [before = present] = newestFirst(past);
  const step = present.mouse - before.mouse;
  if (Math.abs(step) > 1) return step < 0 ? poses.north : poses.south;
  return step === 0 ? poses.still : step < 0 ? poses.west : poses.east;
}

/** The island as it stands in one round of one simulation. */
export function drawLife(
  board: Board,
  timeline: Timeline<Simulation>,
  pane: Size,
  theme: Theme,
): Picture {
  const { mouse, cat, cheeseGone, ending } = timeline.present;
  const [ages, pose, gone] = [trailOf(timeline), poseOf(timeline), new Set(cheeseGone)];
  const cellOf = ({ x, y }: Point): number =>
    x < -1 || y < -1 || x > board.width || y > board.height ? -1 : cellAt(board, { x, y });
  const tileAt = (point: Point): Tile =>
    gone.has(cellOf(point)) ? Tile.land : ((board.tiles[cellOf(point)] ?? Tile.water) as Tile);

  function lookAt(point: Point): Look {
    const [cell, tile] = [cellOf(point), tileAt(point)];
    const ground = lookOfTile(tileAt, point, theme);
    if (cell === mouse && ending) return standingOn(ground, endingLooks[ending], { name: ending });
    if (cell === mouse && tile === Tile.hole) {
      const glyphs = cell === cat ? ['C(M)', 'MC', 'M'] : ['(<:3))', '(M)', 'M'];
      return standingOn(
        ground,
        { ...looks.mouse, glyphs },
        { name: cell === cat ? 'besieged' : 'hiding' },
      );
    }
    if (cell === mouse)
      return standingOn(ground, { ...looks.mouse, glyphs: pose.glyphs }, pose.sprite);
    // A missing cat waits in the sea.
    if (cell === cat && tile !== Tile.water) return standingOn(ground, looks.cat, { name: 'cat' });
    const age = ages.get(cell);
    if (age === undefined || tile !== Tile.land) return ground;
    const isFresh = age < trailLength / 3;
    const look = { ...ground, glyphs: isFresh ? ['••', '•'] : ['··', '·'] };
    return standingOn(ground, look, { name: isFresh ? 'footprints' : 'oldFootprints' });
  }

  const grid = drawGrid(board, pane, pointOf(board, mouse), lookAt, hasPixels(theme));
  return { ...grid, footer: legend(grid.tile.width, pane.width - 2, theme) };
}
