// A puzzle with no `place` record goes to a random room, and a proof must hold for every such room.
import { groupBy } from '@/core/group-by';
import { listOf, quote } from '@/core/text/text';
import { roomName, type Model } from './model';

/** The room of each random puzzle that a condition depends on, or undefined if it got no room. */
export type Placement = ReadonlyMap<string, number | undefined>;

/** Every placement that the search can tell apart. It treats the rooms of one zone as the same. */
export function* placementsOf(model: Model): Generator<Placement, void> {
  const { random } = model.situation;
  const puzzles = random.puzzles
    .map(({ name }) => name)
    .filter((subject) => model.table.bitOf({ kind: 'solved', subject }) !== 0n);
  const rooms = puzzles.length > 0 ? random.rooms : [];
  // The last rooms come first. They tend to be behind the most locks, so a failure is found sooner.
  const zones = [...groupBy(rooms, (room) => model.zoneOf[room]).values()].reverse();
  // The number of free rooms in each zone. The extra entry is for puzzles that get no room.
  const free = [...zones.map(({ length }) => length), random.puzzles.length - random.rooms.length];

  // This backtracks with its own stack, because thousands of puzzles would overflow the call stack.
  const chosen: { zone: number; room: number | undefined }[] = [];
  // `firstZone` is the first zone that has not been tried yet for the next puzzle.
  for (let firstZone = 0; ;) {
    const isComplete = chosen.length === puzzles.length;
    if (isComplete) yield new Map(chosen.map(({ room }, index) => [puzzles[index]!, room]));
    const zone = isComplete ? -1 : free.findIndex((count, at) => at >= firstZone && count > 0);
    if (zone >= 0) {
      chosen.push({ zone, room: zones[zone]?.at(-free[zone]!) });
      free[zone]!--;
      firstZone = 0;
    } else {
      const last = chosen.pop();
      if (!last) return;
      free[last.zone]!++;
      firstZone = last.zone + 1;
    }
  }
}

/** Gives the random puzzles of a model their rooms. A puzzle with no room cannot be solved. */
export function withPlacement<Some extends Model>(model: Some, placement: Placement): Some {
  const operators = model.operators.flatMap((operator) => {
    if (operator.verb !== 'solve' || operator.room !== undefined) return operator;
    const room = placement.get(operator.subject!);
    return room === undefined ? [] : { ...operator, room };
  });
  return { ...model, operators };
}

const maxNamed = 6;

/** Returns "if A is in B, " to start a message, or nothing if the placement is empty. */
export function describePlacement(model: Model, placement: Placement): string {
  const parts = [...placement].slice(0, maxNamed).map(([puzzle, room]) => {
    const place = room === undefined ? 'left out' : `in ${roomName(model, room)}`;
    return `${quote(puzzle)} is ${place}`;
  });
  if (placement.size > maxNamed) parts.push('so on');
  return parts.length > 0 ? `if ${listOf(parts)}, ` : '';
}
