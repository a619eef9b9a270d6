// Chooses the rooms in which the search lets an item lie: only a few, as each needs a `near` fact.
import { memoize } from '@/core/state/memoize';
import { roomsTestedBy } from '../../conditions';
import type { Compilation } from './compilation';
import type { Zone } from './map';

/**
 * An item may lie where it is now, wherever a rule can leave it, and where it may be dropped. A
 * room is "plain" if the story does not treat it specially. All the plain rooms of a zone are
 * equally good places to drop the item, so only one of them is included.
 */
export function itemRoomFinder(
  compilation: Compilation,
  zones: Zone[],
): (item: string) => number[] {
  const { situation, rules, droppable } = compilation;
  const { rooms, story, lying } = situation;
  const catchAlls = rules.catchAlls(undefined);
  const dark = story.darkness.map(({ room }) => room);
  // Fewer commands work in these rooms, so they are needed only in a zone with no plain room.
  const worse = new Set([...dark, ...roomsTestedBy(catchAlls, 'required')]);
  // A catch-all with `not in ROOM` does not fire there, so a drop may work in no other room.
  const better = roomsTestedBy(catchAlls, 'negated');

  const roomsWithoutDrops = memoize((item: string): number[] => {
    const left = rules.roomsLeftIn(item);
    if (left.includes('any')) return [...rooms.keys()];
    return [lying.get(item), ...left].filter((room) => typeof room === 'number');
  });

  return memoize((item: string): number[] => {
    const found = new Set(roomsWithoutDrops(item));
    if (!droppable.has(item)) return [...found];
    // A phrase that names two things needs both in one room, so add the other thing's rooms.
    const beside = [...new Set(rules.pairedWith(item))].flatMap((thing) => [
      ...roomsWithoutDrops(thing),
      ...rules.roomsNamedWith(thing),
    ]);
    const named = new Set([...rules.roomsNamedWith(item), ...beside]);
    for (const zone of zones) {
      const plain = zone.rooms.filter((room) => !named.has(room) && !worse.has(room));
      if (plain.some((room) => found.has(room))) continue;
      for (const room of plain.length > 0 ? plain.slice(0, 1) : zone.rooms) found.add(room);
    }
    for (const room of [...named, ...better]) found.add(room);
    return [...found];
  });
}
