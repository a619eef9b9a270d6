import { largest } from '@/core/text/numbers';
import { type ChartRoom, oppositeSide, type Side, sides } from './chart';
import { type Placed, placeRooms } from './place';

/** How one exit is shown. */
export type Link =
  | { readonly kind: 'unexplored' }
  /** A line to the nearest room in that direction, which is where the exit leads. */
  | { readonly kind: 'line'; readonly to: Placed; readonly isOneWay: boolean }
  /** It leads somewhere that no straight line can show truthfully. */
  | { readonly kind: 'label'; readonly to: Placed; readonly isOneWay: boolean };

export type LaidRoom = Placed & { readonly links: Readonly<Partial<Record<Side, Link>>> };

export type Layout = {
  readonly rooms: readonly LaidRoom[];
  readonly columns: number;
  readonly rows: number;
};

type Facing = Partial<Record<Side, Placed>>;

/** For each room, the nearest room in each direction along its row or column. */
function facingRooms(rooms: readonly Placed[]): Map<Placed, Facing> {
  const facing = new Map<Placed, Facing>(rooms.map((room) => [room, {}]));
  for (const [lane, along, onward] of [['y', 'x', 'east'] as const, ['x', 'y', 'south'] as const]) {
    const sorted = rooms.toSorted((a, b) => a[lane] - b[lane] || a[along] - b[along]);
    sorted.forEach((room, index) => {
      const next = sorted[index + 1];
      if (next?.[lane] !== room[lane]) return;
      facing.get(room)![onward] = next;
      facing.get(next)![oppositeSide[onward]] = room;
    });
  }
  return facing;
}

export function layOut(chart: readonly ChartRoom[]): Layout {
  const placed = placeRooms(chart);
  const byId = new Map(placed.map((room) => [room.id, room]));
  const facing = facingRooms(placed);

  function linkOf(room: Placed, direction: Side, target: number): Link {
    const to = byId.get(target);
    if (!to) return { kind: 'unexplored' };
    // If the far side of the line is an exit to elsewhere, the line would read as that exit too.
    const back = to.exits[oppositeSide[direction]];
    const isStraight = facing.get(room)![direction] === to && (back ?? room.id) === room.id;
    if (isStraight) return { kind: 'line', to, isOneWay: back === undefined };
    return { kind: 'label', to, isOneWay: !Object.values(to.exits).includes(room.id) };
  }

  const rooms = placed.map((room) => {
    const links: Partial<Record<Side, Link>> = {};
    for (const direction of sides) {
      const target = room.exits[direction];
      if (target !== undefined) links[direction] = linkOf(room, direction, target);
    }
    return { links, ...room };
  });
  return {
    rooms,
    columns: largest(rooms.map(({ x }) => x)) + 1,
    rows: largest(rooms.map(({ y }) => y)) + 1,
  };
}
