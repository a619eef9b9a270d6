import { clamp } from '@/core/text/numbers';
import type { Size } from '@/core/text/span';
import { pluralise } from '@/core/text/text';
import type { Theme } from '@/system/process/theme';
import { type Point, Tile } from '../../model/map/island';
import { cellAt, type Cells, pointOf } from '../../model/rules/cells';
import { distanceBetween, hasCat } from '../../model/simulation/narration';
import type { Simulation } from '../../model/simulation/simulation';
import type { Ending } from '../../model/simulation/tally';
import type { Sprite } from '../art/scene';
import { drawGrid, drawLabel, type Grid } from '../grid/grid';
import {
  between,
  endingLooks,
  lookOfTile,
  looks,
  placeOn,
  withActors,
  type Actor,
} from '../grid/looks';
import type { Look } from '../grid/tile';
import type { Camera } from './camera';

/** What the picture needs to know of a round, in a simulation or in the chase. */
type Round = Pick<Simulation, 'mouse' | 'cat' | 'cheeseGone'> & {
  readonly ending?: Ending | undefined;
};

export type View = {
  readonly pane: Size;
  readonly theme: Theme;
  readonly camera: Camera;
  /** How far the animation of the round is, from 0 to 1. */
  readonly progress: number;
  /** Returns a look for a tile that has a mark on it. The mark replaces any tracks. */
  readonly markTile?: (cell: number, ground: Look) => Look | undefined;
};

/** How many rounds of tracks to show. The cat has fewer, to keep the island easy to read. */
const trailLengths = { mouse: 16, cat: 5 };

/** Maps each cell to how many rounds ago the animal was last there. */
function trailOf(past: readonly Round[], animal: 'mouse' | 'cat'): Map<number, number> {
  const ages = new Map<number, number>();
  past.slice(0, trailLengths[animal]).forEach((round, age) => {
    if (!ages.has(round[animal])) ages.set(round[animal], age);
  });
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

/** Faces the mouse the way it last moved. `step` is the change in its cell index. */
export function poseOf(step: number): Pose {
  if (Math.abs(step) > 1) return step < 0 ? poses.north : poses.south;
  return step === 0 ? poses.still : step < 0 ? poses.west : poses.east;
}

/**
 * Places the animals at `progress` through the round, in drawing order. The mouse moves in the
 * first half and the cat in the second. Letters cannot be drawn between tiles, so they jump.
 */
function actorsOf(board: Cells, before: Round, after: Round, { camera, progress }: View): Actor[] {
  const isAnimated = camera.hasSprites;
  function placeOf(animal: 'mouse' | 'cat', moved: number): Point {
    const share = isAnimated ? clamp(moved, 0, 1) : Number(moved > 0);
    return between(pointOf(board, before[animal]), pointOf(board, after[animal]), share);
  }
  const [at, catAt] = [placeOf('mouse', 2 * progress), placeOf('cat', 2 * progress - 1)];
  const isTogether = at.x === catAt.x && at.y === catAt.y;
  const hasArrived = !isAnimated || progress >= 0.5;
  const { ending } = after;
  // An ending is shown once every animal that moves in this round has arrived.
  const isOver = after.cat === before.cat ? hasArrived : progress === 1;

  function mouse(): Actor {
    if (ending && isOver) return { at, look: endingLooks[ending], sprite: { name: ending } };
    if (hasArrived && board.tiles[after.mouse] === Tile.hole) {
      const glyphs = isTogether ? ['C(M)', 'MC', 'M'] : ['(<:3))', '(M)', 'M'];
      const name = isTogether ? 'besieged' : 'hiding';
      return { at, look: { ...looks.mouse, glyphs }, sprite: { name } };
    }
    const { glyphs, sprite } = poseOf(after.mouse - before.mouse);
    return { at, look: { ...looks.mouse, glyphs }, sprite };
  }
  // When both are on one tile, the mouse's sprite (eaten or besieged) already includes the cat.
  const cat: Actor = { at: catAt, look: looks.cat, sprite: { name: 'cat' } };
  return hasCat(board) && !isTogether ? [cat, mouse()] : [mouse()];
}

/** If the cat is out of view, adds a label at the nearest edge that points to it. */
function drawCatPointer(grid: Grid, pane: Size, board: Cells, { mouse, cat }: Round): void {
  const { x, y } = grid.middleOf(pointOf(board, cat));
  const arrow =
    x < 0 ? '←' : x >= pane.width ? '→' : y < 0 ? '↑' : y >= pane.height ? '↓' : undefined;
  if (!arrow || !hasCat(board)) return;
  const text = ` ${arrow} cat, ${pluralise(distanceBetween(board, mouse, cat), 'tile')} `;
  drawLabel(grid, { x, y }, text, looks.cat);
}

/** Draws a round, with the tracks that the `earlier` ones left. Those are listed newest first. */
export function drawRound(
  board: Cells,
  present: Round,
  earlier: Iterable<Round>,
  view: View,
): Grid {
  const { pane, theme, camera, progress, markTile } = view;
  const past: Round[] = [];
  for (const round of earlier) if (past.push(round) === trailLengths.mouse) break;
  const before = past[0] ?? present;
  const actors = actorsOf(board, before, present, view);
  const [mouseTrail, catTrail] = [trailOf(past, 'mouse'), trailOf(past, 'cat')];
  const gone = new Set((progress < 0.5 ? before : present).cheeseGone);
  /** The picture may extend beyond the board's ring of water. Points out there have no cell. */
  const cellOf = ({ x, y }: Point): number =>
    x < -1 || y < -1 || x > board.width || y > board.height ? -1 : cellAt(board, { x, y });
  const tileAt = (point: Point): Tile =>
    gone.has(cellOf(point)) ? Tile.land : ((board.tiles[cellOf(point)] ?? Tile.water) as Tile);

  function groundAt(point: Point): Look {
    const ground = lookOfTile(tileAt, point, theme);
    const marked = markTile?.(cellOf(point), ground);
    if (marked || tileAt(point) !== Tile.land) return marked ?? ground;
    const mouseAge = mouseTrail.get(cellOf(point)) ?? Infinity;
    const catAge = catTrail.get(cellOf(point)) ?? Infinity;
    if (catAge < mouseAge)
      return placeOn(ground, { ...ground, glyphs: ['""', '"'] }, { name: 'pawprints' });
    if (mouseAge === Infinity) return ground;
    const isFresh = mouseAge < trailLengths.mouse / 3;
    const look = { ...ground, glyphs: isFresh ? ['••', '•'] : ['··', '·'] };
    return placeOn(ground, look, { name: isFresh ? 'footprints' : 'oldFootprints' });
  }

  const lookAt = (point: Point): Look => withActors(groundAt(point), point, actors);

  const grid = drawGrid(board, pane, actors.at(-1)!.at, lookAt, camera);
  drawCatPointer(grid, pane, board, present);
  return grid;
}
