import { groupBy } from '@/core/group-by';
import { largest } from '@/core/text/numbers';
import {
  directions,
  isSide,
  isVertical,
  opposite,
  sides,
  storyDirections,
  type Direction,
  type Side,
} from '../directions';
import type { SeenRoom } from './rooms';
import { sharedPrefixes } from './names';
import { type PlacedRoom, placeRooms } from './place';

/**
 * An exit to a known room. It is a `line` if it leads to the nearest room in its direction.
 * Otherwise no straight line can show it, so it is a `label`: a letter with a footnote.
 */
type KnownLink = {
  readonly kind: 'line' | 'label';
  readonly to: PlacedRoom;
  readonly isOneWay: boolean;
};

type Link = KnownLink | { readonly kind: 'unexplored' };

export type LaidOutRoom = PlacedRoom & {
  readonly links: Readonly<Partial<Record<Direction, Link>>>;
};

/** The map shows one floor at a time. */
export type Floor = {
  readonly level: number;
  readonly rooms: readonly LaidOutRoom[];
  readonly columns: number;
  readonly rows: number;
};

export type Layout = {
  readonly rooms: readonly LaidOutRoom[];
  /** The lowest floor comes first. */
  readonly floors: readonly Floor[];
  /** The result of `sharedPrefixes` for all floors, so that shortened names differ between them. */
  readonly sharedPrefixes: ReadonlyMap<string, number>;
};

type Facing = Partial<Record<Side, PlacedRoom>>;

/** For each room, the nearest room in each direction along its row or column. */
function facingRooms(rooms: readonly PlacedRoom[]): Map<PlacedRoom, Facing> {
  const facing = new Map<PlacedRoom, Facing>(rooms.map((room) => [room, {}]));
  for (const [lane, along, forward] of [
    ['y', 'x', 'east'] as const,
    ['x', 'y', 'south'] as const,
  ]) {
    const sorted = rooms.toSorted(
      (a, b) => a.level - b.level || a[lane] - b[lane] || a[along] - b[along],
    );
    sorted.forEach((room, index) => {
      const next = sorted[index + 1];
      if (next?.[lane] !== room[lane] || next.level !== room.level) return;
      facing.get(room)![forward] = next;
      facing.get(next)![opposite[forward]] = room;
    });
  }
  return facing;
}

const byFloor = <Room extends PlacedRoom>(rooms: readonly Room[]): Room[][] =>
  [...groupBy(rooms, ({ level }) => level).values()].sort(([a], [b]) => a!.level - b!.level);

/** Removes the rows and columns that are empty on this floor. */
function withoutEmptyLanes(floor: readonly PlacedRoom[]): PlacedRoom[] {
  const ranksOf = (axis: 'x' | 'y'): Map<number, number> => {
    const used = [...new Set(floor.map((room) => room[axis]))].sort((a, b) => a - b);
    return new Map(used.map((lane, rank) => [lane, rank]));
  };
  const [columns, rows] = [ranksOf('x'), ranksOf('y')];
  return floor.map((room) => ({ ...room, x: columns.get(room.x)!, y: rows.get(room.y)! }));
}

/** Places the rooms, and decides how each exit is drawn. */
export function layOut(chart: readonly SeenRoom[]): Layout {
  // This runs again for every new room, so skip stairs and diagonals if the world has none.
  const isFlat = chart.every(({ exits }) => !storyDirections.some((way) => way in exits));
  const ways = isFlat ? sides : directions;
  const placed = isFlat
    ? placeRooms(chart, ways)
    : byFloor(placeRooms(chart, ways)).flatMap(withoutEmptyLanes);
  const byId = new Map(placed.map((room) => [room.id, room]));
  const facing = facingRooms(placed);

  function linkOf(room: PlacedRoom, direction: Direction, target: number): Link {
    const to = byId.get(target);
    if (!to) return { kind: 'unexplored' };
    if (isSide(direction) && facing.get(room)![direction] === to) {
      // If the exit back leads to a different room, a line would wrongly suggest a two-way link.
      const back = to.exits[opposite[direction]];
      if ((back ?? room.id) === room.id) return { kind: 'line', to, isOneWay: back === undefined };
    }
    return { kind: 'label', to, isOneWay: !Object.values(to.exits).includes(room.id) };
  }

  const rooms = placed.map((room): LaidOutRoom => {
    const { id, name, exits, x, y, level } = room;
    const links: Partial<Record<Direction, Link>> = {};
    for (const direction of ways) {
      const target = exits[direction];
      if (target !== undefined) links[direction] = linkOf(room, direction, target);
    }
    return { id, name, exits, x, y, level, links };
  });
  const floors = byFloor(rooms).map((floor) => ({
    level: floor[0]!.level,
    rooms: floor,
    columns: largest(floor.map(({ x }) => x)) + 1,
    rows: largest(floor.map(({ y }) => y)) + 1,
  }));
  const names = floors.length > 1 ? rooms.map(({ name }) => name) : [];
  return { rooms, floors, sharedPrefixes: sharedPrefixes(names) };
}

/** The exits of a room that end in a letter. Stairs have a mark of their own. */
export const footnotedExits = ({ links }: LaidOutRoom): [Direction, PlacedRoom][] =>
  directions.flatMap((direction) => {
    const link = links[direction];
    return link?.kind === 'label' && !isVertical(direction) ? [[direction, link.to]] : [];
  });
