// Compiles what the player and the story can do into operators. It starts from the endings and the
// exits, and works backwards, so a command that cannot affect an ending never becomes an operator.
import { groupBy } from '@/core/group-by';
import { memoize } from '@/core/state/memoize';
import type { Condition, Phrase, Rule, StoryEffect, Thing } from '../../story/story';
import type { Search } from '../budget';
import { type Facts, type Guard, hasAll, maxOperators, negationsOf, type Operator } from '../facts';
import type { Situation } from '../situation';
import type { FactTable, TrackedFact } from './fact-table';
import type { Zone } from './map';
import type { RuleIndex } from './rule-index';

type Change = readonly [fact: TrackedFact, isTrue: boolean];

/** An unfinished operator. Its changes can become bits only after all the facts are tracked. */
type Draft = Guard &
  Pick<Operator, 'verb' | 'subject'> &
  Partial<Pick<Operator, 'command' | 'unless' | 'to'>> & { readonly changes: readonly Change[] };

/** One way for a thing to be at hand: it is carried, it lies in a room, or it is scenery there. */
type Presence = { readonly room: number | undefined; readonly needs: Facts };

/** Each way in which two things can be at hand in the same room. */
function together(firsts: readonly Presence[], seconds: readonly Presence[]): Presence[] {
  const byRoom = groupBy(seconds, ({ room }) => room);
  return firsts.flatMap(({ room, needs }) => {
    const matching =
      room === undefined ? seconds : [undefined, room].flatMap((key) => byRoom.get(key) ?? []);
    return matching.map((second) => ({ room: room ?? second.room, needs: needs | second.needs }));
  });
}

/** Whether `draft` can be applied whenever `other` can, in a room that suits both. */
const makesRedundant = (draft: Draft, other: Draft): boolean =>
  draft.unless?.length === 0 && hasAll(other.needs, draft.needs);

/** A rule often has many phrases. The facts that only a redundant one needs are not worth getting. */
function withoutRedundant(drafts: readonly Draft[]): Draft[] {
  const byRoom = groupBy(drafts, ({ room }) => room);
  const redundant = new Set<Draft>();
  // Go backwards, so that the author's first phrase is kept if two are equally good.
  for (const draft of drafts.toReversed()) {
    const others = [undefined, draft.room].flatMap((room) => byRoom.get(room) ?? []);
    if (others.some((one) => one !== draft && !redundant.has(one) && makesRedundant(one, draft)))
      redundant.add(draft);
  }
  return drafts.filter((draft) => !redundant.has(draft));
}

/** If a draft changes one fact twice, the later change counts. */
function operatorOf(draft: Draft, table: FactTable): Operator {
  const { verb, subject, command, room, outside, needs, against, unless = [], to } = draft;
  const gives = draft.changes.reduce((all, [fact, isTrue]) => {
    const bit = table.bitOf(fact) << (isTrue ? 0n : 1n);
    return (all & ~negationsOf(bit)) | bit;
  }, 0n);
  const takes = negationsOf(gives);
  return { verb, subject, command, room, outside, needs, against, unless, gives, takes, to };
}

/** Returns undefined if the story has too many facts or operators. */
export function* compileOperators(
  { story, lying, puzzles }: Situation,
  table: FactTable,
  rules: RuleIndex,
  zones: readonly Zone[],
  droppable: ReadonlySet<string>,
): Search<Operator[] | undefined> {
  const hidden = new Map(story.hidden.map(({ item, condition }) => [item, condition]));
  const drafts: Draft[] = [];
  let size = 0;
  const isPastLimit = (): boolean => table.isPastLimit || size > maxOperators;

  function add(draft: Draft): void {
    drafts.push(draft);
    size += 1 + (draft.outside.size >> 3);
  }

  /**
   * The rooms in which an item may lie. The rooms of a zone are all equally good places to drop it,
   * unless a rule for the item names them, so one such room stands for the rest of its zone.
   */
  const roomsFor = memoize((item: string): number[] => {
    const found = new Set(lying.has(item) ? [lying.get(item)!] : []);
    if (droppable.has(item)) {
      const named = new Set(rules.roomsNamedWith(item));
      // It may have to lie beside another thing, wherever that thing is or has to be.
      for (const thing of new Set(rules.pairedWith(item))) {
        if (lying.has(thing)) named.add(lying.get(thing)!);
        for (const room of rules.roomsNamedWith(thing)) named.add(room);
      }
      for (const zone of zones) {
        const plain = zone.rooms.filter((room) => !named.has(room));
        if (!plain.some((room) => found.has(room))) found.add(plain[0] ?? zone.rooms[0]!);
      }
      for (const room of named) found.add(room);
    }
    return [...found];
  });

  /** An item that can be neither dropped nor removed needs no `near` fact. */
  const lyingPresences = (subject: string): Presence[] =>
    roomsFor(subject).map((room) => {
      const canMove = droppable.has(subject) || rules.isRemoved(subject);
      const near = canMove ? table.track({ kind: 'near', subject, room }) : 0n;
      const shown = hidden.has(subject) ? table.track({ kind: 'shown', subject }) : 0n;
      return { room, needs: near | shown };
    });

  /** The changes when the player gets an item or loses it. A dropped item stays near `droppedIn`. */
  const itemChanges = (subject: string, isCarried: boolean, droppedIn?: number): Change[] => [
    [{ kind: 'has', subject }, isCarried],
    ...roomsFor(subject)
      .filter((room) => room !== droppedIn)
      .map((room): Change => [{ kind: 'near', subject, room }, isCarried]),
  ];

  function changesBy({ kind, subject }: StoryEffect): Change[] {
    switch (kind) {
      case 'set':
      case 'clear':
        return [[{ kind: 'flag', subject }, kind === 'set']];
      case 'use':
        return [[{ kind: 'used', subject }, true]];
      case 'gain':
        return [...itemChanges(subject, true), [{ kind: 'shown', subject }, true]];
      case 'leave':
      case 'remove':
        return itemChanges(subject, false);
      case 'go':
        return [];
    }
  }

  function presencesOf({ name, isItem, rooms }: Thing, condition: Condition): Presence[] {
    const asScenery = rooms.map((room) => ({ room, needs: 0n }));
    if (!isItem) return asScenery;
    const carried = { room: undefined, needs: table.track({ kind: 'has', subject: name }) };
    const mustBeCarried = condition.some(
      ({ kind, subject, isNegated }) => kind === 'has' && subject === name && !isNegated,
    );
    return mustBeCarried ? [carried] : [carried, ...lyingPresences(name), ...asScenery];
  }

  /** The conditions of the earlier rules that could take a command while `guard` holds. */
  function earlierGuards(command: string, guard: Guard, rule?: Rule): Guard[] {
    const earlier = isPastLimit() ? [] : rules.forCommand(command, guard.room, rule);
    size += earlier.length;
    return earlier
      .map(({ condition }) => table.compile(condition))
      .filter(({ against }) => (against & guard.needs) === 0n);
  }

  /** One draft for each way in which the things of a phrase can be at hand. */
  function draftsFor(rule: Rule, { command, things }: Phrase): Draft[] {
    const { condition, effects } = rule;
    const changes = effects.flatMap(changesBy);
    const to = effects.findLast((effect) => effect.kind === 'go')?.subject;
    const presences = things.reduce<Presence[]>(
      (ways, thing) => together(ways, presencesOf(thing, condition)),
      [{ room: table.compile(condition).room, needs: 0n }],
    );
    return presences.map(({ room, needs }) => {
      const guard = table.compile(condition, room, needs);
      const unless = earlierGuards(command, guard, rule);
      return { verb: 'rule', subject: things[0]?.name, command, ...guard, unless, changes, to };
    });
  }

  function addPickupsAndDrops(subject: string, has: Facts): void {
    function addCommand(verb: 'pickup' | 'drop', where: Presence, changes: Change[]): void {
      const command = `${verb} ${subject}`;
      const guard = table.compile([], where.room, where.needs);
      add({ verb, subject, command, ...guard, unless: earlierGuards(command, guard), changes });
    }
    const pickedUp = itemChanges(subject, true);
    for (const presence of lyingPresences(subject)) {
      if (isPastLimit()) return;
      addCommand('pickup', presence, pickedUp);
      if (!droppable.has(subject)) continue;
      const changes = itemChanges(subject, false, presence.room);
      addCommand('drop', { room: presence.room, needs: has }, changes);
      size += changes.length;
    }
  }

  const added = new Set<Rule>();
  function* addRules(some: readonly Rule[]): Search<void> {
    for (const rule of some) {
      if (added.has(rule) || isPastLimit()) continue;
      added.add(rule);
      withoutRedundant(rule.phrases.flatMap((phrase) => draftsFor(rule, phrase))).forEach(add);
      yield 0;
    }
  }

  story.endings.forEach(({ condition }, index) =>
    add({ verb: 'end', subject: String(index), ...table.compile(condition), changes: [] }),
  );
  yield* addRules(rules.thatMove);
  // The table grows during this loop, because the operators for one fact may need further facts.
  for (const fact of table.tracked) {
    const { kind, subject } = fact;
    const changes: Change[] = [[fact, true]];
    if (kind === 'has') addPickupsAndDrops(subject, table.bitOf(fact));
    if (kind === 'shown')
      add({ verb: 'reveal', subject, ...table.compile(hidden.get(subject)!), changes });
    if (kind === 'solved' && puzzles.has(subject))
      add({ verb: 'solve', subject, ...table.compile([], puzzles.get(subject)), changes });
    yield* addRules(rules.thatChange(fact));
    if (isPastLimit()) return undefined;
    yield 0;
  }

  const operators: Operator[] = [];
  for (const draft of drafts) {
    operators.push(operatorOf(draft, table));
    yield 0;
  }
  return isPastLimit() ? undefined : operators;
}
