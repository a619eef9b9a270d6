// Searches for a dead end: a state in which the game goes on, but can no longer be won. It walks
// through the states nearest first, and runs `findEnding` after each step that may be irreversible.
// See `facts.ts` for operators, `compile/map.ts` for zones and `budget.ts` for what is yielded.
import { groupBy } from '@/core/group-by';
import { shortName } from '@/text-game/model/directions';
import { costOfTests, type Search } from './budget';
import { type Exit, isOpen, type Zone } from './compile/map';
import {
  canApply,
  type Facts,
  factsAfter,
  hasAll,
  keyOfFacts,
  surelyHolds,
  unionOf,
} from './facts';
import { type ExtraGoal, findEnding, positionAfter, puzzleAt } from './find-ending';
import type { SearchPosition } from './model';
import { prerequisitesOf, type RatedOperator, type Task, withPrerequisites } from './task';

const surelyEnds = ({ endings }: Task, room: number, facts: Facts): boolean =>
  endings.some((ending) => surelyHolds(ending, room, facts));

/**
 * For each zone that can be entered, the facts that every player there must have, such as the key
 * to the only door. It is a data-flow analysis: a zone keeps what all the ways into it guarantee.
 */
function* guaranteedFacts(task: Task, possible: Facts): Search<Map<Zone, Facts>> {
  const { zoneOf, start, operators } = task;
  const permanent = ~unionOf(operators.map(({ takes }) => takes));
  const guaranteed = new Map([[zoneOf[start.room]!, start.facts & permanent]]);
  const changed = new Set(guaranteed.keys());
  for (const zone of changed) {
    changed.delete(zone);
    yield 1;
    for (const exit of zone.exitsOut) {
      const brought = guaranteed.get(zone)! | exit.needs;
      if (!isOpen(exit, possible) || surelyEnds(task, exit.to, brought)) continue;
      const next = zoneOf[exit.to]!;
      const common = (guaranteed.get(next) ?? permanent) & brought;
      if (common === guaranteed.get(next)) continue;
      guaranteed.set(next, common);
      changed.add(next);
    }
  }
  return guaranteed;
}

function hasWayBack({ zoneOf }: Task, { from, to }: Exit, facts: Facts): boolean {
  const [before, after] = [zoneOf[from]!, zoneOf[to]!];
  return (
    before === after ||
    after.exitsOut.some((back) => zoneOf[back.to] === before && isOpen(back, facts))
  );
}

/** Whether an operator always ends the game, in which case it cannot lead to a dead end. */
function endsGame(task: Task, operator: RatedOperator): boolean {
  const facts = factsAfter(operator, operator.needs);
  const room = operator.to ?? operator.room;
  return room === undefined
    ? [...new Set(task.zoneOf)].every(({ rooms }) => surelyEnds(task, rooms[0]!, facts))
    : surelyEnds(task, room, facts);
}

/**
 * A quick proof for a world with no risky operators, which avoids visiting every state. It shows
 * that even a player who has only the guaranteed facts can recover from taking any exit, and from
 * failing any puzzle. If it returns false, there may or may not be a dead end.
 */
function* hasNoDeadEnd(whole: Task): Search<boolean> {
  const task = { ...whole, operators: whole.operators.filter(({ isSafe }) => isSafe) };
  const possible = task.start.facts | unionOf(task.operators.map(({ gives }) => gives));
  const guaranteed = yield* guaranteedFacts(task, possible);
  for (const [zone, zoneFacts] of guaranteed) {
    for (const exit of zone.exitsOut) {
      const [room, facts] = [exit.to, zoneFacts | exit.needs];
      if (!isOpen(exit, possible) || hasWayBack(task, exit, facts)) continue;
      if (surelyEnds(task, room, facts)) continue;
      const isExtraGoal: ExtraGoal = (region) => region.has(zone);
      const entered = { room, facts, hasEntered: true };
      if (!(yield* findEnding(task, entered, { isExtraGoal })).isFound) return false;
    }
  }
  for (const { verb, room, gives, isUseful } of task.operators) {
    const zone = verb === 'solve' && isUseful ? task.zoneOf[room!] : undefined;
    if (!zone || zone.isLoop || !guaranteed.has(zone)) continue;
    const failed = { room: room!, facts: guaranteed.get(zone)!, hasEntered: false };
    const isExtraGoal: ExtraGoal = (_, facts) => hasAll(facts, gives);
    if (!(yield* findEnding(task, failed, { isExtraGoal })).isFound) return false;
  }
  return true;
}

type Node = SearchPosition & {
  /** The puzzle that is being asked. */
  readonly puzzle: RatedOperator | undefined;
  /** The command that led here from `before`. */
  readonly command: string;
  readonly before: Node | undefined;
};

/** Where one command leads. Only a risky step can lead to a dead end. */
type Successor = {
  readonly command: string;
  readonly position: SearchPosition;
  readonly isRisky: boolean;
};

/** Answering a puzzle counts as one step, and so does running out of attempts. */
function successorsOf(task: Task, node: Node, operators: readonly RatedOperator[]): Successor[] {
  const { room, facts, puzzle } = node;
  const apply = (operator: RatedOperator): Successor => ({
    command: operator.command ?? `solve ${operator.subject}`,
    position: positionAfter(task, { operator, room }, facts),
    isRisky: !operator.isSafe,
  });
  if (puzzle) {
    const position = { room, facts, hasEntered: false };
    return [apply(puzzle), { command: `fail ${puzzle.subject}`, position, isRisky: true }];
  }
  const walks = task.exits[room]!.filter((exit) => isOpen(exit, facts)).map((exit) => ({
    command: shortName[exit.direction],
    position: positionAfter(task, { exit, room }, facts),
    isRisky: !hasWayBack(task, exit, facts),
  }));
  return [...operators.filter((one) => canApply(one, room, facts)).map(apply), ...walks];
}

/**
 * The commands that can be on the shortest way to a dead end. A safe operator is among them only if
 * it opens an exit, allows a risky operator, or keeps the game from ending.
 */
function* candidateOperators(task: Task, risky: readonly RatedOperator[]): Search<RatedOperator[]> {
  const safe = task.operators.filter(({ isSafe }) => isSafe);
  const facts = [...risky.map(prerequisitesOf), ...task.endings.map(({ against }) => against)];
  const needed = yield* withPrerequisites(safe, task.exitFacts | unionOf(facts));
  const enabling = safe.filter(({ gives }) => (gives & needed) !== 0n);
  return [...enabling, ...risky].filter(({ command }) => command !== undefined);
}

/** Storing a new set of facts takes about as much memory as this many states. */
const factSetCost = 20;

function commandsTo(last: Node): string[] {
  const commands: string[] = [];
  for (let node = last; node.before; node = node.before) commands.push(node.command);
  return commands.reverse();
}

/**
 * The shortest way to a dead end, in a task that can be won from its start. Almost any world can be
 * spoilt by leaving a key behind, so on the way there the player drops only `droppable` items, and
 * only if that could help to win. To recover, the player may use every drop in the task.
 */
export function* findDeadEnd(
  task: Task,
  droppable = task.droppable,
): Search<{ room: number; way: string[] } | undefined> {
  const operators = task.operators.filter(
    ({ verb, subject, isUseful }) => verb !== 'drop' || (isUseful && droppable.has(subject!)),
  );
  const risky = operators.filter((operator) => !operator.isSafe && !endsGame(task, operator));
  if (risky.length === 0 && (yield* hasNoDeadEnd({ ...task, operators }))) return undefined;

  const candidates = yield* candidateOperators({ ...task, operators }, risky);
  const byRoom = groupBy(candidates, ({ room }) => room);
  const puzzleRooms = new Set(operators.map(({ verb, room }) => (verb === 'solve' ? room : -1)));
  /** Holds one shared copy of each set of facts, and the places that were reached with it. */
  const visited = new Map<string, { facts: Facts; places: Set<number> }>();
  const queue: Node[] = [];

  /** Adds a node to the queue and returns it, unless it ends the game or was reached before. */
  function enqueue(position: SearchPosition, command: string, before?: Node): Node | undefined {
    const { room, hasEntered } = position;
    if (surelyEnds(task, room, position.facts)) return undefined;
    const key = keyOfFacts(position.facts);
    if (!visited.has(key)) visited.set(key, { facts: position.facts, places: new Set() });
    const { facts, places } = visited.get(key)!;
    const puzzle = puzzleRooms.has(room) ? puzzleAt(task, position) : undefined;
    // A room counts as a second place while its puzzle is being asked.
    const place = 2 * room + (puzzle ? 1 : 0);
    if (places.has(place)) return undefined;
    places.add(place);
    queue.push({ room, facts, hasEntered, puzzle, command, before });
    return queue.at(-1);
  }

  enqueue(task.start, '');
  for (const node of queue) {
    const [nodesBefore, setsBefore] = [queue.length, visited.size];
    const usable = [...(byRoom.get(node.room) ?? []), ...(byRoom.get(undefined) ?? [])];
    const toCheck = successorsOf(task, node, usable).flatMap(({ position, command, isRisky }) => {
      const next = enqueue(position, command, node);
      return next && isRisky ? [next] : [];
    });
    const added = queue.length - nodesBefore + factSetCost * (visited.size - setsBefore);
    yield 1 + added + costOfTests(task.reveals.length + task.endings.length + usable.length);
    // The game could be won before the step, so it is enough to get back to that state.
    const isExtraGoal: ExtraGoal = (region, facts) =>
      !node.puzzle &&
      region.has(task.zoneOf[node.room]!) &&
      hasAll(facts, node.facts & task.wanted);
    for (const next of toCheck) {
      const { isFound } = yield* findEnding(task, next, { isExtraGoal });
      if (!isFound) return { room: next.room, way: commandsTo(next) };
    }
  }
  return undefined;
}
