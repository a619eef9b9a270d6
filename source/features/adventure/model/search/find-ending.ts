// Searches for a way to reach a goal. Trying every order of moves would take far too long, so the
// player first does everything that is safe and within walking distance. The search branches only
// at what is left: exits with no way back, and operators that take away a wanted fact.
import { costOfTests, type Search } from './budget';
import { type Exit, isOpen, type Zone } from './compile/map';
import { canApply, type Facts, factsAfter, hasAll, keyOfFacts, surelyFails } from './facts';
import { type SearchPosition, withReveals } from './model';
import { endingAt, type RatedOperator, type Task } from './task';

/** The zones that a player can now walk to and back from, without reaching an avoided ending. */
type Region = ReadonlySet<Zone>;

export function regionOf({ zoneOf, avoided }: Task, start: Zone, facts: Facts): Region {
  // The avoided endings that the facts do not rule out. Walking into the wrong room triggers one.
  const threats = [...avoided].filter(({ against }) => (facts & against) === 0n);
  const reachable = new Set([start]);
  for (const { exitsOut } of reachable) {
    for (const exit of exitsOut) {
      const zone = zoneOf[exit.to]!;
      if (zone.component !== start.component || !isOpen(exit, facts)) continue;
      if (threats.every((ending) => surelyFails(ending, exit.to, facts))) reachable.add(zone);
    }
  }
  // Follow the exits backwards, to keep only the zones from which the player can return.
  const region = new Set([start]);
  for (const { exitsIn } of region) {
    for (const exit of exitsIn) {
      if (reachable.has(zoneOf[exit.from]!) && isOpen(exit, facts)) region.add(zoneOf[exit.from]!);
    }
  }
  return region;
}

/** A puzzle is asked on entering its room, so the player must be able to come in again. */
const canEnterAgain = (zone: Zone, region: Region, facts: Facts): boolean =>
  zone.isLoop ||
  region.size > 1 ||
  zone.exitsOut.some((exit) => exit.to === exit.from && isOpen(exit, facts));

/** The rooms of a region in which an operator can be applied, with at most one for each zone. */
function roomsFor(task: Task, operator: RatedOperator, region: Region, facts: Facts): number[] {
  const { room, verb, needs } = operator;
  if ((room !== undefined && !region.has(task.zoneOf[room]!)) || !hasAll(facts, needs)) return [];
  const fits = (other: number): boolean => canApply(operator, other, facts);
  if (room === undefined) return [...region].flatMap(({ rooms }) => rooms.find(fits) ?? []);
  if (verb === 'solve' && !canEnterAgain(task.zoneOf[room]!, region, facts)) return [];
  return fits(room) ? [room] : [];
}

/** Whether an operator would end the game, move the player, or give a wanted fact that is new. */
export const isWorthApplying = (task: Task, operator: RatedOperator, facts: Facts): boolean =>
  operator.verb === 'end' ||
  operator.to !== undefined ||
  !hasAll(facts, operator.gives & task.wanted);

/** The operator that solves the puzzle that is being asked, if any condition depends on it. */
export function puzzleAt(task: Task, position: SearchPosition): RatedOperator | undefined {
  if (!position.hasEntered) return undefined;
  return task.operators.find(
    ({ verb, room, gives }) =>
      verb === 'solve' && room === position.room && !hasAll(position.facts, gives),
  );
}

/** Something to do in a room, which is either to take an exit or to apply an operator. */
export type Choice = {
  readonly room: number;
  readonly exit?: Exit;
  readonly operator?: RatedOperator;
  /** The operator solves the puzzle that is being asked, so it comes before any other step. */
  readonly isAtOnce?: boolean;
};

export function positionAfter(task: Task, choice: Choice, before: Facts): SearchPosition {
  const { exit, operator } = choice;
  const to = (exit ?? operator)?.to;
  const room = to ?? choice.room;
  const facts = withReveals(task, room, operator ? factsAfter(operator, before) : before);
  return { room, facts, hasEntered: to !== undefined };
}

/** Lets a search succeed without an ending, such as on returning to a state known to be winnable. */
export type ExtraGoal = (region: Region, facts: Facts) => boolean;

/**
 * Applies every safe operator in the player's region, and adds it to `applied`. That may open more
 * exits and allow more operators, so it repeats until a goal is reached or nothing is left.
 */
function* applySafeOperators(
  task: Task,
  zone: Zone,
  facts: Facts,
  applied: Set<RatedOperator>,
  isExtraGoal?: ExtraGoal,
): Search<{ region: Region; facts: Facts; isFound: boolean }> {
  const remaining = new Set(task.operators.filter(({ isSafe, isUseful }) => isSafe && isUseful));
  for (;;) {
    const region = regionOf(task, zone, facts);
    yield region.size + costOfTests(remaining.size + task.avoided.size);
    if (isExtraGoal?.(region, facts)) return { region, facts, isFound: true };
    const isAvailable = (operator: RatedOperator): boolean =>
      roomsFor(task, operator, region, facts).length > 0;
    const round = [...remaining].filter(isAvailable);
    if (round.length === 0) return { region, facts, isFound: false };
    for (const operator of round) {
      remaining.delete(operator);
      // An earlier operator of this round may have given the same facts, or used up what it needs.
      if (!isWorthApplying(task, operator, facts) || !isAvailable(operator)) continue;
      applied.add(operator);
      if (operator.verb === 'end') return { region, facts, isFound: true };
      facts = factsAfter(operator, facts);
    }
  }
}

/** The steps that the search must branch on, because it may be impossible to undo them. */
function riskyChoicesIn(task: Task, region: Region, facts: Facts): Choice[] {
  const exits = [...region]
    .flatMap(({ exitsOut }) => exitsOut)
    .filter((exit) => !region.has(task.zoneOf[exit.to]!) && isOpen(exit, facts));
  const risky = task.operators.filter(
    (operator) => operator.isUseful && !operator.isSafe && isWorthApplying(task, operator, facts),
  );
  return [
    ...exits.map((exit) => ({ exit, room: exit.from })),
    ...risky.flatMap((operator) =>
      roomsFor(task, operator, region, facts).map((room) => ({ operator, room })),
    ),
  ];
}

/** The risky choices made so far, as a linked list with the latest first. */
type History = { readonly choice: Choice; readonly before: History | undefined };

type Node = SearchPosition & { readonly history: History | undefined };

/** The state in which a goal was reached, or else the last state that the search tried. */
export type Outcome = Node & {
  readonly isFound: boolean;
  /** The safe operators that were applied on any branch, in the order of their first use. */
  readonly applied: ReadonlySet<RatedOperator>;
};

type Options = {
  readonly isExtraGoal?: ExtraGoal;
  /** Search breadth first, which finds the fewest choices but may take far longer. */
  readonly isShortest?: boolean;
};

/** Returns a function that records a visit to some zones with some facts, and says if it is new. */
function visitedSet(wanted: Facts): (facts: Facts, zones: Iterable<Zone>) => boolean {
  const visited = new Map<string, Set<Zone>>();
  return (facts, zones) => {
    const key = keyOfFacts(facts & wanted);
    const known = visited.get(key) ?? new Set();
    const { size } = known;
    for (const zone of zones) known.add(zone);
    visited.set(key, known);
    return known.size > size;
  };
}

export function* findEnding(
  task: Task,
  start: SearchPosition = task.start,
  { isExtraGoal, isShortest = false }: Options = {},
): Search<Outcome> {
  const isNewRegion = visitedSet(task.wanted);
  // A player who has just entered a room can answer its puzzle, so that is a different state.
  const [isNewOnEntering, isNewOnStaying] = [visitedSet(task.wanted), visitedSet(task.wanted)];
  const waiting: Node[] = [{ ...start, history: undefined }];
  // It seldom matters where an item is dropped, so drops in other zones are tried last of all.
  const postponed: Node[] = [];
  function addBranch(choice: Choice, from: Node): void {
    const next = positionAfter(task, choice, from.facts);
    const isNew = next.hasEntered ? isNewOnEntering : isNewOnStaying;
    const zone = task.zoneOf[next.room]!;
    if (!isNew(next.facts, [zone])) return;
    const isDrop = choice.operator?.verb === 'drop';
    const list = isDrop && !isShortest && zone !== task.zoneOf[from.room] ? postponed : waiting;
    list.push({ ...next, history: { choice, before: from.history } });
  }

  const applied = new Set<RatedOperator>();
  let last = waiting[0]!;
  // `waiting` is a queue that starts at `first` if `isShortest` is set, and otherwise a stack.
  for (let first = 0; first < waiting.length + postponed.length;) {
    const node = isShortest ? waiting[first++]! : (waiting.pop() ?? postponed.pop()!);
    const { room, history } = node;
    const ending = endingAt(task, room, node.facts);
    if (ending === 'goal') return { ...node, applied, isFound: true };
    if (ending === 'avoided') continue;

    // A puzzle that is being asked comes first, because the player may be unable to enter again.
    const puzzle = puzzleAt(task, node);
    if (puzzle?.isUseful && !puzzle.isSafe)
      addBranch({ operator: puzzle, room, isAtOnce: true }, node);
    const answered = puzzle?.isSafe ? factsAfter(puzzle, node.facts) : node.facts;

    const zone = task.zoneOf[room]!;
    const safe = yield* applySafeOperators(task, zone, answered, applied, isExtraGoal);
    const { region, facts, isFound } = safe;
    last = { room, facts, hasEntered: false, history };
    if (isFound) return { ...last, applied, isFound };
    if (!isNewRegion(facts, region)) continue;
    const choices = riskyChoicesIn(task, region, facts);
    for (const choice of choices) addBranch(choice, last);
    yield choices.length * (1 + costOfTests(task.reveals.length + task.endings.length));
  }
  return { ...last, applied, isFound: false };
}
