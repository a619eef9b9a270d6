// A world as its files describe it, before any play, and functions for finding ways on its map.
import { fold } from '@/core/text/text';
import { type Direction, directions, type Exits, opposite } from '@/text-game/model/directions';
import { startOf, type Story, type StoryExit } from './story/story';

export type Room = {
  /** The number in the files. Everywhere else, a room is identified by its index in `rooms`. */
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

/** What was named on the command line or in the picker. `place` is a folder, or a map file. */
export type WorldChoice = {
  readonly place?: string;
  readonly map?: string;
  readonly items?: string;
  readonly puzzles?: string;
  readonly story?: string;
};

/** Where a world came from, so that it can be read again. */
export type WorldFiles = {
  readonly choice: WorldChoice;
  /** The map file comes first. Files that do not exist yet, but could be added, are listed too. */
  readonly paths: readonly string[];
  /** This changes whenever one of the files does. */
  readonly stamp: string;
};

export type World = WorldMap & {
  readonly title: string;
  /** Says which files were read, and from where. */
  readonly origin: string;
  readonly items: readonly StartingItem[];
  readonly puzzles: readonly Puzzle[];
  readonly story: Story;
  readonly files?: WorldFiles | undefined;
};

export type MapExit = { readonly from: number; readonly direction: Direction; readonly to: number };

export function exitsOf(rooms: readonly Room[], from: number): MapExit[] {
  const { exits } = rooms[from]!;
  const found: MapExit[] = [];
  for (const direction of directions) {
    const to = exits[direction];
    if (to !== undefined) found.push({ from, direction, to });
  }
  return found;
}

/**
 * A breadth-first search of the map. It returns every room that can be walked to, nearest first,
 * each with the exit by which it is reached. `start` is included only if a way leads back to it.
 */
export function routesFrom<Exit extends MapExit>(
  start: number,
  exitsFrom: (room: number) => readonly Exit[],
  canUse: (exit: Exit) => boolean = () => true,
): Map<number, Exit> {
  const cameBy = new Map<number, Exit>();
  const queue = [start];
  for (const room of queue) {
    for (const exit of exitsFrom(room)) {
      if (cameBy.has(exit.to) || !canUse(exit)) continue;
      cameBy.set(exit.to, exit);
      if (exit.to !== start) queue.push(exit.to);
    }
  }
  return cameBy;
}

/** The shortest way from `start` to a room that `routesFrom` has reached. */
export function wayTo(goal: number, start: number, cameBy: Map<number, MapExit>): Direction[] {
  const way = [cameBy.get(goal)!];
  while (way.at(-1)!.from !== start) way.push(cameBy.get(way.at(-1)!.from)!);
  return way.reverse().map(({ direction }) => direction);
}

/** The first room of a world, and then all that can be walked to from there, nearest first. */
export function reachableRooms(
  { rooms, story }: Pick<World, 'rooms' | 'story'>,
  canUse?: (exit: MapExit) => boolean,
): number[] {
  const start = startOf(story);
  const cameBy = routesFrom(start, (room) => exitsOf(rooms, room), canUse);
  cameBy.delete(start);
  return [start, ...cameBy.keys()];
}

export const indexByNumber = (rooms: readonly Pick<Room, 'number'>[]): Map<number, number> =>
  new Map(rooms.map(({ number }, index) => [number, index]));

/** An exit of a story, and the exit back unless it is one-way. */
export function bothWaysOf(exit: StoryExit): StoryExit[] {
  const back = { ...exit, from: exit.to, direction: opposite[exit.direction], to: exit.from };
  return exit.isOneWay ? [exit] : [exit, back];
}

/** The rooms of a map file, with the exits that a story adds. */
export function withExits(rooms: readonly Room[], { exits }: Story): readonly Room[] {
  if (exits.length === 0) return rooms;
  const joined = [...rooms];
  for (const { from, direction, to } of exits.flatMap(bothWaysOf)) {
    const room = joined[from];
    if (room) joined[from] = { ...room, exits: { ...room.exits, [direction]: to } };
  }
  return joined;
}

/** The labels are cached, because one label needs the names of all the rooms. */
const labels = new WeakMap<readonly Room[], readonly string[]>();

/** A room's name, with its number if another room has that name too: "Maze (7)". */
export function roomLabel(rooms: readonly Room[], room: number): string {
  if (!labels.has(rooms)) {
    const keys = rooms.map(({ name }) => fold(name));
    const isShared = new Map<string, boolean>();
    // An entry starts as false, and becomes true when its name comes up again.
    for (const key of keys) isShared.set(key, isShared.has(key));
    labels.set(
      rooms,
      rooms.map(({ name, number }, at) => (isShared.get(keys[at]!) ? `${name} (${number})` : name)),
    );
  }
  return labels.get(rooms)![room]!;
}
