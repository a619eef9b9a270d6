import { directions, type Exits } from '../automap/chart';

export type Room = {
  /** As the files know it. Everywhere else a room is its index among the rooms. */
  readonly number: number;
  readonly name: string;
  readonly exits: Exits;
  readonly descriptions: readonly string[];
};

/** A map file: its rooms from the lowest number up, and their visited flags. */
export type WorldMap = { readonly rooms: readonly Room[]; readonly visited: readonly boolean[] };

export type StartingItem = {
  readonly name: string;
  readonly description: string;
  readonly room: number;
};

export type Puzzle = {
  readonly name: string;
  readonly question: string;
  readonly answer: string;
  readonly attempts: number;
};

export type World = WorldMap & {
  readonly title: string;
  /** Says which files were read, and from where. */
  readonly origin: string;
  readonly items: readonly StartingItem[];
  readonly puzzles: readonly Puzzle[];
};

/**
 * Every room that can be walked to from `start`, nearest first, each with the room before it on
 * the shortest way. `isOpen` keeps the search out of some rooms.
 */
export function routesFrom(
  rooms: readonly Room[],
  start: number,
  isOpen: (room: number) => boolean = () => true,
): Map<number, number> {
  const cameFrom = new Map([[start, start]]);
  for (const room of cameFrom.keys()) {
    for (const direction of directions) {
      const next = rooms[room]!.exits[direction];
      if (next !== undefined && !cameFrom.has(next) && isOpen(next)) cameFrom.set(next, room);
    }
  }
  return cameFrom;
}

export const indexByNumber = (rooms: readonly Pick<Room, 'number'>[]): Map<number, number> =>
  new Map(rooms.map(({ number }, index) => [number, index]));
