import { groupBy } from '@/core/group-by';
import { largest } from '@/core/text/numbers';
import { type Direction, directions, isVertical, storyDirections } from '../directions';
import { type ChartRoom, isSide, oppositeSide, type Side, sides } from './chart';
import { sharedStarts } from './names';
import { type Placed, placeRooms } from './place';

/** How one exit is shown. */
export type Link =
  | { readonly kind: 'unexplored' }
  /** A line to the nearest room in that direction, which is where the exit leads. */
  | { readonly kind: 'line'; readonly to: Placed; readonly isOneWay: boolean }
  /** It leads somewhere that no straight line can show truthfully. */
  | { readonly kind: 'label'; readonly to: Placed; readonly isOneWay: boolean };

export type LaidRoom = Placed & { readonly links: Readonly<Partial<Record<Direction, Link>>> };

/** What is drawn at one time. */
export type Floor = {
  readonly level: number;
  readonly rooms: readonly LaidRoom[];
  readonly columns: number;
  readonly rows: number;
};

export type Layout = {
  readonly rooms: readonly LaidRoom[];
  /** The lowest first. */
  readonly floors: readonly Floor[];
  /** For each name, how much of its start another shares. It tells rooms on different floors apart. */
  readonly sharedStarts: ReadonlyMap<string, number>;
};

type Facing = Partial<Record<Side, Placed>>;

/** For each room, the nearest room in each direction along its row or column. */
function facingRooms(rooms: readonly Placed[]): Map<Placed, Facing> {
  const facing = new Map<Placed, Facing>(rooms.map((room) => [room, {}]));
  for (const [lane, along, onward] of [['y', 'x', 'east'] as const, ['x', 'y', 'south'] as const]) {
    const sorted = rooms.toSorted(
      (a, b) => a.level - b.level || a[lane] - b[lane] || a[along] - b[along],
    );
    sorted.forEach((room, index) => {
      const next = sorted[index + 1];
      if (next?.[lane] !== room[lane] || next.level !== room.level) return;
      facing.get(room)![onward] = next;
      facing.get(next)![oppositeSide[onward]] = room;
    });
  }
  return facing;
}

const byFloor = <Room extends Placed>(rooms: readonly Room[]): Room[][] =>
  [...groupBy(rooms, ({ level }) => level).values()].sort(([a], [b]) => a!.level - b!.level);

/** Closes up the rows and columns of a floor that only other floors use. */
function closedUp(floor: readonly Placed[]): Placed[] {
  const ranksOf = (axis: 'x' | 'y'): Map<number, number> => {
    const used = [...new Set(floor.map((room) => room[axis]))].sort((a, b) => a - b);
    return new Map(used.map((lane, rank) => [lane, rank]));
  };
  const [columns, rows] = [ranksOf('x'), ranksOf('y')];
  return floor.map((room) => ({ ...room, x: columns.get(room.x)!, y: rows.get(room.y)! }));
}

export function layOut(chart: readonly ChartRoom[]): Layout {
  // A map is laid out anew for each room found, and most have only the four sides to look at.
  const isFlat = chart.every(({ exits }) => !storyDirections.some((way) => way in exits));
  const ways = isFlat ? sides : directions;
  const placed = isFlat
    ? placeRooms(chart, ways)
    : byFloor(placeRooms(chart, ways)).flatMap(closedUp);
  const byId = new Map(placed.map((room) => [room.id, room]));
  const facing = facingRooms(placed);

  function linkOf(room: Placed, direction: Direction, target: number): Link {
    const to = byId.get(target);
    if (!to) return { kind: 'unexplored' };
    if (isSide(direction) && facing.get(room)![direction] === to) {
      // If the far side of the line is an exit to elsewhere, the line would read as that exit too.
      const back = to.exits[oppositeSide[direction]];
      if ((back ?? room.id) === room.id) return { kind: 'line', to, isOneWay: back === undefined };
    }
    return { kind: 'label', to, isOneWay: !Object.values(to.exits).includes(room.id) };
  }

  const rooms = placed.map((room): LaidRoom => {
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
  return { rooms, floors, sharedStarts: sharedStarts(names) };
}

/** The exits of a room that end in a letter. Stairs have a mark of their own. */
export const letteredExits = ({ links }: LaidRoom): [Direction, Placed][] =>
  directions.flatMap((direction) => {
    const link = links[direction];
    return link?.kind === 'label' && !isVertical(direction) ? [[direction, link.to]] : [];
  });
