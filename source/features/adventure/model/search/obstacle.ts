import { quote, shorten } from '@/core/text/text';
import { writeFact } from '../story/story';
import { roomLabel, type World } from '../world';
import { type Aim, aimAt } from './aim';
import { type Search, undecided, withinLimit } from './budget';
import type { Exit } from './compile/zones';
import { covers, type Facts, never, type Operator, surelyHolds } from './facts';
import { findEnding, type Outcome } from './find-ending';
import type { Model } from './model';

/**
 * The rooms and facts within reach if every exit could be walked back, and no fact were ever lost.
 * Anything else is unreachable.
 */
export type Reach = { readonly rooms: ReadonlySet<number>; readonly facts: Facts };

export function* reachOf({ start, exits, operators }: Model): Search<Reach> {
  const rooms = new Set<number>();
  let { facts } = start;
  let shut: readonly Pick<Exit, 'to' | 'needs'>[] = [{ to: start.room, needs: 0n }];
  for (let left = operators, before = Infinity; left.length < before;) {
    const waiting = [...shut];
    for (const { to, needs } of waiting) {
      if (rooms.has(to) || !covers(facts, needs)) continue;
      rooms.add(to);
      waiting.push(...exits[to]!);
    }
    const unreached = waiting.filter(({ to }) => !rooms.has(to));
    before = left.length;
    left = left.filter((operator) => {
      if (!isWithin({ rooms, facts }, operator)) return true;
      facts |= operator.gives;
      if (operator.to !== undefined) unreached.push({ to: operator.to, needs: 0n });
      return false;
    });
    shut = unreached;
    yield (waiting.length + before) >> 3;
  }
  return { rooms, facts };
}

export const isWithin = ({ rooms, facts }: Reach, { room, needs }: Operator): boolean =>
  (room === undefined || rooms.has(room)) && covers(facts, needs);

/** The first shut exit, or rule that cannot run, on the way to a room, if any way leads there. */
function barrierBefore(model: Model, reach: Reach, goal: number): Exit | Operator | undefined {
  const first = new Map<number, Exit | Operator | undefined>(
    [...reach.rooms].map((room) => [room, undefined]),
  );
  const moves = model.operators.filter(({ to }) => to !== undefined);
  for (const [room, barrier] of first) {
    const ways = [...model.exits[room]!, ...moves.filter((move) => (move.room ?? room) === room)];
    for (const way of ways) if (!first.has(way.to!)) first.set(way.to!, barrier ?? way);
  }
  return first.get(goal);
}

/** Why nothing can bring a fact about. */
function describeLack(fact: string | undefined): string {
  if (fact === undefined) return 'the player in two rooms at once';
  if (fact.startsWith('used ')) return `${quote(fact)}, but no use record names that item`;
  if (fact.startsWith('solved ')) return `${quote(fact)}, but that puzzle finds no room`;
  return `${quote(fact)}, but no record that can run brings that about`;
}

/** The subject of "… needs" or of "… is in", for the operator that gives a fact. */
function describeDoing({ verb, subject = '', command = '' }: Operator, fact: string): string {
  const name = `"${shorten(subject)}"`;
  if (verb === 'reveal') return `${name} is hidden, and finding it`;
  if (fact.startsWith('used ')) return `using ${name}`;
  return verb === 'pickup' || verb === 'solve' ? name : quote(command);
}

const mostLinks = 8;

/** Follows what an ending lacks back to the cause: "it needs A; A is behind a lock, which…". */
export function obstacleTo(ending: number, world: World, model: Model, reach: Reach): string {
  const nameOf = (room: number): string => quote(roomLabel(world.rooms, room));
  const links: string[] = [];
  const met = new Set<Facts>();
  let [operator, said] = [model.endings[ending]!, 'it'];
  for (;;) {
    let lacking = operator.needs & ~reach.facts;
    if (operator.room !== undefined && !reach.rooms.has(operator.room)) {
      const barrier = barrierBefore(model, reach, operator.room);
      const isThing = operator.verb === 'pickup' || operator.verb === 'solve';
      const place = `${said} ${isThing ? 'is in' : 'needs the player in'} ${nameOf(operator.room)}`;
      if (!barrier) return [...links, `${place}, to which no way leads`].join('; ');
      lacking = barrier.needs & ~reach.facts;
      said =
        'direction' in barrier
          ? `${place}, behind the ${barrier.direction} lock of ${nameOf(barrier.from)}, which`
          : `${place}, beyond ${quote(barrier.command!)}, which`;
    }
    const bit = lacking & -lacking;
    const fact = model.table.nameOf(bit);
    const next = model.operators.find(({ gives }) => (gives & bit) !== 0n);
    if (!next || fact === undefined)
      return [...links, `${said} needs ${describeLack(fact)}`].join('; ');
    const circle = met.has(bit) ? ', and so on in a circle' : '';
    if (!fact.startsWith('shown ')) links.push(`${said} needs ${quote(fact)}${circle}`);
    if (met.has(bit) || links.length === mostLinks) return links.join('; ');
    met.add(bit);
    [operator, said] = [next, describeDoing(next, fact)];
  }
}

/** For when each thing that an ending needs is within reach, but not all in one game. */
function describeStranding({ rooms }: World, aim: Aim, { room, facts }: Outcome): string {
  const ending = aim.endings[0]!;
  const fact = aim.table.nameOf(ending.needs & ~facts & ~never);
  const loss = fact
    ? `without ${quote(fact)}`
    : `cut off from ${quote(roomLabel(rooms, ending.room ?? room))}`;
  const isOnlyWalking = aim.operators.every(
    ({ isSafe, isUseful, unless }) => !isUseful || (isSafe && unless.length === 0),
  );
  const cause = isOnlyWalking
    ? 'exits with no way back keep a player from doing all that it needs in one game'
    : 'no order of moves brings about all that it needs at once';
  return `${cause}; one try ends in ${quote(roomLabel(rooms, room))}, ${loss}`;
}

/** For when an ending could be reached if it were the only one. */
function describeShadow({ rooms, story }: World, model: Model, ending: number): string {
  const { room = -1, needs } = model.endings[ending]!;
  const rival = model.endings.slice(0, ending).findIndex((one) => surelyHolds(one, room, needs));
  if (rival < 0) return 'every way to it meets another ending first';
  const facts = story.endings[rival]!.condition.map((fact) =>
    writeFact(fact, (named) => roomLabel(rooms, named)),
  );
  return `the earlier ending for ${quote(facts.join(' & '))} always holds too, and the first one counts`;
}

/** What stands in the way of an ending that the search has found to be unreachable. */
export function* whyUnreachable(ending: number, world: World, model: Model): Search<string> {
  const [goal, reach] = [model.endings[ending]!, yield* reachOf(model)];
  if (!isWithin(reach, goal)) return obstacleTo(ending, world, model, reach);
  const operators = model.operators.filter((one) => one.verb !== 'end' || one === goal);
  const alone = yield* aimAt({ ...model, operators, endings: [goal] }, () => true);
  const outcome = yield* withinLimit(findEnding(alone));
  if (outcome === undecided) return 'no order of moves leads to it';
  return outcome.isFound
    ? describeShadow(world, model, ending)
    : describeStranding(world, alone, outcome);
}
