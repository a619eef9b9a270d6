import type { Search } from './budget';
import { covers, type Facts } from './facts';
import { findEnding } from './find-ending';
import type { Model } from './model';
import type { Zone } from './zones';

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
export function* cannotStrand(model: Model): Search<boolean> {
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
