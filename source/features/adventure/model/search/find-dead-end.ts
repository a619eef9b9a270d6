import type { Search } from './budget';
import { findEnding } from './find-ending';
import { covers, ended, type Facts, type Model, type Operator, type Zone } from './model';

/** For each zone that may be entered, the facts that every player there is sure to hold. */
function* surelyHeld({ zoneOf, start, carried }: Model, possible: Facts): Search<Map<Zone, Facts>> {
  const held = new Map([[zoneOf[start]!, carried]]);
  const changed = new Set(held.keys());
  for (const zone of changed) {
    changed.delete(zone);
    yield 1;
    for (const { to, needs } of zone.out) {
      if (!covers(possible, needs)) continue;
      const next = zoneOf[to]!;
      const brought = held.get(zone)! | needs;
      const common = (held.get(next) ?? brought) & brought;
      if (common === held.get(next)) continue;
      held.set(next, common);
      changed.add(next);
    }
  }
  return held;
}

/**
 * A quick proof that a world that can be finished has no dead end: even a player who holds only
 * what is sure to be held can undo every step, or go on to an ending. False proves nothing.
 */
function* cannotStrand(model: Model): Search<boolean> {
  const { zoneOf, operators, carried } = model;
  const possible = operators.reduce((all, { gives }) => all | gives, carried);
  const held = yield* surelyHeld(model, possible);
  for (const [zone, sure] of held) {
    for (const { to, needs } of zone.out) {
      if (zoneOf[to] === zone || !covers(possible, needs)) continue;
      const facts = sure | needs;
      if (zoneOf[to]!.out.some((back) => zoneOf[back.to] === zone && covers(facts, back.needs)))
        continue;
      const { isFound } = yield* findEnding(model, { room: to, facts }, (region) =>
        region.has(zone),
      );
      if (!isFound) return false;
    }
  }
  for (const { verb, room, gives } of operators) {
    const zone = verb === 'solve' && room !== undefined ? zoneOf[room] : undefined;
    if (!zone || zone.isLoop || !held.has(zone)) continue;
    const failed = { room: room!, facts: held.get(zone)!, hasGivenUp: true };
    const { isFound } = yield* findEnding(model, failed, (_, facts) => covers(facts, gives));
    if (!isFound) return false;
  }
  return true;
}

export type DeadEnd = { readonly room: number; readonly way: readonly string[] };

/** One set of facts, and the rooms already reached with it. */
type Holding = { readonly facts: Facts; readonly reached: Set<number> };

type Node = {
  readonly room: number;
  readonly holding: Holding;
  /** The puzzle that is being asked. */
  readonly asked: Operator | undefined;
  /** How the player came here. */
  readonly verb: string;
  readonly subject: string;
  readonly before: Node | undefined;
};

/** A new set of facts takes the memory of about this many states. */
const holdingCost = 20;

function wayOf(last: Node): string[] {
  const way: string[] = [];
  for (let node = last; node.before; node = node.before)
    way.push(`${node.verb} ${node.subject}`.trim());
  return way.reverse();
}

/**
 * The shortest way from the start of a world that can be finished to where it no longer can.
 * Answering a puzzle is one step, and so is failing it.
 */
export function* findDeadEnd(model: Model): Search<DeadEnd | undefined> {
  if (yield* cannotStrand(model)) return undefined;
  const { exits, zoneOf } = model;
  const operatorsIn = exits.map((): Operator[] => []);
  const automatic: Operator[] = [];
  for (const operator of model.operators) {
    (operator.verb === 'reveal' || operator.verb === 'end'
      ? automatic
      : operatorsIn[operator.room!]!
    ).push(operator);
  }
  const holdings = new Map<string, Holding>();
  const queue: Node[] = [];

  /** Returns the node, unless it is an ending or has been reached before. */
  function reach(
    before: Node | undefined,
    room: number,
    gained: Facts,
    verb: string,
    subject?: string,
  ): Node | undefined {
    const facts = automatic.reduce(
      (all, operator) =>
        (operator.room ?? room) === room && covers(all, operator.needs)
          ? all | operator.gives
          : all,
      gained,
    );
    if (covers(facts, ended)) return undefined;
    let holding = before?.holding;
    if (holding?.facts !== facts) {
      const key = facts.toString(32);
      holding = holdings.get(key) ?? { facts, reached: new Set() };
      holdings.set(key, holding);
    }
    const isEntering = subject === undefined;
    const asked = isEntering
      ? operatorsIn[room]!.find(
          (operator) => operator.verb === 'solve' && !covers(facts, operator.gives),
        )
      : undefined;
    const place = 2 * room + (asked ? 1 : 0);
    if (holding.reached.has(place)) return undefined;
    holding.reached.add(place);
    queue.push({ room, holding, asked, verb, subject: subject ?? '', before });
    return queue.at(-1);
  }

  reach(undefined, model.start, model.carried, '');
  for (const node of queue) {
    const {
      room,
      asked,
      holding: { facts },
    } = node;
    const [nodesBefore, holdingsBefore] = [queue.length, holdings.size];
    // Only a step that may not be undone can lead to a dead end.
    const risky: (Node | undefined)[] = [];
    if (asked) {
      reach(node, room, facts | asked.gives, 'solve', asked.subject);
      risky.push(reach(node, room, facts, 'fail', asked.subject));
    } else {
      for (const { verb, subject, needs, gives } of operatorsIn[room]!) {
        if (verb === 'solve' || covers(facts, gives) || !covers(facts, needs)) continue;
        reach(node, room, facts | gives, verb, subject);
      }
      for (const { direction, to, needs } of exits[room]!) {
        const next = covers(facts, needs) ? reach(node, to, facts, direction.charAt(0)) : undefined;
        const canReturn =
          zoneOf[to] === zoneOf[room] ||
          exits[to]!.some((back) => back.to === room && covers(facts, back.needs));
        if (!canReturn) risky.push(next);
      }
    }
    yield (
      1 +
      queue.length -
      nodesBefore +
      holdingCost * (holdings.size - holdingsBefore) +
      ((automatic.length + operatorsIn[room]!.length) >> 3)
    );
    for (const next of risky) {
      if (!next) continue;
      const position = { room: next.room, facts: next.holding.facts, hasGivenUp: Boolean(asked) };
      const { isFound } = yield* findEnding(
        model,
        position,
        (region) => !asked && region.has(zoneOf[room]!),
      );
      if (!isFound) return { room: next.room, way: wayOf(next) };
    }
  }
  return undefined;
}
