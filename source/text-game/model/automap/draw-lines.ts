import { opposite, type Side } from '../directions';
import type { CharGrid } from './char-grid';
import type { LaidOutRoom } from './layout';
import type { PlacedRoom } from './place';
import { isHorizontal, isPositive } from './rooms';
import type { MapView } from './view';
import type { MapScale } from './viewport';

/** What the functions that draw a map share. `letterFor` gives the footnote letter of a room. */
export type Drawing = {
  readonly grid: CharGrid;
  readonly view: MapView;
  readonly scale: MapScale;
  readonly letterFor: (target: PlacedRoom) => string;
};

export const arrows: Record<Side, string> = { west: '←', north: '↑', east: '→', south: '↓' };

/** The position just outside the middle of one side of a room, where its exit is drawn. */
export function exitPosition(room: PlacedRoom, direction: Side, scale: MapScale): [number, number] {
  const [left, top] = [room.x * scale.across, room.y * scale.down];
  const width = scale.isCompact ? 1 : scale.width;
  return isHorizontal(direction)
    ? [isPositive(direction) ? left + width : left - 1, top + ((scale.height - 1) >> 1)]
    : [left + (width >> 1), isPositive(direction) ? top + scale.height : top - 1];
}

/** Draws the visible part of the line for one exit, with an arrow if the exit is one-way. */
export function drawLine({ grid, scale }: Drawing, room: LaidOutRoom, direction: Side): void {
  const link = room.links[direction];
  if (link?.kind !== 'line') return;
  const [x1, y1] = exitPosition(room, direction, scale);
  const [x2, y2] = exitPosition(link.to, opposite[direction], scale);
  // Compact rooms can be on adjacent rows, and then there is no space for a line between them.
  if (!isHorizontal(direction) && Math.abs(room.y - link.to.y) * scale.down === scale.height)
    return;
  const fromX = Math.max(Math.min(x1, x2), grid.left);
  const toX = Math.min(Math.max(x1, x2), grid.left + grid.width);
  const fromY = Math.max(Math.min(y1, y2), grid.top);
  const toY = Math.min(Math.max(y1, y2), grid.top + grid.height);
  for (let y = fromY; y <= toY; y++) {
    for (let x = fromX; x <= toX; x++) {
      // Where lines cross, keep the first. A junction would suggest a link that does not exist.
      if (!grid.at(x, y)) grid.write(x, y, isHorizontal(direction) ? '─' : '│', { tone: 'dim' });
    }
  }
  if (link.isOneWay) grid.write(x2, y2, arrows[direction], { tone: 'warn', bold: true });
}
