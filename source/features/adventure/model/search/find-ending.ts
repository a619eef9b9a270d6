import { type Aim, fateAt, type RatedOperator } from './aim';
import type { Search } from './budget';
import type { Exit, Zone } from './compile/zones';
import { canApply, covers, type Facts, factsAfter, keyOfFacts, surelyFails } from './facts';
import { type SearchPosition, settled } from './model';

/** The zones that a player can walk to from some zone, and back again, without meeting a hazard. */
export type Region = ReadonlySet<Zone>;

export function regionOf({ zoneOf, hazards }: Aim, zone: Zone, facts: Facts): Region {
  const threats = [...hazards].filter(({ against }) => (facts & against) === 0n);
  const onward = new Set([zone]);
  for (const { out } of onward) {
    for (const { to, needs } of out) {
      if (zoneOf[to]!.block !== zone.block || !covers(facts, needs)) continue;
      if (threats.every((hazard) => surelyFails(hazard, to, facts))) onward.add(zoneOf[to]!);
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

const canEnterAgain = (zone: Zone, region: Region, facts: Facts): boolean =>
  zone.isLoop ||
  region.size > 1 ||
  zone.out.some(({ from, to, needs }) => to === from && covers(facts, needs));

/** Where in a region an operator can be applied: one room for each zone that has any. */
function roomsFor(
  { zoneOf }: Aim,
  operator: RatedOperator,
  region: Region,
  facts: Facts,
): number[] {
  const { room, verb, needs } = operator;
  if ((room !== undefined && !region.has(zoneOf[room]!)) || !covers(facts, needs)) return [];
  const fits = (other: number): boolean => canApply(operator, other, facts);
  if (room === undefined) return [...region].flatMap(({ rooms }) => rooms.find(fits) ?? []);
  const isOpen = verb !== 'solve' || canEnterAgain(zoneOf[room]!, region, facts);
  return isOpen && fits(room) ? [room] : [];
}

/** Whether there is still something to be had from an operator. */
export const isWorthApplying = ({ wanted }: Aim, operator: RatedOperator, facts: Facts): boolean =>
  operator.verb === 'end' || operator.to !== undefined || !covers(facts, operator.gives & wanted);

/** The puzzle that is being asked, if anything depends on it. */
export function puzzleAt(aim: Aim, position: SearchPosition): RatedOperator | undefined {
  if (!position.hasEntered) return undefined;
  return aim.operators.find(
    ({ verb, room, gives }) =>
      verb === 'solve' && room === position.room && !covers(position.facts, gives),
  );
}

/** A step that may not be undone. `isAtOnce` is for an answer given on entering, before all else. */
export type RiskyChoice =
  | { readonly exit: Exit }
  | { readonly operator: RatedOperator; readonly room: number; readonly isAtOnce?: boolean };

export function positionAfter(aim: Aim, choice: RiskyChoice, facts: Facts): SearchPosition {
  if ('exit' in choice) {
    const room = choice.exit.to;
    return { room, facts: settled(aim, room, facts), hasEntered: true };
  }
  const { operator } = choice;
  const room = operator.to ?? choice.room;
  const hasEntered = operator.to !== undefined;
  return { room, facts: settled(aim, room, factsAfter(operator, facts)), hasEntered };
}

/** A goal beside the endings. */
export type Haven = (region: Region, facts: Facts) => boolean;

type Gathered = {
  readonly region: Region;
  readonly facts: Facts;
  readonly applied: readonly RatedOperator[];
  readonly isFound: boolean;
};

/** Applies, round by round, every safe operator that the player can walk to and come back from. */
function* gather(aim: Aim, zone: Zone, facts: Facts, isHaven?: Haven): Search<Gathered> {
  const left = new Set(aim.operators.filter(({ isSafe, isUseful }) => isSafe && isUseful));
  const applied: RatedOperator[] = [];
  for (;;) {
    const region = regionOf(aim, zone, facts);
    yield region.size + ((left.size + aim.hazards.size) >> 3);
    if (isHaven?.(region, facts)) return { region, facts, applied, isFound: true };
    const isHandy = (one: RatedOperator): boolean => roomsFor(aim, one, region, facts).length > 0;
    const round = [...left].filter(isHandy);
    if (round.length === 0) return { region, facts, applied, isFound: false };
    for (const operator of round) {
      left.delete(operator);
      // An earlier one of the round may have done its work, or spent what it needs.
      if (!isWorthApplying(aim, operator, facts) || !isHandy(operator)) continue;
      applied.push(operator);
      if (operator.verb === 'end') return { region, facts, applied, isFound: true };
      facts = factsAfter(operator, facts);
    }
  }
}

function choicesIn(aim: Aim, { region, facts }: Gathered): RiskyChoice[] {
  const exits = [...region]
    .flatMap(({ out }) => out)
    .filter(({ to, needs }) => !region.has(aim.zoneOf[to]!) && covers(facts, needs));
  const risky = aim.operators.filter(
    (operator) => operator.isUseful && !operator.isSafe && isWorthApplying(aim, operator, facts),
  );
  return [
    ...exits.map((exit) => ({ exit })),
    ...risky.flatMap((operator) =>
      roomsFor(aim, operator, region, facts).map((room) => ({ operator, room })),
    ),
  ];
}

/** The choices made so far, the latest first. */
export type Trail = { readonly choice: RiskyChoice; readonly before: Trail | undefined };

type Node = SearchPosition & { readonly trail: Trail | undefined };

/** Where the search got: to a goal, or else to the last place in which it was stuck. */
export type Outcome = Node & {
  readonly isFound: boolean;
  /** The safe operators that it gathered, in the order in which each first was. */
  readonly applied: ReadonlySet<RatedOperator>;
};

type Options = {
  readonly isHaven?: Haven;
  /** Breadth first, which finds the fewest choices but may take far longer. */
  readonly isShortest?: boolean;
};

/** Returns whether a set of facts is new in a zone, and notes that it is no longer. */
function firstTimes(wanted: Facts): (facts: Facts, zones: Iterable<Zone>) => boolean {
  const seen = new Map<string, Set<Zone>>();
  return (facts, zones) => {
    const key = keyOfFacts(facts & wanted);
    const known = seen.get(key) ?? new Set();
    const { size } = known;
    for (const zone of zones) known.add(zone);
    seen.set(key, known);
    return known.size > size;
  };
}

/**
 * Looks for a goal. Whatever is safe is simply gathered, so the search branches only at exits with
 * no way back, and at operators that take something that is still wanted.
 */
export function* findEnding(
  aim: Aim,
  start: SearchPosition = aim.start,
  { isHaven, isShortest = false }: Options = {},
): Search<Outcome> {
  const isNewRegion = firstTimes(aim.wanted);
  const [isNewOnEntering, isNewOnStaying] = [firstTimes(aim.wanted), firstTimes(aim.wanted)];
  const waiting: Node[] = [{ ...start, trail: undefined }];
  function choose(choice: RiskyChoice, facts: Facts, before: Trail | undefined): void {
    const next = positionAfter(aim, choice, facts);
    const isNew = next.hasEntered ? isNewOnEntering : isNewOnStaying;
    if (isNew(next.facts, [aim.zoneOf[next.room]!]))
      waiting.push({ ...next, trail: { choice, before } });
  }

  const applied = new Set<RatedOperator>();
  let stuck = waiting[0]!;
  for (let first = 0; first < waiting.length;) {
    const node = isShortest ? waiting[first++]! : waiting.pop()!;
    const { room, trail } = node;
    const fate = fateAt(aim, room, node.facts);
    if (fate === 'goal') return { ...node, applied, isFound: true };
    if (fate === 'hazard') continue;

    // A player who does anything else first has given the puzzle up, and may not get back to it.
    const puzzle = puzzleAt(aim, node);
    if (puzzle?.isUseful && !puzzle.isSafe)
      choose({ operator: puzzle, room, isAtOnce: true }, node.facts, trail);
    const answered = puzzle?.isSafe ? factsAfter(puzzle, node.facts) : node.facts;

    const gathered = yield* gather(aim, aim.zoneOf[room]!, answered, isHaven);
    const { region, facts, isFound } = gathered;
    stuck = { room, facts, hasEntered: false, trail };
    for (const operator of gathered.applied) applied.add(operator);
    if (isFound) return { ...stuck, applied, isFound };
    if (!isNewRegion(facts, region)) continue;
    const choices = choicesIn(aim, gathered);
    for (const choice of choices) choose(choice, facts, trail);
    yield choices.length * (1 + ((aim.reveals.length + aim.endings.length) >> 3));
  }
  return { ...stuck, applied, isFound: false };
}
