import { clamp, largest } from '@/core/text/numbers';
import { type Row, type Size, span } from '@/core/text/span';
import { truncate } from '@/core/text/width';
import { sides, type Side } from '../directions';
import { CharGrid } from './char-grid';
import { exitPosition, drawLine } from './draw-lines';
import { boxLabels, drawBox, drawCompact, drawDiagonals, drawExits } from './draw-rooms';
import { type Footnotes, footnotesFor } from './footnotes';
import { headingOf } from './rooms';
import { type MapView, marks, type Pan, shownFloor } from './view';
import { chooseScale, type MapScale, naturalSize, type Viewport, viewportOf } from './viewport';

/** A map fitted to a pane. `labels` holds the lines of text in each visible box. */
type Frame = Footnotes &
  Viewport & { readonly scale: MapScale; readonly labels: readonly string[][] };

/** Notes get about one row in this many. */
const rowsPerNote = 5;

/**
 * Fits the map into a pane, keeping `noteRows` rows free below it, and makes up to `maxNotes` lines
 * of notes. If the name of the player's room is shortened, the first note repeats it.
 */
function fitMap(view: MapView, { width, height }: Size, maxNotes: number, noteRows: number): Frame {
  const window = { width, height: height - noteRows };
  const scale = chooseScale(view, window);
  const viewport = viewportOf(view, scale, window);
  const labels = scale.isCompact ? [] : boxLabels(viewport.visible, view, scale);
  const here = shownFloor(view).rooms.find(({ id }) => id === view.here);
  const isNamed = !here || labels[viewport.visible.indexOf(here)]?.join(' ') === `@ ${here.name}`;
  const name = isNamed ? [] : [[marks.here, span(` ${truncate(here.name, width)}`, 'accent')]];
  const footnotes = footnotesFor(scale.isCompact ? [] : viewport.visible, width, maxNotes, name);
  return { scale, labels, ...viewport, ...footnotes };
}

/** Fits the map twice: first to count the rows of notes, and then to leave room for them. */
function frameOf(view: MapView, size: Size): Frame {
  const first = fitMap(view, size, Math.ceil((size.height - 3) / rowsPerNote), 0);
  const { length } = first.lines;
  if (length === 0) return first;
  const frame = fitMap(view, size, length, length);
  return { ...frame, lines: Array.from({ length }, (_, index) => frame.lines[index] ?? []) };
}

/** Draws arrows on the edges of the window that point to the rooms outside it. */
function drawEdgeArrows(grid: CharGrid, view: MapView, { x, y, scale }: Frame): void {
  const [right, bottom] = [grid.left + grid.width - 1, grid.top + grid.height - 1];
  const style = { tone: 'info' } as const;
  for (const room of shownFloor(view).rooms) {
    const nearest = {
      ...room,
      x: clamp(room.x, x.first, x.last),
      y: clamp(room.y, y.first, y.last),
    };
    if (room.x !== nearest.x) {
      const [column, arrow] = room.x < nearest.x ? [grid.left, '«'] : [right, '»'];
      grid.write(column, exitPosition(nearest, 'west', scale)[1], arrow, style);
    } else if (room.y !== nearest.y) {
      // Put the arrow beside the exit's position, which may have a mark of its own.
      const column = exitPosition(nearest, 'north', scale)[0] + (scale.isCompact ? 1 : -4);
      const [row, arrow] = room.y < nearest.y ? [grid.top, '▲'] : [bottom, '▼'];
      grid.write(column, row, arrow, style);
    }
  }
}

/** Draws one floor as exactly `height` rows. The last rows may be footnotes. */
export function drawMap(view: MapView, width: number, height: number): Row[] {
  const floor = shownFloor(view);
  const frame = frameOf(view, { width, height });
  const { scale, x, y, visible, labels, lines, letterFor } = frame;
  const grid = new CharGrid(x.origin, y.origin, width, height - lines.length);
  const drawing = { grid, view, scale, letterFor };

  // A line between two rooms that are out of view may still cross the window.
  for (const room of floor.rooms) for (const side of sides) drawLine(drawing, room, side);
  if (scale.isCompact) drawCompact(drawing, visible);
  else {
    // `drawExits` moves a mark aside if a neighbour has one there. Hidden neighbours do not count.
    const inView = { ...drawing, view: { ...view, floor: { ...floor, rooms: visible } } };
    visible.forEach((room, at) => drawBox(drawing, room, labels[at]!));
    for (const room of visible) drawExits(inView, room);
    for (const room of visible) drawDiagonals(drawing, room);
  }
  drawEdgeArrows(grid, view, frame);
  return [...grid.rows(), ...lines];
}

/** A room or, if `side` is set, the empty place on that side of it. */
export type MapPlace = { readonly room: number; readonly side?: Side };

/**
 * Finds what is drawn at a cell: a room, or the empty place on one side of a room. A place counts
 * only if the room has no exit that way and no other room is there.
 */
export function placeAt(
  view: MapView,
  size: Size,
  column: number,
  row: number,
): MapPlace | undefined {
  const { scale, x, y, visible } = frameOf(view, size);
  const taken = new Set(shownFloor(view).rooms.map((room) => `${room.x} ${room.y}`));
  /** The distance in rooms from a box to the cell: 0 inside it, -1 before it and 1 after it. */
  const stepsTo = (at: number, box: number, step: number): number =>
    at < 0 ? Math.floor(at / step) : Math.max(0, Math.ceil((at - box + 1) / step));
  for (const room of visible) {
    const across = stepsTo(column + x.origin - room.x * scale.across, scale.width, scale.across);
    const down = stepsTo(row + y.origin - room.y * scale.down, scale.height, scale.down);
    if (across === 0 && down === 0) return { room: room.id };
    const side = sides.find((way) => headingOf(way).x === across && headingOf(way).y === down);
    const isEmpty = !taken.has(`${room.x + across} ${room.y + down}`);
    if (side && isEmpty && room.exits[side] === undefined) return { room: room.id, side };
  }
  return undefined;
}

/** Adds a step to the view's pan, stopping at the edges of the map. */
export function panned(view: MapView, size: Size, step: Pan): Pan {
  const now = frameOf(view, size);
  const pan = { x: now.x.pan + step.x, y: now.y.pan + step.y };
  const { x, y } = frameOf({ ...view, pan }, size);
  return { x: x.pan, y: y.pan };
}

/**
 * The size that the map and its notes need, up to `max`. Unless the view names a floor, the size
 * fits every floor, so that the panes do not move when the player takes the stairs.
 */
export function mapSize(view: MapView, max: Size = { width: Infinity, height: Infinity }): Size {
  const sizes = (view.floor ? [view.floor] : view.layout.floors).map(naturalSize);
  const natural = {
    width: largest(sizes.map(({ width }) => width)),
    height: largest(sizes.map(({ height }) => height)),
  };
  const width = Math.min(natural.width, max.width);
  const { lines } = fitMap(view, { width, height: natural.height }, Infinity, 0);
  // The second value is the least height at which `frameOf` allows this many lines of notes.
  const height = Math.max(natural.height + lines.length, rowsPerNote * lines.length - 1);
  return { width, height: Math.min(height, max.height) };
}
