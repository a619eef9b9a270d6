/** The largest world or house that is read, and so that a map has to hold. */
export const mostRooms = 10_000;

/** In the order of the adventure's map format. */
export const directions = ['west', 'north', 'east', 'south'] as const;

export type Direction = (typeof directions)[number];

export const opposite: Record<Direction, Direction> = {
  west: 'east',
  north: 'south',
  east: 'west',
  south: 'north',
};

export const isHorizontal = (direction: Direction): boolean =>
  direction === 'west' || direction === 'east';

/** Whether a direction leads to larger coordinates. */
export const isOnward = (direction: Direction): boolean =>
  direction === 'east' || direction === 'south';

export type Exits = Readonly<Partial<Record<Direction, number>>>;

/**
 * A room that the player has seen. The map is given only these, in the order in which they were
 * found, so it cannot give away another: an exit to an id that is not among them is unexplored.
 */
export type ChartRoom = { readonly id: number; readonly name: string; readonly exits: Exits };
