import { leftToChance } from '../place-puzzles';
import type { World } from '../world';
import type { Model, Zone } from './model';

/** Where each puzzle of some fell. One that found no room is not listed. */
export type Placement = readonly { readonly puzzle: string; readonly room: number }[];

export type Chances = {
  /** The random puzzles that a condition depends on. */
  readonly puzzles: readonly string[];
  /** Every way in which those can fall, counting the rooms of one zone as alike. */
  readonly placements: () => Generator<Placement, void>;
};

export function chancesOf(world: World, model: Model): Chances {
  const open = leftToChance(world);
  const puzzles = open.puzzles.map(({ name }) => name).filter((name) => model.puzzles.has(name));
  const byZone = new Map<Zone, number[]>(open.rooms.map((room) => [model.zoneOf[room]!, []]));
  for (const room of open.rooms) byZone.get(model.zoneOf[room]!)!.push(room);
  // The last rooms first: they tend to lie behind the most locks, where trouble shows soonest.
  const zones = [...byZone.values()].reverse();
  const filled = zones.map(() => 0);

  function* from(index: number, placed: Placement, spare: number): Generator<Placement, void> {
    const puzzle = puzzles[index];
    if (puzzle === undefined) {
 yield placed;
 return;
}
    for (const [zone, rooms] of zones.entries()) {
      const room = rooms[filled[zone]!];
      if (room === undefined) continue;
      filled[zone]!++;
      yield* from(index + 1, [...placed, { puzzle, room }], spare);
      filled[zone]!--;
    }
    if (spare > 0) yield* from(index + 1, placed, spare - 1);
  }
  const placements = (): Generator<Placement, void> => {
    filled.fill(0);
    return from(0, [], open.puzzles.length - open.rooms.length);
  };
  return { puzzles, placements };
}
