import { directions } from '../../automap/chart';
import type { ProblemLog } from '../../core/reading/problem';
import type { Spot } from '../../core/reading/source';
import { quote } from '../../core/text/text';
import { type Room, routesFrom } from '../world';

type RoomSpots = { readonly number: Spot; readonly exits: readonly Spot[] };

/** Warns of rooms that cannot be reached or left, and of exits with no way back. */
export function adviseOnMap(
  rooms: readonly Room[],
  spots: readonly RoomSpots[],
  log: ProblemLog,
): void {
  const reachable = routesFrom(rooms, 0);
  const leadsTo = (from: Room, to: number): boolean => Object.values(from.exits).includes(to);
  rooms.forEach((room, index) => {
    const { number, exits } = spots[index]!;
    const name = quote(room.name);
    if (!reachable.has(index)) {
      log.warn(
        number,
        `${name} cannot be reached from ${quote(rooms[0]!.name)}, where the game starts`,
      );
    }
    if (rooms.length > 1 && Object.values(room.exits).every((exit) => exit === index)) {
      log.warn(number, `${name} cannot be left: no exit leads to another room`);
    }
    directions.forEach((direction, side) => {
      const target = rooms[room.exits[direction] ?? -1];
      if (!target || leadsTo(target, index)) return;
      log.warn(
        exits[side],
        `the ${direction} exit of ${name} is one-way: ${quote(target.name)} has no exit back`,
      );
    });
  });
}
