// Explains to an author why an ending cannot be reached.
import { quote } from '@/core/text/text';
import { describeCondition } from '../conditions';
import { costOfTests, type Search, undecided, withinLimit } from './budget';
import { type Exit, isIntercepted, isOpen } from './compile/map';
import {
  type Blocker,
  type Facts,
  hasAll,
  never,
  type Operator,
  surelyFails,
  surelyHolds,
} from './facts';
import { findEnding, type Outcome } from './find-ending';
import { roomName, type Model } from './model';
import { type Task, taskToReach } from './task';

/**
 * The rooms and facts that a player could get if every exit could be walked back and no fact were
 * ever lost. This is quick to compute, and whatever is missing from it is certainly unreachable.
 */
export type Reach = { readonly rooms: ReadonlySet<number>; readonly facts: Facts };

export function* reachOf({ start, exits, operators }: Model): Search<Reach> {
  const rooms = new Set<number>();
  let { facts } = start;
  /** The exits from the rooms reached so far that may still lead to a new room. */
  let frontier: Exit[] = [];
  function visit(room: number): void {
    if (!rooms.has(room)) frontier.push(...exits[room]!);
    rooms.add(room);
  }
  visit(start.room);
  for (let remaining = operators, before = Infinity; remaining.length < before;) {
    for (const exit of frontier) if (isOpen(exit, facts)) visit(exit.to);
    before = remaining.length;
    yield costOfTests(frontier.length + before);
    frontier = frontier.filter(({ to }) => !rooms.has(to));
    remaining = remaining.filter((operator) => {
      if (!isWithin({ rooms, facts }, operator)) return true;
      facts |= operator.gives;
      if (operator.to !== undefined) visit(operator.to);
      return false;
    });
  }
  return { rooms, facts };
}

/**
 * Darkness or a catch-all that always blocks an operator. An earlier rule does not count, because
 * dropping an item might stop it from firing, and only `retryWithDrops` adds such drops.
 */
function lastingBlocker({ facts }: Reach, { room, unless }: Operator): Blocker | undefined {
  return unless.find((blocker) => {
    if (blocker.cause === 'rule') return false;
    if (room !== undefined) return !surelyFails(blocker, room, facts);
    const isEverywhere = blocker.room === undefined && blocker.outside.size === 0;
    return isEverywhere && (facts & blocker.against) === 0n;
  });
}

export const isWithin = (reach: Reach, operator: Operator): boolean =>
  (operator.room === undefined || reach.rooms.has(operator.room)) &&
  hasAll(reach.facts, operator.needs) &&
  !lastingBlocker(reach, operator);

/** The first closed exit, or `go` rule that cannot run, on the shortest way to a room. */
function barrierBefore(model: Model, reach: Reach, goal: number): Exit | Operator | undefined {
  // A breadth-first search outwards from `reach`, which notes the first barrier on each room's way.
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

/** Completes "it needs …" for a fact that no operator gives. */
function describeMissing(fact: string | undefined): string {
  if (fact === undefined) return 'the player in two rooms at once';
  if (fact.startsWith('used ')) return `${quote(fact)}, but no use record names that item`;
  if (fact.startsWith('solved ')) return `${quote(fact)}, but no room is left for that puzzle`;
  return `${quote(fact)}, but no record that can run makes that true`;
}

/** Names the operator that gives a fact, as the subject of "… needs" or of "… is in". */
function describeSource({ verb, subject = '', command = '' }: Operator, fact: string): string {
  const name = quote(subject);
  if (verb === 'reveal') return `${name} is hidden, and finding it`;
  if (fact.startsWith('used ')) return `using ${name}`;
  return verb === 'pickup' || verb === 'solve' ? name : quote(command);
}

const maxCauses = 8;

/**
 * Explains an ending that is outside `reach`, by following what it lacks back to the first cause:
 * "it needs A; A is behind a lock, which needs B; …".
 */
export function obstacleTo(ending: number, model: Model, reach: Reach): string {
  const causes: string[] = [];
  const finish = (last: string): string => [...causes, last].join('; ');
  const seen = new Set<Facts>();
  // Each round explains one operator. `subject` is the words that start the sentence about it.
  let [operator, subject] = [model.endings[ending]!, 'it'];
  for (;;) {
    let missing = operator.needs & ~reach.facts;
    if (operator.room !== undefined && !reach.rooms.has(operator.room)) {
      const barrier = barrierBefore(model, reach, operator.room);
      const isThing = operator.verb === 'pickup' || operator.verb === 'solve';
      const place = `${subject} ${isThing ? 'is in' : 'needs the player in'} ${roomName(model, operator.room)}`;
      if (!barrier) return finish(`${place}, to which no way leads`);
      missing = barrier.needs & ~reach.facts;
      if ('direction' in barrier) {
        const [way, room] = [barrier.direction, roomName(model, barrier.from)];
        if (isIntercepted(barrier, reach.facts))
          return finish(
            `${place}, but an on record always fires instead of the ${way} exit of ${room}`,
          );
        subject = `${place}, behind the ${way} lock of ${room}, which`;
      } else [operator, subject] = [barrier, `${place}, beyond ${quote(barrier.command!)}, which`];
    }
    const blocker = missing === 0n ? lastingBlocker(reach, operator) : undefined;
    if (blocker) {
      const cause =
        blocker.cause === 'dark'
          ? `the darkness in ${roomName(model, operator.room!)}`
          : 'an on~* record';
      if (blocker.against === 0n) return finish(`${subject} is always blocked by ${cause}`);
      [missing, subject] = [blocker.against, `${subject} is blocked by ${cause}, and ending that`];
    }
    const lowestBit = missing & -missing;
    const fact = model.table.nameOf(lowestBit);
    const source = model.operators.find(({ gives }) => (gives & lowestBit) !== 0n);
    if (!source || fact === undefined) return finish(`${subject} needs ${describeMissing(fact)}`);
    const circle = seen.has(lowestBit) ? ', and so on in a circle' : '';
    // Authors never write `shown` facts, so `describeSource` says "is hidden" instead.
    if (model.table.factOf(lowestBit)!.kind !== 'shown')
      causes.push(`${subject} needs ${quote(fact)}${circle}`);
    if (seen.has(lowestBit) || causes.length === maxCauses) return causes.join('; ');
    seen.add(lowestBit);
    [operator, subject] = [source, describeSource(source, fact)];
  }
}

/** Explains an ending whose facts can each be made true, but not all in the same game. */
function describeNoOrder(task: Task, { room, facts }: Outcome): string {
  const ending = task.endings[0]!;
  const fact = task.table.nameOf(ending.needs & ~facts & ~never);
  const lack = fact
    ? `without ${quote(fact)}`
    : `cut off from ${roomName(task, ending.room ?? room)}`;
  const areExitsTheCause = task.operators.every(
    ({ isSafe, isUseful, unless }) => !isUseful || (isSafe && unless.length === 0),
  );
  const cause = areExitsTheCause
    ? 'exits with no way back keep a player from doing all that it needs in one game'
    : 'no order of moves makes all of its conditions true at once';
  return `${cause}; one try ends in ${roomName(task, room)}, ${lack}`;
}

/** If an earlier ending holds whenever this one does, says so. Otherwise returns undefined. */
export function describeEarlierEnding(model: Model, ending: number): string | undefined {
  const { situation, endings } = model;
  const { room, needs } = endings[ending]!;
  // If this ending names no room, the earlier one must name none either. -1 matches no `in`.
  const holdsToo = (one: Operator): boolean =>
    (room !== undefined || one.outside.size === 0) && surelyHolds(one, room ?? -1, needs);
  const earlier = situation.story.endings[endings.slice(0, ending).findIndex(holdsToo)];
  if (!earlier) return undefined;
  const condition = quote(describeCondition(earlier.condition, situation.rooms));
  return `the earlier ending for ${condition} always holds too, and the first one counts`;
}

/** Explains an ending that the search has found to be unreachable. */
export function* whyUnreachable(ending: number, model: Model): Search<string> {
  const [goal, reach] = [model.endings[ending]!, yield* reachOf(model)];
  if (!isWithin(reach, goal)) return obstacleTo(ending, model, reach);
  // Search again without the other endings, to learn whether they are what is in the way.
  const operators = model.operators.filter(
    ({ verb, subject }) => verb !== 'end' || subject === goal.subject,
  );
  const alone = yield* taskToReach({ ...model, operators, endings: [goal] }, () => true);
  const outcome = yield* withinLimit(findEnding(alone));
  if (outcome === undecided) return 'no order of moves leads to it';
  if (!outcome.isFound) return describeNoOrder(alone, outcome);
  return describeEarlierEnding(model, ending) ?? 'every way to it meets another ending first';
}
