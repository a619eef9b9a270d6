import { clamp } from '@/core/text/numbers';
import type { Size } from '@/core/text/span';
import type { LaidRoom } from './layout';
import type { Placed } from './place';
import type { MapScale } from './scale';
import type { MapView } from './view';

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

/** As many whole boxes as fit, centred, around `focus` as far as the map's edges allow. */
function stretchOf(
  total: number,
  focus: number,
  pan: number,
  box: number,
  step: number,
  window: number,
  margin: number,
): VisibleRange {
  const count = clamp(Math.floor((window - 2 * margin - box) / step) + 1, 1, total);
  const resting = clamp(focus - (count >> 1), 0, total - count);
  const first = clamp(resting + pan, 0, total - count);
  const origin = first * step + Math.floor(((count - 1) * step + box - window) / 2);
  return { first, last: first + count - 1, origin, pan: first - resting };
}

/** The part of the map that a window shows. No room is ever shown in part. */
export function viewportOf(
  { layout, here, pan }: MapView,
  scale: MapScale,
  { width, height }: Size,
): Viewport {
  const focus = layout.rooms.find(({ id }) => id === here)!;
  const x = stretchOf(
    layout.columns,
    focus.x,
    pan?.x ?? 0,
    scale.width,
    scale.across,
    width,
    scale.margin.x,
  );
  const y = stretchOf(
    layout.rows,
    focus.y,
    pan?.y ?? 0,
    scale.height,
    scale.down,
    height,
    scale.margin.y,
  );
  const distance = (room: Placed): number =>
    Math.abs(room.x - focus.x) + Math.abs(room.y - focus.y);
  const visible = layout.rooms.filter(
    (room) => room.x >= x.first && room.x <= x.last && room.y >= y.first && room.y <= y.last,
  );
  return { x, y, visible: visible.sort((a, b) => distance(a) - distance(b)) };
}
