import type { Direction, Exits } from '../directions';

/** The largest world or house that is read, and so that a map has to hold. */
export const mostRooms = 10_000;

/** The sides of a room as it is drawn. */
export const sides = ['west', 'north', 'east', 'south'] as const;

export type Side = (typeof sides)[number];

export const isSide = (direction: Direction): direction is Side => direction in oppositeSide;

/** The two sides between which each diagonal exit leaves. */
export const corners = {
  northeast: ['north', 'east'],
  northwest: ['north', 'west'],
  southeast: ['south', 'east'],
  southwest: ['south', 'west'],
} as const satisfies Partial<Record<Direction, readonly [Side, Side]>>;

export type Corner = keyof typeof corners;

export const diagonals = Object.keys(corners) as readonly Corner[];

export const stairways = ['up', 'down'] as const;

export type Stairway = (typeof stairways)[number];

export const oppositeSide: Record<Side, Side> = {
  west: 'east',
  north: 'south',
  east: 'west',
  south: 'north',
};

export const isHorizontal = (direction: Side): boolean =>
  direction === 'west' || direction === 'east';

/** Whether a direction leads to larger coordinates. */
export const isOnward = (direction: Side): boolean => direction === 'east' || direction === 'south';

/**
 * A room that the player has seen. The map is given only these, in the order in which they were
 * found, so it cannot give away another: an exit to an id that is not among them is unexplored.
 */
export type ChartRoom = { readonly id: number; readonly name: string; readonly exits: Exits };

/**
 * A room that was jumped to waits until one with an exit to it has its place, so that it can be
 * put beside that one. Rooms that were walked to keep their order.
 */
export function inLinkedOrder(rooms: readonly ChartRoom[]): ChartRoom[] {
  const ordered: ChartRoom[] = [];
  const linked = new Set<number>();
  const waiting = new Map<number, ChartRoom>();
  for (const room of rooms) {
    if (ordered.length > 0 && !linked.has(room.id)) {
      waiting.set(room.id, room);
      continue;
    }
    for (let next = ordered.push(room) - 1; next < ordered.length; next++) {
      for (const id of Object.values(ordered[next]!.exits)) {
        linked.add(id);
        const released = waiting.get(id);
        if (waiting.delete(id)) ordered.push(released!);
      }
    }
  }
  return [...ordered, ...waiting.values()];
}
