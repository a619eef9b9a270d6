// Worlds give their rooms exits but no coordinates. This file works out a grid position for each.

import { isSide, isVertical, opposite, sides, type Direction, type Side } from '../directions';
import { headingOf, isHorizontal, isPositive, type SeenRoom } from './rooms';

/** A row or a column. Lanes form a linked list, so inserting one does not renumber the others. */
type Lane = { before?: Lane; after?: Lane; rank: number };

type Cell = { readonly column: Lane; readonly row: Lane };

type Spot = { readonly grid: Grid; readonly cell: Cell };

/** Says that the new room lies in this direction from the spot of a room that is already placed. */
type Constraint<Way = Direction> = Spot & { readonly direction: Way };

/** A room with its position. `level` is its floor, where the first room's floor is 0. */
export type PlacedRoom = SeenRoom & {
  readonly x: number;
  readonly y: number;
  readonly level: number;
};

/** A room may be put up to this many cells from a neighbour, to line up with its other ones. */
const maxLinkLength = 4;

function newLane(before?: Lane, after?: Lane): Lane {
  const lane = { before, after, rank: 0 };
  if (before) before.after = lane;
  if (after) after.before = lane;
  return lane;
}

/** Inserts a row or a column next to a cell, and returns the new cell on that side of it. */
function insertLane(from: Cell, direction: Side): Cell {
  const axis = isHorizontal(direction) ? 'column' : 'row';
  const lane = from[axis];
  const added = isPositive(direction) ? newLane(lane, lane.after) : newLane(lane.before, lane);
  return { ...from, [axis]: added };
}

/** The rooms of one floor. All floors share their lanes, so that stairs line up. */
class Grid {
  /** Indexed by column and then by row. */
  readonly #rooms = new Map<Lane, Map<Lane, SeenRoom>>();

  constructor(readonly level: number) {}

  roomAt({ column, row }: Cell): SeenRoom | undefined {
    return this.#rooms.get(column)?.get(row);
  }

  put({ column, row }: Cell, room: SeenRoom): void {
    this.#rooms.set(column, (this.#rooms.get(column) ?? new Map<Lane, SeenRoom>()).set(row, room));
  }

  /** The cells after `start` in one direction, up to and including the first that has a room. */
  ray(start: Cell, direction: Side): Cell[] {
    const axis = isHorizontal(direction) ? 'column' : 'row';
    const side = isPositive(direction) ? 'after' : 'before';
    const cells: Cell[] = [];
    for (let lane = start[axis][side]; lane && cells.length < maxLinkLength; lane = lane[side]) {
      cells.push(
        axis === 'row' ? { column: start.column, row: lane } : { column: lane, row: start.row },
      );
      if (this.roomAt(cells.at(-1)!)) break;
    }
    return cells;
  }

  /** Whether a room in this cell would block the line between two linked rooms. */
  isOnLink(cell: Cell): boolean {
    const facing = sides.map((direction) => {
      const last = this.ray(cell, direction).at(-1);
      return last && this.roomAt(last);
    });
    return sides.some((direction, side) => {
      // Opposite sides are two apart in `sides`.
      const target = facing[(side + 2) % 4]?.exits[direction];
      return target !== undefined && target === facing[side]?.id;
    });
  }
}

/** Picks the nearest free cell that lines up with the most neighbours, or inserts a new one. */
function bestCell(grid: Grid, constraints: readonly Constraint<Side>[]): Cell {
  const linesUp = (cell: Cell, { cell: from, direction }: Constraint<Side>): boolean =>
    isHorizontal(direction) ? cell.row === from.row : cell.column === from.column;
  let best: Cell | undefined;
  let bestScore = 0;
  for (const { cell: from, direction } of constraints) {
    grid.ray(from, direction).forEach((cell, distance) => {
      const aligned = constraints.filter((constraint) => linesUp(cell, constraint)).length;
      const score = aligned * maxLinkLength - distance;
      if (score <= bestScore || grid.roomAt(cell) || grid.isOnLink(cell)) return;
      [best, bestScore] = [cell, score];
    });
  }
  return best ?? insertLane(constraints[0]!.cell, constraints[0]!.direction);
}

const isFree = (grid: Grid, cell: Cell): boolean => !grid.roomAt(cell) && !grid.isOnLink(cell);

/** Picks the diagonal neighbour. If that is taken, a new row and column give a free cell. */
function cellAtCorner(grid: Grid, from: Cell, corner: Direction): Cell {
  const { x, y } = headingOf(corner);
  const [vertical, across] = [y > 0 ? 'south' : 'north', x > 0 ? 'east' : 'west'] as const;
  const row = (grid.ray(from, vertical)[0] ?? insertLane(from, vertical)).row;
  const column = (grid.ray(from, across)[0] ?? insertLane(from, across)).column;
  return isFree(grid, { column, row })
    ? { column, row }
    : insertLane(insertLane(from, vertical), across);
}

/**
 * Chooses a room's floor and cell. Straight exits decide first, then diagonals, and then stairs. Of
 * several stairs it uses the last, because the room's own exits are listed after the exits into it.
 * Those are less reliable: a one-way chute may drop through several floors.
 */
function spotFor(constraints: readonly Constraint[], gridAt: (level: number) => Grid): Spot {
  const straight = constraints.filter((one): one is Constraint<Side> => isSide(one.direction));
  if (straight.length > 0) {
    const { grid } = straight[0]!;
    const onFloor = straight.filter((constraint) => constraint.grid === grid);
    return { grid, cell: bestCell(grid, onFloor) };
  }
  const diagonal = constraints.find((constraint) => !isVertical(constraint.direction));
  const { cell: from, grid, direction } = diagonal ?? constraints.at(-1)!;
  if (!isVertical(direction)) return { grid, cell: cellAtCorner(grid, from, direction) };
  const next = gridAt(grid.level + (direction === 'up' ? 1 : -1));
  return { grid: next, cell: isFree(next, from) ? from : cellAtCorner(next, from, 'southeast') };
}

/** Numbers the lanes of a list in order, which turns them into coordinates. */
function numberLanes(anyLane: Lane): void {
  let first = anyLane;
  while (first.before) first = first.before;
  for (let lane = first.after; lane; lane = lane.after) lane.rank = lane.before!.rank + 1;
}

/** A hub can have thousands of exits into it, and more than a few do not improve its position. */
const maxConstraints = 8;

/**
 * Gives each room its own cell. A room's cell depends only on the rooms found before it, so the
 * rooms already on the map keep their relative positions as the player explores.
 */
export function placeRooms(rooms: readonly SeenRoom[], ways: readonly Direction[]): PlacedRoom[] {
  const grids = new Map<number, Grid>();
  const gridAt = (level: number): Grid =>
    grids.get(level) ?? grids.set(level, new Grid(level)).get(level)!;
  const origin = { column: newLane(), row: newLane() };
  const spots = new Map<number, Spot>();
  const pendingConstraints = new Map<number, Constraint[]>();
  let latest: Spot | undefined;

  for (const room of rooms) {
    const constraints = pendingConstraints.get(room.id) ?? [];
    for (const direction of ways) {
      const other = spots.get(room.exits[direction] ?? -1);
      if (other)
        constraints.push({ grid: other.grid, cell: other.cell, direction: opposite[direction] });
    }
    // A room with no link to an earlier one, such as an unreachable room, starts a new column.
    const unlinked = (): Spot =>
      latest
        ? { grid: latest.grid, cell: insertLane(latest.cell, 'east') }
        : { grid: gridAt(0), cell: origin };
    const spot = constraints.length > 0 ? spotFor(constraints, gridAt) : unlinked();
    latest = spot;
    spot.grid.put(spot.cell, room);
    spots.set(room.id, spot);
    for (const direction of ways) {
      const target = room.exits[direction];
      if (target === undefined || spots.has(target)) continue;
      const known = pendingConstraints.get(target) ?? [];
      if (known.length < maxConstraints)
        known.push({ grid: spot.grid, cell: spot.cell, direction });
      pendingConstraints.set(target, known);
    }
  }

  numberLanes(origin.column);
  numberLanes(origin.row);
  return rooms.map(({ id, name, exits }) => {
    const { grid, cell } = spots.get(id)!;
    return { id, name, exits, x: cell.column.rank, y: cell.row.rank, level: grid.level };
  });
}
