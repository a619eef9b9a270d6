import type { Direction } from '@/text-game/model/directions';
import type { Search } from '../budget';
import { strongComponents } from '../components';
import type { Facts } from '../facts';

export type Exit = {
  readonly from: number;
  readonly direction: Direction;
  readonly to: number;
  readonly needs: Facts;
};

/** Rooms among which a player can always walk freely, and so one place to the search. */
export type Zone = {
  readonly rooms: number[];
  /** The exits that leave it, or that are locked. */
  readonly out: Exit[];
  readonly into: Exit[];
  /** Whether each of its rooms can be entered again without passing any of those. */
  isLoop: boolean;
  /** Zones share this if they would be one with every lock open. */
  readonly block: number;
};

/** The zone of each room, given the exits of each. A room that stands `apart` is a zone alone. */
export function* zonesOf(
  exits: readonly (readonly Exit[])[],
  apart: ReadonlySet<number>,
): Search<Zone[]> {
  const isFree = ({ from, to, needs }: Exit): boolean =>
    needs === 0n && !apart.has(from) && !apart.has(to);
  const groups = strongComponents(exits.map((ways) => ways.filter(isFree).map(({ to }) => to)));
  yield 0;
  const blocks = strongComponents(exits.map((ways) => ways.map(({ to }) => to)));
  yield 0;
  const zones: Zone[] = [];
  const zoneOf = groups.map((group, room) => {
    zones[group] ??= { rooms: [], out: [], into: [], isLoop: false, block: blocks[room]! };
    zones[group].rooms.push(room);
    return zones[group];
  });
  for (const ways of exits) {
    for (const exit of ways) {
      const [from, to] = [zoneOf[exit.from]!, zoneOf[exit.to]!];
      if (from === to && exit.needs === 0n) {
        from.isLoop = true;
      } else {
        from.out.push(exit);
        to.into.push(exit);
      }
    }
  }
  return zoneOf;
}
