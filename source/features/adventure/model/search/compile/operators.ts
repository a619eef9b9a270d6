// Compiles what the player and the story can do into operators. It starts from the endings and the
// exits, and works backwards, so a command that cannot affect an ending never becomes an operator.
import { groupBy } from '@/core/group-by';
import { itemsTestedBy } from '../../conditions';
import { commandForCatchAll } from '../../play/catch-all';
import {
  destinationOf,
  isCatchAll,
  type Phrase,
  type Rule,
  type StoryEffect,
  type Thing,
} from '../../story/story';
import type { Search } from '../budget';
import { type Facts, type Guard, hasAll, maxOperators, negationsOf, type Operator } from '../facts';
import { blockerFinder, type Presence } from './blockers';
import type { Compilation } from './compilation';
import type { FactTable, TrackedFact } from './fact-table';
import { itemRoomFinder } from './item-rooms';
import type { Zone } from './map';

type Change = readonly [fact: TrackedFact, isTrue: boolean];

/** A command, and all that must be true for it to work. */
type Requirements = Guard & Pick<Operator, 'command' | 'unless'>;

/** An unfinished operator. Its changes can become bits only after all the facts are tracked. */
type Draft = Guard &
  Pick<Operator, 'verb' | 'subject'> &
  Partial<Pick<Operator, 'command' | 'unless' | 'to'>> & { readonly changes: readonly Change[] };

/** Combines the presences of two things into the ways in which both are usable in the same room. */
function together(firsts: readonly Presence[], seconds: readonly Presence[]): Presence[] {
  const byRoom = groupBy(seconds, ({ room }) => room);
  return firsts.flatMap(({ room, needs, needsLight }) => {
    const matching =
      room === undefined ? seconds : [undefined, room].flatMap((key) => byRoom.get(key) ?? []);
    return matching.map((second) => ({
      room: room ?? second.room,
      needs: needs | second.needs,
      needsLight: needsLight || second.needsLight,
    }));
  });
}

/** Whether `draft` can be applied whenever `other` can, in a room that suits both. */
const makesRedundant = (draft: Draft, other: Draft): boolean =>
  draft.unless?.length === 0 && hasAll(other.needs, draft.needs);

/**
 * A rule often has several phrases, and one may need all that another needs and more. Leaving it
 * out stops the search from collecting facts that only this phrase needs.
 */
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
  compilation: Compilation,
  zones: Zone[],
): Search<Operator[] | undefined> {
  const { situation, table, rules, droppable } = compilation;
  const { rooms, story, puzzles } = situation;
  const roomsFor = itemRoomFinder(compilation, zones);
  const findBlockers = blockerFinder(compilation);
  const hidden = new Map(story.hidden.map(({ item, condition }) => [item, condition]));
  const drafts: Draft[] = [];
  /** Counts the operators and their blockers. Long lists of rooms or changes add to it too. */
  let size = 0;
  const isPastLimit = (): boolean => table.isPastLimit || size > maxOperators;

  function add(draft: Draft): void {
    drafts.push(draft);
    size += 1 + (draft.outside.size >> 3);
  }

  const lyingPresences = (subject: string): Presence[] =>
    roomsFor(subject).map((room) => {
      // An item that is always either carried or in its first room needs no `near` fact.
      const canMove = droppable.has(subject) || rules.isTakenAway(subject);
      const near = canMove ? table.track({ kind: 'near', subject, room }) : 0n;
      const shown = hidden.has(subject) ? table.track({ kind: 'shown', subject }) : 0n;
      return { room, needs: near | shown, needsLight: true };
    });

  /** The changes when the player gets an item or loses it. A dropped item stays near `droppedIn`. */
  const itemChanges = (subject: string, isCarried: boolean, droppedIn?: number): Change[] => [
    [{ kind: 'has', subject }, isCarried],
    ...roomsFor(subject)
      .filter((room) => room !== droppedIn)
      .map((room): Change => [{ kind: 'near', subject, room }, isCarried]),
  ];

  /** `room` is where the player is. It is always known for `leave`. */
  function changesBy({ kind, subject }: StoryEffect, room: number | undefined): Change[] {
    switch (kind) {
      case 'set':
      case 'clear':
        return [[{ kind: 'flag', subject }, kind === 'set']];
      case 'use':
        return [[{ kind: 'used', subject }, true]];
      case 'gain':
        return [...itemChanges(subject, true), [{ kind: 'shown', subject }, true]];
      case 'leave':
        return [
          ...itemChanges(subject, false),
          [{ kind: 'near', subject, room: room! }, true],
          [{ kind: 'shown', subject }, true],
        ];
      case 'remove':
        return itemChanges(subject, false);
      case 'go':
        return [];
    }
  }

  function presencesOf({ name, isItem, rooms }: Thing, rule: Rule): Presence[] {
    const asScenery = rooms.map((room) => ({ room, needs: 0n, needsLight: true }));
    if (!isItem) return asScenery;
    const has = table.track({ kind: 'has', subject: name });
    const carried = { room: undefined, needs: has, needsLight: false };
    const mustBeCarried = itemsTestedBy([rule], 'required').includes(name);
    return mustBeCarried ? [carried] : [carried, ...lyingPresences(name), ...asScenery];
  }

  function requirementsOf(command: string, where: Presence, rule?: Rule): Requirements {
    const guard = table.compile(rule?.condition ?? [], where.room, where.needs);
    const blockers = isPastLimit() ? [] : findBlockers(command, where, rule);
    size += blockers.length;
    // A blocker does not matter if it cannot hold together with the guard.
    const unless = blockers.filter(({ against }) => (against & guard.needs) === 0n);
    return { ...guard, command, unless };
  }

  /** One draft for each way in which the things of a phrase can be present. */
  function draftsFor(rule: Rule, { command, things }: Pick<Phrase, 'command' | 'things'>): Draft[] {
    const { condition, effects } = rule;
    const to = destinationOf(effects);
    const presences = things.reduce<Presence[]>(
      (ways, thing) => together(ways, presencesOf(thing, rule)),
      [{ room: table.compile(condition).room, needs: 0n, needsLight: false }],
    );
    // `leave` puts an item in the player's room. Unless an earlier `go` decides which room that is,
    // each room needs its own draft.
    const first = effects.find(({ kind }) => kind === 'leave' || kind === 'go');
    const perRoom = (presence: Presence): Presence[] =>
      first?.kind === 'leave' && presence.room === undefined
        ? rooms.map((_, room) => ({ ...presence, room }))
        : [presence];
    return presences.flatMap(perRoom).flatMap((where) => {
      if (isPastLimit()) return [];
      const requirements = requirementsOf(command, where, rule);
      const changes = effects.flatMap((effect, index) =>
        changesBy(effect, destinationOf(effects.slice(0, index)) ?? where.room),
      );
      size += changes.length >> 3;
      return { verb: 'rule', subject: things[0]?.name, ...requirements, changes, to };
    });
  }

  function addPickupsAndDrops(subject: string, has: Facts): void {
    const pickedUp = itemChanges(subject, true);
    for (const lying of lyingPresences(subject)) {
      if (isPastLimit()) return;
      const pickup = requirementsOf(`pickup ${subject}`, lying);
      add({ verb: 'pickup', subject, ...pickup, changes: pickedUp });
      if (!droppable.has(subject)) continue;
      const carried = { room: lying.room, needs: has, needsLight: false };
      const changes = itemChanges(subject, false, lying.room);
      add({ verb: 'drop', subject, ...requirementsOf(`drop ${subject}`, carried), changes });
      size += changes.length;
    }
  }

  const added = new Set<Rule>();
  // A catch-all has no phrases, so it gets a command that nothing else answers, such as "wait".
  const forCatchAll = story.rules.some(isCatchAll)
    ? [{ command: commandForCatchAll(story), things: [] }]
    : [];
  function* addRules(some: readonly Rule[]): Search<void> {
    for (const rule of some) {
      if (added.has(rule) || isPastLimit()) continue;
      added.add(rule);
      const phrases = isCatchAll(rule) ? forCatchAll : rule.phrases;
      withoutRedundant(phrases.flatMap((phrase) => draftsFor(rule, phrase))).forEach(add);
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
