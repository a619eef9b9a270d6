import { groupBy } from '@/core/group-by';
import { directions } from '@/text-game/model/directions';
import type { Condition, Phrase, Rule, StoryEffect, Thing } from '../../story/story';
import type { Search } from '../budget';
import { covers, type Facts, type Guard, negationsOf, type Operator } from '../facts';
import type { Situation } from '../situation';
import type { FactTable, TrackedFact } from './fact-table';
import { indexRules } from './rule-index';
import type { Zone } from './zones';

/** Operators and their rivals together. Rules of one phrase make the square of their number. */
export const mostOperators = 200_000;

type Change = readonly [fact: TrackedFact, isTrue: boolean];

/** What an operator gives can be put in bits only once all the facts are tracked. */
type Draft = Guard &
  Pick<Operator, 'verb' | 'subject'> &
  Partial<Pick<Operator, 'command' | 'unless' | 'to'>> & { readonly changes: readonly Change[] };

/** One way in which the things of a phrase can be at hand. */
type Presence = { readonly room: number | undefined; readonly needs: Facts };

/** Each way in which two things can be at hand in the same room. */
function together(firsts: readonly Presence[], seconds: readonly Presence[]): Presence[] {
  const byRoom = groupBy(seconds, ({ room }) => room);
  return firsts.flatMap(({ room, needs }) => {
    const fitting =
      room === undefined ? seconds : [undefined, room].flatMap((key) => byRoom.get(key) ?? []);
    return fitting.map((second) => ({ room: room ?? second.room, needs: needs | second.needs }));
  });
}

/** Whether one way to ask for a rule is open whenever another is, in a room that suits both. */
const standsInFor = (way: Draft, other: Draft): boolean =>
  way.unless?.length === 0 &&
  covers(other.needs, way.needs) &&
  [...way.outside].every((room) => other.outside.has(room));

/** A rule often has many phrases, and what stands in the way of a spare one is no obstacle. */
function withoutSpares(ways: readonly Draft[]): Draft[] {
  const byRoom = groupBy(ways, ({ room }) => room);
  const spare = new Set<Draft>();
  // From the last, so that of two ways that are as good the author's first is kept.
  for (const way of ways.toReversed()) {
    const others = [undefined, way.room].flatMap((room) => byRoom.get(room) ?? []);
    if (others.some((other) => other !== way && !spare.has(other) && standsInFor(other, way)))
      spare.add(way);
  }
  return ways.filter((way) => !spare.has(way));
}

/** Of two changes to one fact, the later counts. */
function operatorOf(draft: Draft, table: FactTable): Operator {
  const { verb, subject, command, room, outside, needs, against, unless = [], to } = draft;
  const gives = draft.changes.reduce((all, [fact, isTrue]) => {
    const bit = table.bitOf(fact) << (isTrue ? 0n : 1n);
    return (all & ~negationsOf(bit)) | bit;
  }, 0n);
  const takes = negationsOf(gives);
  return { verb, subject, command, room, outside, needs, against, unless, gives, takes, to };
}

/**
 * The endings, and all that can be done to a fact that they or the locks depend on, directly or
 * through other operators. Undefined if that is more than the search can hold.
 */
export function* operatorsOf(
  { rooms, story, lying, puzzles }: Situation,
  table: FactTable,
  zones: ReadonlySet<Zone>,
  droppable: ReadonlySet<string>,
): Search<Operator[] | undefined> {
  const rules = indexRules(story.rules);
  const hidden = new Map(story.hidden.map(({ item, condition }) => [item, condition]));
  const drafts: Draft[] = [];
  let size = 0;

  function add(draft: Draft): void {
    drafts.push(draft);
    size += 1 + (draft.outside.size >> 3);
  }

  const sites = new Map<string, number[]>();
  /** Where an item may lie. Of a zone's rooms that no rule for it names, one stands for all. */
  function sitesOf(item: string): number[] {
    if (sites.has(item)) return sites.get(item)!;
    const found = new Set(lying.has(item) ? [lying.get(item)!] : []);
    if (droppable.has(item)) {
      const named = rules.roomsNamedWith(item);
      // It may have to lie beside another thing, wherever that one is or has to be.
      for (const thing of rules.pairedWith(item)) {
        if (lying.has(thing)) named.add(lying.get(thing)!);
        for (const room of rules.roomsNamedWith(thing)) named.add(room);
      }
      for (const zone of zones) {
        const plain = zone.rooms.filter((room) => !named.has(room));
        if (!plain.some((room) => found.has(room))) found.add(plain[0] ?? zone.rooms[0]!);
      }
      for (const room of named) found.add(room);
    }
    sites.set(item, [...found]);
    return [...found];
  }

  const lyingAbout = (subject: string): Presence[] =>
    sitesOf(subject).map((room) => {
      const canMove = droppable.has(subject) || rules.isRemoved(subject);
      const near = canMove ? table.track({ kind: 'near', subject, room }) : 0n;
      const shown = hidden.has(subject) ? table.track({ kind: 'shown', subject }) : 0n;
      return { room, needs: near | shown };
    });

  /** An item comes into the player's hands, or leaves them, perhaps for the room `keptIn`. */
  const moving = (subject: string, isHeld: boolean, keptIn?: number): Change[] => [
    [{ kind: 'has', subject }, isHeld],
    ...sitesOf(subject)
      .filter((room) => room !== keptIn)
      .map((room): Change => [{ kind: 'near', subject, room }, isHeld]),
  ];

  function changesBy({ kind, subject }: StoryEffect): Change[] {
    switch (kind) {
      case 'set':
      case 'clear':
        return [[{ kind: 'flag', subject }, kind === 'set']];
      case 'use':
        return [[{ kind: 'used', subject }, true]];
      case 'gain':
        return [...moving(subject, true), [{ kind: 'shown', subject }, true]];
      case 'remove':
        return moving(subject, false);
      case 'go':
        return [];
    }
  }

  function presencesOf({ name, isItem, rooms: scenes }: Thing, condition: Condition): Presence[] {
    const asScenery = scenes.map((room) => ({ room, needs: 0n }));
    if (!isItem) return asScenery;
    const carried = { room: undefined, needs: table.track({ kind: 'has', subject: name }) };
    const isCarried = condition.some(
      ({ kind, subject, isNegated }) => kind === 'has' && subject === name && !isNegated,
    );
    return isCarried ? [carried] : [carried, ...lyingAbout(name), ...asScenery];
  }

  /** Leaves out the rivals that cannot hold when `test` does. */
  function rivalsOf(command: string, test: Guard, rule?: Rule): Guard[] {
    const rivals = size > mostOperators ? [] : rules.rivalsOf(command, test.room, rule);
    size += rivals.length;
    return rivals
      .map(({ condition }) => table.compile(condition))
      .filter(({ against }) => (against & test.needs) === 0n);
  }

  function waysToAsk(rule: Rule, { command, things }: Phrase): Draft[] {
    const { condition, effects } = rule;
    const changes = effects.flatMap(changesBy);
    const to = effects.findLast((effect) => effect.kind === 'go')?.subject;
    // A real exit wins over a rule for its direction.
    const direction = directions.find((way) => way === command);
    const walked = direction
      ? [...rooms.keys()].filter((room) => rooms[room]!.exits[direction] !== undefined)
      : [];
    const presences = things.reduce<Presence[]>(
      (ways, thing) => together(ways, presencesOf(thing, condition)),
      [{ room: table.compile(condition).room, needs: 0n }],
    );
    return presences.map(({ room, needs }) => {
      const test = table.compile(condition, room, needs);
      const unless = rivalsOf(command, test, rule);
      const outside = new Set([...test.outside, ...walked]);
      return {
        verb: 'rule',
        subject: things[0]?.name,
        command,
        ...test,
        outside,
        unless,
        changes,
        to,
      };
    });
  }

  function addHandling(subject: string, has: Facts): void {
    const handle = (
      verb: 'pickup' | 'drop',
      { room, needs }: Presence,
      changes: Change[],
    ): void => {
      const command = `${verb} ${subject}`;
      const test = table.compile([], room, needs);
      add({ verb, subject, command, ...test, unless: rivalsOf(command, test), changes });
    };
    const pickedUp = moving(subject, true);
    for (const presence of lyingAbout(subject)) {
      if (table.isOverfull || size > mostOperators) return;
      handle('pickup', presence, pickedUp);
      if (!droppable.has(subject)) continue;
      const changes = moving(subject, false, presence.room);
      handle('drop', { room: presence.room, needs: has }, changes);
      size += changes.length;
    }
  }

  const added = new Set<Rule>();
  function* addRules(some: readonly Rule[]): Search<void> {
    for (const rule of some) {
      if (added.has(rule) || size > mostOperators) continue;
      added.add(rule);
      withoutSpares(rule.phrases.flatMap((phrase) => waysToAsk(rule, phrase))).forEach(add);
      yield 0;
    }
  }

  story.endings.forEach(({ condition }, index) =>
    add({ verb: 'end', subject: String(index), ...table.compile(condition), changes: [] }),
  );
  yield* addRules(rules.thatMove);
  // The table grows as it is walked, since a fact that matters may depend on others.
  for (const fact of table.tracked) {
    const { kind, subject } = fact;
    const changes: Change[] = [[fact, true]];
    if (kind === 'has') addHandling(subject, table.bitOf(fact));
    if (kind === 'shown')
      add({ verb: 'reveal', subject, ...table.compile(hidden.get(subject)!), changes });
    if (kind === 'solved' && puzzles.has(subject))
      add({ verb: 'solve', subject, ...table.compile([], puzzles.get(subject)), changes });
    yield* addRules(rules.thatChange(fact));
    if (table.isOverfull || size > mostOperators) return undefined;
    yield 0;
  }

  const operators: Operator[] = [];
  for (const draft of drafts) {
    operators.push(operatorOf(draft, table));
    yield 0;
  }
  return size > mostOperators ? undefined : operators;
}
