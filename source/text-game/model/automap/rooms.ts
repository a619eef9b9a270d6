import type { Direction, Exits, Side } from '../directions';

/** The most rooms that a world or a house may have. */
export const maxRooms = 10_000;

export const isHorizontal = (side: Side): boolean => side === 'west' || side === 'east';

/** Whether a step to that side increases x or y. */
export const isPositive = (side: Side): boolean => side === 'east' || side === 'south';

export type Point = { readonly x: number; readonly y: number };

/** One step in a direction, in columns and rows. Stairs lead to the same column and row. */
export const headingOf = (way: Direction): Point => ({
  x: Number(way.includes('east')) - Number(way.includes('west')),
  y: Number(way.includes('south')) - Number(way.includes('north')),
});

/**
 * A room that the player has seen. The map is given only these, in the order they were found, so it
 * cannot reveal any other room. An exit to an id that is not among them is unexplored.
 */
export type SeenRoom = { readonly id: number; readonly name: string; readonly exits: Exits };

/**
 * Reorders rooms so that each comes after a room with an exit to it, and can be placed beside that
 * room. This moves only rooms that an author jumped to, and not those reached by walking.
 */
export function inLinkedOrder(rooms: readonly SeenRoom[]): SeenRoom[] {
  const ordered: SeenRoom[] = [];
  const linked = new Set<number>();
  const waiting = new Map<number, SeenRoom>();
  for (const room of rooms) {
    if (ordered.length > 0 && !linked.has(room.id)) {
      waiting.set(room.id, room);
      continue;
    }
    ordered.push(room);
    // Release the waiting rooms that this one leads to, and then those that they lead to.
    for (let next = ordered.length - 1; next < ordered.length; next++) {
      for (const id of Object.values(ordered[next]!.exits)) {
        linked.add(id);
        const released = waiting.get(id);
        if (waiting.delete(id)) ordered.push(released!);
      }
    }
  }
  return [...ordered, ...waiting.values()];
}
