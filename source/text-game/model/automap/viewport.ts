import { clamp, largest } from '@/core/text/numbers';
import type { Size } from '@/core/text/span';
import { truncate, widthOf } from '@/core/text/width';
import type { Floor, LaidRoom } from './layout';
import { leastNameWidth } from './names';
import type { Placed } from './place';
import { type MapView, shownFloor } from './view';

/** The size of a room's box, the step from one box to the next, and the space around them all. */
export type MapScale = Size & {
  readonly across: number;
  readonly down: number;
  readonly margin: { readonly x: number; readonly y: number };
  /** A room is a junction and the start of its name, with no box. */
  readonly isCompact: boolean;
};

const gapAcross = 4;
const widestBox = 26;
const narrowestBox = 11;
/** Room around the outer boxes for the marks of their exits. */
const margin = { x: 2, y: 1 };
/** Below this a pane has no rows to spare for tall boxes. */
const tallPane = 24;

const boxes = (width: number, height: number, gapDown = 1): MapScale => ({
  width,
  height,
  across: width + gapAcross,
  down: height + gapDown,
  margin,
  isCompact: false,
});

/** Wide enough for any name with its marks. */
const roomyWidth = ({ rooms }: Floor): number =>
  clamp(
    largest(rooms.map(({ name }) => widthOf(truncate(name, widestBox)))) + 6,
    narrowestBox,
    widestBox,
  );

const extentOf = ({ columns, rows }: Floor, scale: MapScale): Size => ({
  width: (columns - 1) * scale.across + scale.width + 2 * scale.margin.x,
  height: (rows - 1) * scale.down + scale.height + 2 * scale.margin.y,
});

/** The size that shows the whole map in boxes, with nothing to spare. */
export const naturalSize = (floor: Floor): Size => extentOf(floor, boxes(roomyWidth(floor), 3));

/** A compact room is a junction, a name that tells it from the rest, its marks and a gap. */
export function leastAcross({ rooms }: Floor): number {
  const stairs = largest(rooms.map(({ links }) => (links.up ? 1 : 0) + (links.down ? 1 : 0)));
  return 3 + leastNameWidth(rooms.length) + stairs;
}

function compact(floor: Floor, pane: Size): MapScale {
  const across = clamp(
    Math.floor(pane.width / floor.columns),
    leastAcross(floor),
    roomyWidth(floor),
  );
  const down = 2 * floor.rows - 1 <= pane.height ? 2 : 1;
  const edge = {
    x: across * floor.columns > pane.width ? 1 : 0,
    y: floor.rows > pane.height ? 1 : 0,
  };
  return { width: across - 1, height: 1, across, down, margin: edge, isCompact: true };
}

/** Boxes are as large as lets the whole map be seen, and past that the map scrolls. */
export function chooseScale(view: MapView, pane: Size): MapScale {
  const floor = shownFloor(view);
  const { columns, rows } = floor;
  const roomy = roomyWidth(floor);
  const share = (shown: number): number =>
    Math.floor((pane.width - 2 * margin.x + gapAcross) / shown) - gapAcross;
  const around = share(3) >= narrowestBox ? Math.max(3, Math.floor(pane.width / 20)) : 2;
  const shown = share(columns) >= narrowestBox ? columns : Math.min(columns, around);
  const width = clamp(share(shown), narrowestBox, roomy);
  const tall =
    pane.height < tallPane ? [] : [boxes(width, 5, 2), ...(width < roomy ? [boxes(width, 4)] : [])];
  const fitting = [...tall, boxes(width, 3), boxes(width, 1)].find(
    (scale) => extentOf(floor, scale).height <= pane.height,
  );
  if (view.zoom === 'compact' && (!fitting || share(columns) < narrowestBox))
    return compact(floor, pane);
  return fitting ?? boxes(width, Math.min(rows, 5) * 4 + 1 <= pane.height ? 3 : 1);
}

/** The columns or rows of rooms that are in view, and the coordinate at the window's edge. */
export type VisibleRange = {
  readonly first: number;
  readonly last: number;
  readonly origin: number;
  readonly pan: number;
};

export type Viewport = {
  readonly x: VisibleRange;
  readonly y: VisibleRange;
  /** The nearest to the player first. */
  readonly visible: readonly LaidRoom[];
};

type Extent = Record<'total' | 'box' | 'step' | 'window' | 'margin', number>;

/** As many whole boxes as fit, centred, around `focus` as far as the map's edges allow. */
function rangeOf(focus: number, extent: Extent, pan = 0): VisibleRange {
  const { total, box, step, window, margin } = extent;
  const count = clamp(Math.floor((window - 2 * margin - box) / step) + 1, 1, total);
  const resting = clamp(focus - (count >> 1), 0, total - count);
  const first = clamp(resting + pan, 0, total - count);
  const origin = first * step + Math.floor(((count - 1) * step + box - window) / 2);
  return { first, last: first + count - 1, origin, pan: first - resting };
}

/** The part of the map that a window shows. No room is ever shown in part. */
export function viewportOf(view: MapView, scale: MapScale, { width, height }: Size): Viewport {
  const { here, pan } = view;
  const floor = shownFloor(view);
  // On another floor, the window is on the stairs to the player, or else on the first room found.
  const focus =
    floor.rooms.find(({ id }) => id === here) ??
    floor.rooms.find(({ exits }) => Object.values(exits).includes(here)) ??
    floor.rooms[0]!;
  const across = { total: floor.columns, box: scale.width, step: scale.across, window: width };
  const down = { total: floor.rows, box: scale.height, step: scale.down, window: height };
  const x = rangeOf(focus.x, { ...across, margin: scale.margin.x }, pan?.x);
  const y = rangeOf(focus.y, { ...down, margin: scale.margin.y }, pan?.y);
  const distance = (room: Placed): number =>
    Math.abs(room.x - focus.x) + Math.abs(room.y - focus.y);
  const visible = floor.rooms.filter(
    (room) => room.x >= x.first && room.x <= x.last && room.y >= y.first && room.y <= y.last,
  );
  return { x, y, visible: visible.sort((a, b) => distance(a) - distance(b)) };
}
