import { clamp } from '@/core/text/numbers';
import { type Row, type Size, span } from '@/core/text/span';
import { truncate } from '@/core/text/width';
import { CharGrid } from './char-grid';
import { sides } from './chart';
import { doorstep, drawLine } from './draw-lines';
import { boxLabel, drawBox, drawCompact, drawExits } from './draw-rooms';
import { type Footnotes, footnotesFor } from './footnotes';
import { type MapView, marks, type Pan } from './view';
import { chooseScale, type MapScale, naturalSize, type Viewport, viewportOf } from './viewport';

type Frame = Footnotes & Viewport & { readonly scale: MapScale };

/** The player's room is named in a note whenever its box does not do so in full. */
function frameWith(
  view: MapView,
  { width, height }: Size,
  mostNotes: number,
  spared: number,
): Frame {
  const window = { width, height: height - spared };
  const scale = chooseScale(view, window);
  const viewport = viewportOf(view, scale, window);
  const here = view.layout.rooms.find(({ id }) => id === view.here)!;
  const isNamed =
    !scale.isCompact &&
    viewport.visible.includes(here) &&
    boxLabel(here, view, scale).join(' ') === `@ ${here.name}`;
  const name = isNamed ? [] : [[marks.here, span(` ${truncate(here.name, width)}`, 'accent')]];
  return {
    scale,
    ...viewport,
    ...footnotesFor(scale.isCompact ? [] : viewport.visible, width, mostNotes, name),
  };
}

/** Notes take their rows from the map, which is then fitted again, so they never cover a room. */
function frameOf(view: MapView, size: Size): Frame {
  const first = frameWith(view, size, Math.ceil((size.height - 3) / 5), 0);
  const { length } = first.lines;
  if (length === 0) return first;
  const frame = frameWith(view, size, length, length);
  return { ...frame, lines: Array.from({ length }, (_, index) => frame.lines[index] ?? []) };
}

/** Points from the edges of the window to the rooms that lie beyond them. */
function drawBeyond(grid: CharGrid, { layout }: MapView, { x, y, scale }: Frame): void {
  const [right, bottom] = [grid.left + grid.width - 1, grid.top + grid.height - 1];
  const point = (column: number, row: number, text: string): void =>
    grid.write(column, row, text, { tone: 'info' });
  for (const room of layout.rooms) {
    const nearest = {
      ...room,
      x: clamp(room.x, x.first, x.last),
      y: clamp(room.y, y.first, y.last),
    };
    if (room.x !== nearest.x) {
      point(
        room.x < nearest.x ? grid.left : right,
        doorstep(nearest, 'west', scale)[1],
        room.x < nearest.x ? '«' : '»',
      );
    } else if (room.y !== nearest.y) {
      // Beside the doorstep, which may hold a mark of its own.
      const column = doorstep(nearest, 'north', scale)[0] + (scale.isCompact ? 1 : -4);
      point(column, room.y < nearest.y ? grid.top : bottom, room.y < nearest.y ? '▲' : '▼');
    }
  }
}

/** The map as rows of exactly `height`, the last of which may be notes. */
export function drawMap(view: MapView, width: number, height: number): Row[] {
  const { layout } = view;
  const frame = frameOf(view, { width, height });
  const { scale, x, y, visible, lines, letterFor } = frame;
  const grid = new CharGrid(x.origin, y.origin, width, height - lines.length);

  // A line between two rooms that are out of sight may still cross the window.
  for (const room of layout.rooms)
    for (const direction of sides) drawLine(grid, room, direction, scale);
  for (const room of visible) (scale.isCompact ? drawCompact : drawBox)(grid, room, view, scale);
  const near = { ...view, layout: { ...layout, rooms: visible } };
  if (!scale.isCompact) for (const room of visible) drawExits(grid, room, near, scale, letterFor);
  drawBeyond(grid, view, frame);
  return [...grid.rows(), ...lines];
}

/** The room whose box is drawn at a cell of `drawMap`'s picture. */
export function roomAt(
  view: MapView,
  width: number,
  height: number,
  column: number,
  row: number,
): number | undefined {
  const { scale, x, y, visible } = frameOf(view, { width, height });
  const isWithin = (at: number, size: number): boolean => at >= 0 && at < size;
  return visible.find(
    (room) =>
      isWithin(column + x.origin - room.x * scale.across, scale.width) &&
      isWithin(row + y.origin - room.y * scale.down, scale.height),
  )?.id;
}

/** The view's pan after a step, which stops at the edges of the map. */
export function panned(view: MapView, width: number, height: number, step: Pan): Pan {
  const size = { width, height };
  const now = frameOf(view, size);
  const { x, y } = frameOf(
    { ...view, pan: { x: now.x.pan + step.x, y: now.y.pan + step.y } },
    size,
  );
  return { x: x.pan, y: y.pan };
}

/** The size that the map wants, notes included, or as much of it as `most` allows. */
export function mapSize(view: MapView, most: Size = { width: Infinity, height: Infinity }): Size {
  const natural = naturalSize(view.layout);
  const width = Math.min(natural.width, most.width);
  const { lines } = frameWith(view, { width, height: natural.height }, Infinity, 0);
  // A small picture is allowed one line of notes in five.
  const height = Math.max(natural.height + lines.length, 5 * lines.length - 1);
  return { width, height: Math.min(height, most.height) };
}
