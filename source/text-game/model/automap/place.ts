import { type ChartRoom, isHorizontal, isOnward, oppositeSide, type Side, sides } from './chart';

/** A row or a column. They are linked, not numbered, so one can be slipped in at no cost. */
type Lane = { before?: Lane; after?: Lane; rank: number };

type Cell = { readonly column: Lane; readonly row: Lane };

/** The new room lies in this direction from a room that is already placed. */
type Tie = { readonly from: Cell; readonly direction: Side };

export type Placed = ChartRoom & { readonly x: number; readonly y: number };

/** How many cells a link may stretch to let a room line up with its other neighbours. */
const reach = 4;

class Grid {
  /** By column, then by row. */
  readonly #rooms = new Map<Lane, Map<Lane, ChartRoom>>();

  newLane(before?: Lane, after?: Lane): Lane {
    const lane = { before, after, rank: 0 };
    if (before) before.after = lane;
    if (after) after.before = lane;
    return lane;
  }

  roomAt({ column, row }: Cell): ChartRoom | undefined {
    return this.#rooms.get(column)?.get(row);
  }

  put({ column, row }: Cell, room: ChartRoom): void {
    this.#rooms.set(column, (this.#rooms.get(column) ?? new Map<Lane, ChartRoom>()).set(row, room));
  }

  /** The cells from `start` onward, up to and including the first that holds a room. */
  ray(start: Cell, direction: Side): Cell[] {
    const axis = isHorizontal(direction) ? 'column' : 'row';
    const side = isOnward(direction) ? 'after' : 'before';
    const cells: Cell[] = [];
    for (let lane = start[axis][side]; lane && cells.length < reach; lane = lane[side]) {
      cells.push(
        axis === 'row' ? { column: start.column, row: lane } : { column: lane, row: start.row },
      );
      if (this.roomAt(cells.at(-1)!)) break;
    }
    return cells;
  }

  /** A cell on a new row or column right beside a room. Rooms beyond it move over by one. */
  makeRoom({ from, direction }: Tie): Cell {
    const axis = isHorizontal(direction) ? 'column' : 'row';
    const lane = from[axis];
    const added = isOnward(direction)
      ? this.newLane(lane, lane.after)
      : this.newLane(lane.before, lane);
    return { ...from, [axis]: added };
  }

  /** Whether a room here would stand in the way of a link between two others. */
  isOnLink(cell: Cell): boolean {
    const facing = sides.map((direction) => {
      const last = this.ray(cell, direction).at(-1);
      return last && this.roomAt(last);
    });
    return sides.some((direction, side) => {
      const target = facing[(side + 2) % 4]?.exits[direction];
      return target !== undefined && target === facing[side]?.id;
    });
  }
}

function bestCell(grid: Grid, ties: readonly Tie[]): Cell {
  const linesUp = (cell: Cell, { from, direction }: Tie): boolean =>
    isHorizontal(direction) ? cell.row === from.row : cell.column === from.column;
  let best: Cell | undefined;
  let bestScore = 0;
  for (const { from, direction } of ties) {
    grid.ray(from, direction).forEach((cell, distance) => {
      const score = ties.filter((tie) => linesUp(cell, tie)).length * reach - distance;
      if (score <= bestScore || grid.roomAt(cell) || grid.isOnLink(cell)) return;
      [best, bestScore] = [cell, score];
    });
  }
  return best ?? grid.makeRoom(ties[0]!);
}

function rankLanes(any: Lane): void {
  let first = any;
  while (first.before) first = first.before;
  for (let lane = first.after; lane; lane = lane.after) lane.rank = lane.before!.rank + 1;
}

/** More ties than a room has sides add little, and a hub can have thousands. */
const mostTies = 8;

/**
 * Gives each room a cell of its own, from connections alone. A room's cell depends only on the
 * rooms found before it, so those already drawn keep their rows, their columns and their order.
 */
export function placeRooms(rooms: readonly ChartRoom[]): Placed[] {
  const grid = new Grid();
  const origin = { column: grid.newLane(), row: grid.newLane() };
  const cells = new Map<number, Cell>();
  const waysIn = new Map<number, Tie[]>();
  let latest: Cell | undefined;

  for (const room of rooms) {
    const waysOut = sides.flatMap((direction) => {
      const from = cells.get(room.exits[direction] ?? -1);
      return from ? [{ from, direction: oppositeSide[direction] }] : [];
    });
    const ties = [...(waysIn.get(room.id) ?? []), ...waysOut];
    // A room with no link to any seen so far, which a hand-made save can hold, starts a column.
    const apart = (from: Cell): Cell => grid.makeRoom({ from, direction: 'east' });
    const cell: Cell = ties.length > 0 ? bestCell(grid, ties) : latest ? apart(latest) : origin;
    latest = cell;
    grid.put(cell, room);
    cells.set(room.id, cell);
    for (const direction of sides) {
      const target = room.exits[direction];
      if (target === undefined) continue;
      const known = waysIn.get(target) ?? [];
      if (known.length < mostTies) waysIn.set(target, [...known, { from: cell, direction }]);
    }
  }

  rankLanes(origin.column);
  rankLanes(origin.row);
  return rooms.map(({ id, name, exits }) => {
    const { column, row } = cells.get(id)!;
    return { id, name, exits, x: column.rank, y: row.rank };
  });
}
