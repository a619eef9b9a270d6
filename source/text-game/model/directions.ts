/** The four sides of a room, in the order in which a map file lists its exits. */
export const sides = ['west', 'north', 'east', 'south'] as const;
export const diagonals = ['northeast', 'northwest', 'southeast', 'southwest'] as const;
export const stairways = ['up', 'down'] as const;

/** The directions that only a story's `exit` records can give. */
export const storyDirections = [...diagonals, ...stairways] as const;

/** Every way that a player can walk, in the order in which exits are listed. */
export const directions = [...sides, ...storyDirections] as const;

export type Direction = (typeof directions)[number];
export type Side = (typeof sides)[number];
export type Stairway = (typeof stairways)[number];

/** The room that each exit leads to. */
export type Exits = Readonly<Partial<Record<Direction, number>>>;

export const opposite = {
  west: 'east',
  north: 'south',
  east: 'west',
  south: 'north',
  northeast: 'southwest',
  northwest: 'southeast',
  southeast: 'northwest',
  southwest: 'northeast',
  up: 'down',
  down: 'up',
} as const satisfies Record<Direction, Direction>;

export const shortName: Record<Direction, string> = {
  west: 'w',
  north: 'n',
  east: 'e',
  south: 's',
  northeast: 'ne',
  northwest: 'nw',
  southeast: 'se',
  southwest: 'sw',
  up: 'u',
  down: 'd',
};

export const isSide = (way: Direction): way is Side => sides.includes(way as Side);

export const isVertical = (way: Direction): way is Stairway => way === 'up' || way === 'down';

const byName = new Map<string, Direction>([
  ...directions.flatMap((way) => [[way, way] as const, [shortName[way], way] as const]),
  ['upstairs', 'up'],
  ['downstairs', 'down'],
]);

/** Parses a direction. "ne", "Northeast", "north-east" and "north east" are all the same. */
export const directionNamed = (text: string): Direction | undefined =>
  byName.get(text.toLowerCase().replace(/^(north|south)[ -]/, '$1'));
