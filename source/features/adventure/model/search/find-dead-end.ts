import { shortName } from '@/text-game/model/directions';
import { type Aim, factsAskedBy, type RatedOperator, withMeans } from './aim';
import type { Search } from './budget';
import type { Exit, Zone } from './compile/zones';
import { canApply, covers, type Facts, factsAfter, keyOfFacts, surelyHolds } from './facts';
import { findEnding, type Haven, positionAfter, puzzleAt } from './find-ending';
import type { SearchPosition } from './model';

const surelyEnds = ({ endings }: Aim, room: number, facts: Facts): boolean =>
  endings.some((ending) => surelyHolds(ending, room, facts));

/** For each zone that may be entered, the facts that every player there is sure to hold. */
function* surelyHeld(aim: Aim, possible: Facts): Search<Map<Zone, Facts>> {
  const { zoneOf, start, operators } = aim;
  const lasting = ~operators.reduce((all, { takes }) => all | takes, 0n);
  const held = new Map([[zoneOf[start.room]!, start.facts & lasting]]);
  const changed = new Set(held.keys());
  for (const zone of changed) {
    changed.delete(zone);
    yield 1;
    for (const { to, needs } of zone.out) {
      const brought = held.get(zone)! | needs;
      if (!covers(possible, needs) || surelyEnds(aim, to, brought)) continue;
      const next = zoneOf[to]!;
      const common = (held.get(next) ?? lasting) & brought;
      if (common === held.get(next)) continue;
      held.set(next, common);
      changed.add(next);
    }
  }
  return held;
}

function hasWayBack({ zoneOf }: Aim, { from, to }: Exit, facts: Facts): boolean {
  const [before, after] = [zoneOf[from]!, zoneOf[to]!];
  return (
    before === after ||
    after.out.some((back) => zoneOf[back.to] === before && covers(facts, back.needs))
  );
}

/** Whether the game is over as soon as an operator has been applied, wherever that is done. */
function isFatal(aim: Aim, operator: RatedOperator): boolean {
  const facts = factsAfter(operator, operator.needs);
  const room = operator.to ?? operator.room;
  return room === undefined
    ? [...new Set(aim.zoneOf)].every(({ rooms }) => surelyEnds(aim, rooms[0]!, facts))
    : surelyEnds(aim, room, facts);
}

/**
 * A quick proof that a world whose operators are all safe or fatal has no dead end: even a player
 * who holds only what is sure to be held can undo every step, or go on to win. False proves nothing.
 */
function* cannotStrand(whole: Aim): Search<boolean> {
  const aim = { ...whole, operators: whole.operators.filter(({ isSafe }) => isSafe) };
  const possible = aim.operators.reduce((all, { gives }) => all | gives, aim.start.facts);
  const held = yield* surelyHeld(aim, possible);
  for (const [zone, sure] of held) {
    for (const exit of zone.out) {
      const [room, facts] = [exit.to, sure | exit.needs];
      if (!covers(possible, exit.needs) || hasWayBack(aim, exit, facts)) continue;
      if (surelyEnds(aim, room, facts)) continue;
      const isHaven: Haven = (region) => region.has(zone);
      const { isFound } = yield* findEnding(aim, { room, facts, hasEntered: true }, { isHaven });
      if (!isFound) return false;
    }
  }
  for (const { verb, room, gives, isUseful } of aim.operators) {
    const zone = verb === 'solve' && isUseful ? aim.zoneOf[room!] : undefined;
    if (!zone || zone.isLoop || !held.has(zone)) continue;
    const failed = { room: room!, facts: held.get(zone)!, hasEntered: false };
    const isHaven: Haven = (_, facts) => covers(facts, gives);
    if (!(yield* findEnding(aim, failed, { isHaven })).isFound) return false;
  }
  return true;
}

export type DeadEnd = { readonly room: number; readonly way: readonly string[] };

type Node = SearchPosition & {
  /** The puzzle that is being asked. */
  readonly asked: RatedOperator | undefined;
  /** How the player came here. */
  readonly command: string;
  readonly before: Node | undefined;
};

/** Where one command leads. Only a step that may not be undone can lead to a dead end. */
type Successor = {
  readonly command: string;
  readonly position: SearchPosition;
  readonly isRisky: boolean;
};

/** Answering a puzzle is one step, and so is failing it. */
function successorsOf(aim: Aim, node: Node, operators: readonly RatedOperator[]): Successor[] {
  const { room, facts, asked } = node;
  const applying = (operator: RatedOperator): Successor => ({
    command: operator.command ?? `solve ${operator.subject}`,
    position: positionAfter(aim, { operator, room }, facts),
    isRisky: !operator.isSafe,
  });
  if (asked) {
    const position = { room, facts, hasEntered: false };
    return [applying(asked), { command: `fail ${asked.subject}`, position, isRisky: true }];
  }
  const walks = aim.exits[room]!.filter(({ needs }) => covers(facts, needs)).map((exit) => ({
    command: shortName[exit.direction],
    position: positionAfter(aim, { exit }, facts),
    isRisky: !hasWayBack(aim, exit, facts),
  }));
  return [...operators.filter((one) => canApply(one, room, facts)).map(applying), ...walks];
}

/**
 * What a player may type on the shortest way to a dead end. A safe operator brings none nearer,
 * unless it opens the way to a risky step or keeps the game from ending.
 */
function* temptations(aim: Aim, risky: readonly RatedOperator[]): Search<RatedOperator[]> {
  const safe = aim.operators.filter(({ isSafe }) => isSafe);
  const asked = [...risky.map(factsAskedBy), ...aim.endings.map(({ against }) => against)];
  const needed = yield* withMeans(
    safe,
    asked.reduce((all, facts) => all | facts, aim.keys),
  );
  const means = safe.filter(({ gives }) => (gives & needed) !== 0n);
  return [...means, ...risky].filter(({ command }) => command !== undefined);
}

/** A new set of facts takes the memory of about this many states. */
const holdingCost = 20;

function wayOf(last: Node): string[] {
  const way: string[] = [];
  for (let node = last; node.before; node = node.before) way.push(node.command);
  return way.reverse();
}

/** The shortest way from the start of a world that can be won to where it no longer can. */
export function* findDeadEnd(whole: Aim): Search<DeadEnd | undefined> {
  // Nearly any world could be spoilt by leaving things behind for no reason.
  const operators = whole.operators.filter(({ verb, isUseful }) => verb !== 'drop' || isUseful);
  const aim = { ...whole, operators };
  const risky = operators.filter((one) => !one.isSafe && !isFatal(aim, one));
  if (risky.length === 0 && (yield* cannotStrand(aim))) return undefined;

  const typedIn = aim.exits.map((): RatedOperator[] => []);
  const typedAnywhere: RatedOperator[] = [];
  for (const operator of yield* temptations(aim, risky))
    (operator.room === undefined ? typedAnywhere : typedIn[operator.room]!).push(operator);
  const puzzleRooms = new Set(operators.map(({ verb, room }) => (verb === 'solve' ? room : -1)));
  /** For each set of facts, one copy of it and the places already reached with it. */
  const holdings = new Map<string, { facts: Facts; reached: Set<number> }>();
  const queue: Node[] = [];

  /** Returns the node, unless it is an ending or has been reached before. */
  function reach(position: SearchPosition, command: string, before?: Node): Node | undefined {
    const { room, hasEntered } = position;
    if (surelyEnds(aim, room, position.facts)) return undefined;
    const key = keyOfFacts(position.facts);
    if (!holdings.has(key)) holdings.set(key, { facts: position.facts, reached: new Set() });
    const { facts, reached } = holdings.get(key)!;
    const asked = puzzleRooms.has(room) ? puzzleAt(aim, position) : undefined;
    const place = 2 * room + (asked ? 1 : 0);
    if (reached.has(place)) return undefined;
    reached.add(place);
    queue.push({ room, facts, hasEntered, asked, command, before });
    return queue.at(-1);
  }

  reach(aim.start, '');
  for (const node of queue) {
    const [nodesBefore, holdingsBefore] = [queue.length, holdings.size];
    const typed = [...typedIn[node.room]!, ...typedAnywhere];
    const doubtful = successorsOf(aim, node, typed).flatMap(({ position, command, isRisky }) => {
      const next = reach(position, command, node);
      return next && isRisky ? [next] : [];
    });
    const added = queue.length - nodesBefore + holdingCost * (holdings.size - holdingsBefore);
    yield 1 + added + ((aim.reveals.length + aim.endings.length + typed.length) >> 3);
    // The game could be won before the step, so it is enough to get back to that.
    const isHaven: Haven = (region, facts) =>
      !node.asked && region.has(aim.zoneOf[node.room]!) && covers(facts, node.facts & aim.wanted);
    for (const next of doubtful) {
      const { isFound } = yield* findEnding(aim, next, { isHaven });
      if (!isFound) return { room: next.room, way: wayOf(next) };
    }
  }
  return undefined;
}
