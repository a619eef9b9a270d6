import type { CharGrid } from './char-grid';
import { isHorizontal, isOnward, oppositeSide, type Side } from './chart';
import type { LaidRoom } from './layout';
import type { Placed } from './place';
import type { MapScale } from './viewport';

export const arrows: Record<Side, string> = { west: '←', north: '↑', east: '→', south: '↓' };

/** The character just outside the middle of one side of a box, or of a compact room's junction. */
export function doorstep(room: Placed, direction: Side, scale: MapScale): [x: number, y: number] {
  const [left, top] = [room.x * scale.across, room.y * scale.down];
  const width = scale.isCompact ? 1 : scale.width;
  return isHorizontal(direction)
    ? [isOnward(direction) ? left + width : left - 1, top + ((scale.height - 1) >> 1)]
    : [left + (width >> 1), isOnward(direction) ? top + scale.height : top - 1];
}

export function drawLine(grid: CharGrid, room: LaidRoom, direction: Side, scale: MapScale): void {
  const link = room.links[direction];
  if (link?.kind !== 'line') return;
  const [x1, y1] = doorstep(room, direction, scale);
  const [x2, y2] = doorstep(link.to, oppositeSide[direction], scale);
  // Compact rooms can touch, and then their junctions are the line.
  if (!isHorizontal(direction) && Math.abs(room.y - link.to.y) * scale.down === scale.height)
    return;
  const fromX = Math.max(Math.min(x1, x2), grid.left);
  const toX = Math.min(Math.max(x1, x2), grid.left + grid.width);
  const fromY = Math.max(Math.min(y1, y2), grid.top);
  const toY = Math.min(Math.max(y1, y2), grid.top + grid.height);
  for (let y = fromY; y <= toY; y++) {
    for (let x = fromX; x <= toX; x++) {
      // Where two lines cross, one passes over the other: a junction would be a false link.
      if (!grid.at(x, y)) grid.write(x, y, isHorizontal(direction) ? '─' : '│', { tone: 'dim' });
    }
  }
  if (link.isOneWay) grid.write(x2, y2, arrows[direction], { tone: 'warn', bold: true });
}
