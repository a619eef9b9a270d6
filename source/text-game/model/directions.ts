/** The four exits of a room in a map file, in the order in which the file lists them. */
export const mapFileDirections = ['west', 'north', 'east', 'south'] as const;

/** The directions that only a story's `exit` records can give. */
export const storyDirections = [
  'northeast',
  'northwest',
  'southeast',
  'southwest',
  'up',
  'down',
] as const;

/** Every way that a player can walk, in the order in which exits are listed. */
export const directions = [...mapFileDirections, ...storyDirections] as const;

export type Direction = (typeof directions)[number];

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

export const isVertical = (direction: Direction): direction is 'up' | 'down' =>
  direction === 'up' || direction === 'down';

const byName = new Map<string, Direction>([
  ...directions.flatMap((way) => [[way, way] as const, [shortName[way], way] as const]),
  ['upstairs', 'up'],
  ['downstairs', 'down'],
]);

/** Parses a direction. "ne", "Northeast", "north-east" and "north east" are all the same. */
export const directionNamed = (text: string): Direction | undefined =>
  byName.get(text.toLowerCase().replace(/^(north|south)[ -]/, '$1'));
