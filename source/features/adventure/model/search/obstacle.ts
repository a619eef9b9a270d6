import { quote, shorten } from '@/core/text/text';
import type { World } from '../world';
import type { Search } from './budget';
import { fromStart } from './find-ending';
import { covers, type Exit, type Facts, type Model, type Operator } from './model';

/**
 * The rooms and facts within reach if every exit could be walked back. Anything else is
 * unreachable.
 */
export type Reach = { readonly rooms: ReadonlySet<number>; readonly facts: Facts };

export function* reachOf({ start, carried, exits, operators }: Model): Search<Reach> {
  const rooms = new Set([start]);
  let [facts, shut]: [Facts, readonly Exit[]] = [carried, exits[start]!];
  for (let before = -1n; facts !== before;) {
    const waiting = [...shut];
    for (const { to, needs } of waiting) {
      if (rooms.has(to) || !covers(facts, needs)) continue;
      rooms.add(to);
      waiting.push(...exits[to]!);
    }
    shut = waiting.filter(({ to }) => !rooms.has(to));
    before = facts;
    for (const operator of operators)
      if (isWithin({ rooms, facts }, operator)) facts |= operator.gives;
    yield (waiting.length + operators.length) >> 3;
  }
  return { rooms, facts };
}

export const isWithin = ({ rooms, facts }: Reach, { room, needs }: Operator): boolean =>
  (room === undefined || rooms.has(room)) && covers(facts, needs);

/** The first shut exit on the way to a room, if any way leads there. */
function lockBefore({ exits }: Model, reach: Reach, goal: number): Exit | undefined {
  const first = new Map<number, Exit | undefined>(
    [...reach.rooms].map((room) => [room, undefined]),
  );
  for (const [room, lock] of first) {
    for (const exit of exits[room]!) if (!first.has(exit.to)) first.set(exit.to, lock ?? exit);
  }
  return first.get(goal);
}

const mostLinks = 8;

/** Follows what an ending lacks back to the cause: "it needs A; A is behind a lock, which…". */
export function obstacleTo(ending: Operator, world: World, model: Model, reach: Reach): string {
  const nameOf = (room: number): string => quote(world.rooms[room]!.name);
  const links: string[] = [];
  const met = new Set<Facts>();
  let [operator, said] = [ending, 'it'];
  for (;;) {
    let lacking = operator.needs & ~reach.facts;
    if (operator.room !== undefined && !reach.rooms.has(operator.room)) {
      const lock = lockBefore(model, reach, operator.room);
      const place = `${said} ${operator.verb === 'pickup' || operator.verb === 'solve' ? 'is in' : 'needs the player in'} ${nameOf(operator.room)}`;
      if (!lock) return [...links, `${place}, to which no way leads`].join('; ');
      [lacking, said] = [
        lock.needs & ~reach.facts,
        `${place}, behind the ${lock.direction} lock of ${nameOf(lock.from)}, which`,
      ];
    }
    const bit = lacking & -lacking;
    const next = model.operators.find(({ gives }) => gives === bit);
    if (!next) {
      const fact = model.factOf(bit);
      const cause =
        fact === undefined
          ? 'the player in two rooms at once'
          : `${quote(fact)}, ${fact.startsWith('used') ? 'but no use record names that item' : 'but that puzzle finds no room'}`;
      return [...links, `${said} needs ${cause}`].join('; ');
    }
    const name = shorten(next.subject);
    const circle = met.has(bit) ? ', and so on in a circle' : '';
    if (next.verb !== 'reveal') links.push(`${said} needs ${quote(model.factOf(bit)!)}${circle}`);
    if (met.has(bit) || links.length === mostLinks) return links.join('; ');
    met.add(bit);
    [operator, said] = [
      next,
      { use: `using "${name}"`, reveal: `"${name}" is hidden, and finding it` }[
        next.verb as string
      ] ?? `"${name}"`,
    ];
  }
}

/** For when each thing that an ending needs is within reach, but not all in one game. */
export function* describeStranding(world: World, model: Model, ending: Operator): Search<string> {
  const { room, facts } = yield* fromStart(model);
  const lacking = ending.needs & ~facts;
  const fact = model.factOf(lacking & -lacking);
  const loss = fact
    ? `without ${quote(fact)}`
    : `cut off from ${quote(world.rooms[ending.room ?? room]!.name)}`;
  return `exits with no way back keep a player from doing all that it needs in one game; one try ends in ${quote(world.rooms[room]!.name)}, ${loss}`;
}
