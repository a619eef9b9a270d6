import { listOf, quote } from '@/core/text/text';
import { leftToChance } from '../play/new-game';
import { roomLabel, type World } from '../world';
import type { Zone } from './compile/zones';
import type { Model } from './model';

/** Where each puzzle of some fell. One that found no room is not listed. */
export type Placement = readonly { readonly puzzle: string; readonly room: number }[];

export type RandomPuzzles = {
  /** The random puzzles that a condition depends on. */
  readonly puzzles: readonly string[];
  /** Every way in which those can fall, counting the rooms of one zone as alike. */
  readonly placements: () => Generator<Placement, void>;
};

export function randomPuzzlesOf(world: World, model: Model): RandomPuzzles {
  const open = leftToChance(world);
  const puzzles = open.puzzles
    .map(({ name }) => name)
    .filter((subject) => model.table.bitOf({ kind: 'solved', subject }) !== 0n);
  const byZone = new Map<Zone, number[]>(open.rooms.map((room) => [model.zoneOf[room]!, []]));
  for (const room of open.rooms) byZone.get(model.zoneOf[room]!)!.push(room);
  // The last rooms first: they tend to lie behind the most locks, where trouble shows soonest.
  const zones = [...byZone.values()].reverse();
  const spare = Math.max(0, open.puzzles.length - open.rooms.length);

  /** Counts like an odometer, since a call for each of thousands of puzzles would be too deep. */
  function* placements(): Generator<Placement, void> {
    // After the zones comes one more choice: to be left out.
    const free = [...zones.map(({ length }) => length), spare];
    const chosen: { zone: number; room: number | undefined }[] = [];
    for (let from = 0; ;) {
      const isWhole = chosen.length === puzzles.length;
      if (isWhole)
        yield chosen.flatMap(({ room }, at) =>
          room === undefined ? [] : { puzzle: puzzles[at]!, room },
        );
      const zone = isWhole ? -1 : free.findIndex((left, index) => index >= from && left > 0);
      if (zone >= 0) {
        chosen.push({ zone, room: zones[zone]?.at(-free[zone]!) });
        free[zone]!--;
        from = 0;
      } else {
        const last = chosen.pop();
        if (!last) return;
        free[last.zone]!++;
        from = last.zone + 1;
      }
    }
  }
  return { puzzles, placements };
}

/** A model or an aim with its random puzzles in their rooms. Until then each can be solved anywhere. */
export function withPlacement<Some extends Model>(model: Some, placement: Placement): Some {
  const rooms = new Map(placement.map(({ puzzle, room }) => [puzzle, room]));
  const operators = model.operators.flatMap((operator) => {
    if (operator.verb !== 'solve' || operator.room !== undefined) return operator;
    const room = rooms.get(operator.subject!);
    return room === undefined ? [] : { ...operator, room };
  });
  return { ...model, operators };
}

const mostNamed = 6;

/** "if A falls in B, ", or nothing if no puzzle that matters is random. */
export function describePlacement(
  { rooms }: World,
  { puzzles }: RandomPuzzles,
  placement: Placement,
): string {
  const falls = puzzles.slice(0, mostNamed).map((name) => {
    const room = placement.find(({ puzzle }) => puzzle === name)?.room;
    return `${quote(name)} ${room === undefined ? 'is left out' : `falls in ${quote(roomLabel(rooms, room))}`}`;
  });
  const more = puzzles.length > mostNamed ? ['so on'] : [];
  return falls.length > 0 ? `if ${listOf([...falls, ...more])}, ` : '';
}
