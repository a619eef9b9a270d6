import type { Search } from './budget';
import { covers, ended, type Facts, type Model, type Operator, type Zone } from './model';

export type SearchPosition = {
  readonly room: number;
  readonly facts: Facts;
  /** The player is out of attempts here, and must come in again to answer. */
  readonly hasGivenUp?: boolean;
};

/** Operators in rounds, the latest first. Those of one round can be applied in any order. */
export type Trail = { readonly operators: readonly Operator[]; readonly before: Trail | undefined };

type Node = SearchPosition & { readonly trail: Trail | undefined };

/** Where the search got: to its goal, or else to the last place in which it was stuck. */
export type Outcome = Node & { readonly isFound: boolean };

/** The zones that a player can walk to from `zone`, and back again. */
export function regionOf({ zoneOf }: Model, zone: Zone, facts: Facts): Set<Zone> {
  const onward = new Set([zone]);
  for (const { out } of onward) {
    for (const { to, needs } of out) {
      if (zoneOf[to]!.block === zone.block && covers(facts, needs)) onward.add(zoneOf[to]!);
    }
  }
  const region = new Set([zone]);
  for (const { into } of region) {
    for (const { from, needs } of into) {
      if (onward.has(zoneOf[from]!) && covers(facts, needs)) region.add(zoneOf[from]!);
    }
  }
  return region;
}

type Goal = (region: ReadonlySet<Zone>, facts: Facts) => boolean;

/**
 * Looks for an ending, or for `isGoal`. Whatever can be gained with a way back is simply taken, so
 * the search branches only at exits that have none.
 */
export function* findEnding(
  model: Model,
  start: SearchPosition,
  isGoal: Goal = () => false,
): Search<Outcome> {
  const { zoneOf } = model;
  const seen = new Map<Zone, Set<string>>();
  const waiting: Node[] = [{ ...start, trail: undefined }];
  let stuck = waiting[0]!;
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    const zone = zoneOf[node.room]!;
    let { facts, trail } = node;
    let undone = model.operators;
    let region: Set<Zone>;
    for (;;) {
      region = regionOf(model, zone, facts);
      yield region.size + (undone.length >> 3);
      if (covers(facts, ended) || isGoal(region, facts))
        return { ...node, facts, trail, isFound: true };
      const canAnswer =
        !node.hasGivenUp ||
        zone.isLoop ||
        region.size > 1 ||
        zone.out.some(({ to, needs }) => zoneOf[to] === zone && covers(facts, needs));
      undone = undone.filter(({ gives }) => !covers(facts, gives));
      const operators = undone.filter(
        ({ verb, room, needs }) =>
          (room === undefined || region.has(zoneOf[room]!)) &&
          covers(facts, needs) &&
          (canAnswer || verb !== 'solve'),
      );
      if (operators.length === 0) break;
      facts = operators.reduce((all, { gives }) => all | gives, facts);
      trail = { operators, before: trail };
    }

    stuck = { room: node.room, facts, trail };
    // As text, because a Set hashes only the lowest 64 bits of a bigint.
    const key = facts.toString(32);
    for (const { to, needs } of [...region].flatMap(({ out }) => out)) {
      const next = zoneOf[to]!;
      if (region.has(next) || !covers(facts, needs) || seen.get(next)?.has(key)) continue;
      seen.set(next, (seen.get(next) ?? new Set<string>()).add(key));
      waiting.push({ room: to, facts, trail });
    }
  }
  return { ...stuck, isFound: false };
}

export const fromStart = (model: Model): Search<Outcome> =>
  findEnding(model, { room: model.start, facts: model.carried });
