// Compiles the map for the search. Each exit gets the facts that open it, and rooms are merged
// into zones, so that the size of the map hardly affects the time that a search takes.
import { type Direction, directions, sides } from '@/text-game/model/directions';
import { phrasesOf } from '../../play/rules';
import { isDirection } from '../../story/story';
import type { MapExit } from '../../world';
import type { Search } from '../budget';
import { strongComponents } from '../components';
import { always, type Facts, hasAll, maxOperators } from '../facts';
import type { Compilation } from './compilation';

export type Exit = MapExit & {
  /** The facts that its locks require. */
  readonly needs: Facts;
  /**
   * One entry for each rule that can fire instead of the move, such as `on~north`. The entry is the
   * `against` of the rule's condition: if the player has any of those facts, the rule does not fire.
   */
  readonly interceptors: readonly Facts[];
};

export const isIntercepted = ({ interceptors }: Exit, facts: Facts): boolean =>
  interceptors.some((against) => (facts & against) === 0n);

export const isOpen = (exit: Exit, facts: Facts): boolean =>
  hasAll(facts, exit.needs) && !isIntercepted(exit, facts);

const isAlwaysOpen = (exit: Exit): boolean => exit.needs === 0n && exit.interceptors.length === 0;

/** Rooms among which a player can always walk freely. The search treats them as one place. */
export type Zone = {
  readonly rooms: number[];
  /** These two lists hold the exits that join different zones, or that are not always open. */
  readonly exitsOut: Exit[];
  readonly exitsIn: Exit[];
  /** Whether a player can leave each room and return, by exits that are always open. */
  isLoop: boolean;
  /** Two zones have the same number if they would be one zone with every exit open. */
  readonly component: number;
};

/** The exits of each room, or undefined if too many rules intercept them. */
export function compileExits({ situation, table, rules }: Compilation): Exit[][] | undefined {
  const { rooms, story } = situation;
  // Most worlds use only four of the ten directions, and trying the rest slows a large map down.
  const used: readonly Direction[] = story.exits.length > 0 ? directions : sides;
  const exits = rooms.map((room, from) =>
    used
      .filter((direction) => room.exits[direction] !== undefined)
      .map((direction) => {
        const to = room.exits[direction]!;
        return { from, direction, to, needs: 0n, interceptors: [] as Facts[] };
      }),
  );
  for (const { room, direction, condition } of story.locks) {
    const exit = exits[room]!.find((other) => other.direction === direction)!;
    exit.needs |= table.compile(condition, room).needs;
  }
  let count = 0;
  const canIntercept = phrasesOf(story.rules).some(isDirection);
  for (const { from, direction, interceptors } of canIntercept ? exits.flat() : []) {
    for (const { condition } of rules.forCommand(direction, from)) {
      if (++count > maxOperators) return undefined;
      const { against } = table.compile(condition, from);
      // `against` includes `always` if the condition cannot hold in this room.
      if (!hasAll(against, always)) interceptors.push(against);
    }
  }
  return exits;
}

/** Returns the zone of each room. Each of the `separate` rooms is a zone of its own. */
export function* zonesOf(
  exits: readonly (readonly Exit[])[],
  separate: ReadonlySet<number>,
): Search<Zone[]> {
  const isFree = (exit: Exit): boolean =>
    isAlwaysOpen(exit) && !separate.has(exit.from) && !separate.has(exit.to);
  const groups = strongComponents(exits.map((ways) => ways.filter(isFree).map(({ to }) => to)));
  yield 0;
  const components = strongComponents(exits.map((ways) => ways.map(({ to }) => to)));
  yield 0;
  const zones: Zone[] = [];
  const zoneOf = groups.map((group, room) => {
    const component = components[room]!;
    zones[group] ??= { rooms: [], exitsOut: [], exitsIn: [], isLoop: false, component };
    zones[group].rooms.push(room);
    return zones[group];
  });
  for (const ways of exits) {
    for (const exit of ways) {
      const [from, to] = [zoneOf[exit.from]!, zoneOf[exit.to]!];
      if (from === to && isAlwaysOpen(exit)) {
        from.isLoop = true;
      } else {
        from.exitsOut.push(exit);
        to.exitsIn.push(exit);
      }
    }
  }
  return zoneOf;
}
