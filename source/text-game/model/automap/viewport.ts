import { clamp, largest } from '@/core/text/numbers';
import type { Size } from '@/core/text/span';
import { truncate, widthOf } from '@/core/text/width';
import type { Floor, LaidOutRoom } from './layout';
import { minNameWidth } from './names';
import type { PlacedRoom } from './place';
import { type MapView, shownFloor } from './view';

/** The size of a room's box, the distance from one box to the next, and the outer margin. */
export type MapScale = Size & {
  readonly across: number;
  readonly down: number;
  readonly margin: { readonly x: number; readonly y: number };
  /** Rooms are drawn without boxes, as a junction and the start of a name. */
  readonly isCompact: boolean;
};

const horizontalGap = 4;
const widestBox = 26;
const narrowestBox = 11;
/** Room around the outer boxes for the marks of their exits. */
const margin = { x: 2, y: 1 };
/** Boxes are taller than three rows only in a pane with at least this many rows. */
const tallPane = 24;

const boxes = (width: number, height: number, gapDown = 1): MapScale => ({
  width,
  height,
  across: width + horizontalGap,
  down: height + gapDown,
  margin,
  isCompact: false,
});

/** A box width that fits the floor's longest name, plus six for its border and marks. */
const preferredWidth = ({ rooms }: Floor): number =>
  clamp(
    largest(rooms.map(({ name }) => widthOf(truncate(name, widestBox)))) + 6,
    narrowestBox,
    widestBox,
  );

const extentOf = ({ columns, rows }: Floor, scale: MapScale): Size => ({
  width: (columns - 1) * scale.across + scale.width + 2 * scale.margin.x,
  height: (rows - 1) * scale.down + scale.height + 2 * scale.margin.y,
});

/** The smallest size that shows a whole floor in ordinary boxes. */
export const naturalSize = (floor: Floor): Size => extentOf(floor, boxes(preferredWidth(floor), 3));

/** The least width of a compact room: a junction, a distinct name, its marks and a gap. */
export function minCompactWidth({ rooms }: Floor): number {
  const stairs = largest(rooms.map(({ links }) => (links.up ? 1 : 0) + (links.down ? 1 : 0)));
  return 3 + minNameWidth(rooms.length) + stairs;
}

function compact(floor: Floor, pane: Size): MapScale {
  const across = clamp(
    Math.floor(pane.width / floor.columns),
    minCompactWidth(floor),
    preferredWidth(floor),
  );
  const down = 2 * floor.rows - 1 <= pane.height ? 2 : 1;
  const edge = {
    x: across * floor.columns > pane.width ? 1 : 0,
    y: floor.rows > pane.height ? 1 : 0,
  };
  return { width: across - 1, height: 1, across, down, margin: edge, isCompact: true };
}

/**
 * Picks the largest boxes with which the whole floor fits. If none fit, the map scrolls, or drops
 * its boxes if the zoom is `compact`.
 */
export function chooseScale(view: MapView, pane: Size): MapScale {
  const floor = shownFloor(view);
  const { columns, rows } = floor;
  const preferred = preferredWidth(floor);
  /** The width of each box if the pane shows this many columns of rooms. */
  const widthFor = (shown: number): number =>
    Math.floor((pane.width - 2 * margin.x + horizontalGap) / shown) - horizontalGap;
  const columnsIfScrolling =
    widthFor(3) >= narrowestBox ? Math.max(3, Math.floor(pane.width / 20)) : 2;
  const shown = widthFor(columns) >= narrowestBox ? columns : Math.min(columns, columnsIfScrolling);
  const width = clamp(widthFor(shown), narrowestBox, preferred);
  // Taller boxes let a long name wrap onto a second line.
  const tall =
    pane.height < tallPane
      ? []
      : [boxes(width, 5, 2), ...(width < preferred ? [boxes(width, 4)] : [])];
  const fitting = [...tall, boxes(width, 3), boxes(width, 1)].find(
    (scale) => extentOf(floor, scale).height <= pane.height,
  );
  if (view.zoom === 'compact' && (!fitting || widthFor(columns) < narrowestBox))
    return compact(floor, pane);
  // A map that scrolls keeps its borders only if five rows of rooms still fit with them.
  return fitting ?? boxes(width, Math.min(rows, 5) * 4 + 1 <= pane.height ? 3 : 1);
}

/** The visible columns or rows of rooms. `origin` is the coordinate of the window's edge. */
type VisibleRange = {
  readonly first: number;
  readonly last: number;
  readonly origin: number;
  /** The part of the requested pan that was possible before the edge of the map. */
  readonly pan: number;
};

export type Viewport = {
  readonly x: VisibleRange;
  readonly y: VisibleRange;
  /** The rooms in view, sorted by distance from the player. */
  readonly visible: readonly LaidOutRoom[];
};

type Extent = Record<'total' | 'box' | 'step' | 'window' | 'margin', number>;

/** Fits as many whole boxes as possible along one axis, centred on `focus` where it can be. */
function rangeOf(focus: number, extent: Extent, pan = 0): VisibleRange {
  const { total, box, step, window, margin } = extent;
  const count = clamp(Math.floor((window - 2 * margin - box) / step) + 1, 1, total);
  const centred = clamp(focus - (count >> 1), 0, total - count);
  const first = clamp(centred + pan, 0, total - count);
  const origin = first * step + Math.floor(((count - 1) * step + box - window) / 2);
  return { first, last: first + count - 1, origin, pan: first - centred };
}

/** Finds the part of the map that a window shows. A room is shown whole or not at all. */
export function viewportOf(view: MapView, scale: MapScale, { width, height }: Size): Viewport {
  const { here, pan } = view;
  const floor = shownFloor(view);
  // On another floor, centre on the stairs that lead to the player, or else on its first room.
  const focus =
    floor.rooms.find(({ id }) => id === here) ??
    floor.rooms.find(({ exits }) => Object.values(exits).includes(here)) ??
    floor.rooms[0]!;
  const across = { total: floor.columns, box: scale.width, step: scale.across, window: width };
  const down = { total: floor.rows, box: scale.height, step: scale.down, window: height };
  const x = rangeOf(focus.x, { ...across, margin: scale.margin.x }, pan?.x);
  const y = rangeOf(focus.y, { ...down, margin: scale.margin.y }, pan?.y);
  const distance = (room: PlacedRoom): number =>
    Math.abs(room.x - focus.x) + Math.abs(room.y - focus.y);
  const visible = floor.rooms.filter(
    (room) => room.x >= x.first && room.x <= x.last && room.y >= y.first && room.y <= y.last,
  );
  return { x, y, visible: visible.sort((a, b) => distance(a) - distance(b)) };
}
