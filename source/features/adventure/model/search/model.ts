// Start reading the search here. It answers questions about a world in four stages:
//   1. This file and `compile/` turn the world into facts, operators and zones.
//   2. `task.ts` chooses the goal, and marks the operators that can never do harm as safe.
//   3. `find-ending.ts` and `find-dead-end.ts` search, and branch only at unsafe steps.
//   4. `prove.ts`, `hint.ts` and `walkthrough.ts` turn the results into answers for users.
import { quote } from '@/core/text/text';
import { itemsTestedBy, roomsTestedBy } from '../conditions';
import { isCatchAll, isDirection, type Story } from '../story/story';
import { roomLabel } from '../world';
import type { Search } from './budget';
import type { Compilation } from './compile/compilation';
import { FactTable } from './compile/fact-table';
import { compileExits, type Exit, type Zone, zonesOf } from './compile/map';
import { compileOperators } from './compile/operators';
import { indexRules } from './compile/rule-index';
import { type Facts, factsAfter, type Operator, surelyHolds, unionOf } from './facts';
import type { Situation } from './situation';

/** One state of the search. */
export type SearchPosition = {
  readonly room: number;
  readonly facts: Facts;
  /** The player has just come in, and so can answer the room's puzzle. */
  readonly hasEntered: boolean;
};

/** The game as the search sees it. Whatever cannot affect an ending is left out. */
export type Model = Compilation & {
  readonly start: SearchPosition;
  /** `exits` and `zoneOf` are indexed by room. */
  readonly exits: readonly (readonly Exit[])[];
  readonly zoneOf: readonly Zone[];
  /** The facts that help to open some exit. */
  readonly exitFacts: Facts;
  readonly operators: readonly Operator[];
  /** `reveals` and `endings` are those of the `operators` that the story applies by itself. */
  readonly reveals: readonly Operator[];
  readonly endings: readonly Operator[];
};

export const roomName = ({ situation }: Model, room: number): string =>
  quote(roomLabel(situation.rooms, room));

/**
 * The items that the search may drop at first: those in a `not has`, and those that make a room
 * dark, fire a catch-all or make a rule intercept a move. `retryWithDrops` adds others if needed.
 */
function itemsToDrop({ locks, hidden, endings, rules, darkness }: Story): Set<string> {
  const intercepting = rules.filter((rule) => isCatchAll(rule) || rule.phrases.some(isDirection));
  return new Set([
    ...itemsTestedBy([...locks, ...hidden, ...endings, ...rules], 'negated'),
    ...itemsTestedBy(darkness, 'required'),
    ...itemsTestedBy(intercepting),
  ]);
}

/** These rooms are never merged into zones, since entering one may trigger the wrong ending. */
const roomsOfEndings = ({ endings }: Story): Set<number> =>
  new Set(endings.length > 1 ? roomsTestedBy(endings) : []);

/** Adds the hidden items that the story would reveal to a player in this room. */
export const withReveals = (model: Pick<Model, 'reveals'>, room: number, facts: Facts): Facts =>
  model.reveals.reduce(
    (all, reveal) => (surelyHolds(reveal, room, all) ? factsAfter(reveal, all) : all),
    facts,
  );

/** Returns undefined if the story has too many facts or operators. */
export function* compileModel(
  situation: Situation,
  droppable: ReadonlySet<string> = itemsToDrop(situation.story),
): Search<Model | undefined> {
  const { story, here, hasEntered } = situation;
  yield 0;
  const [table, rules] = [new FactTable(), indexRules(story.rules)];
  const compilation = { situation, droppable, table, rules };
  const exits = compileExits(compilation);
  if (!exits) return undefined;
  yield 0;
  const zoneOf = yield* zonesOf(exits, roomsOfEndings(story));
  yield 0;
  const zones = [...new Set(zoneOf)];
  const operators = yield* compileOperators(compilation, zones);
  if (!operators) return undefined;
  const reveals = operators.filter(({ verb }) => verb === 'reveal');
  const endings = operators.filter(({ verb }) => verb === 'end');
  const facts = withReveals({ reveals }, here, table.factsIn(situation));
  const start = { room: here, facts, hasEntered };
  const exitFacts = unionOf(
    zones.flatMap((zone) => zone.exitsOut).flatMap((exit) => [exit.needs, ...exit.interceptors]),
  );
  return { ...compilation, start, exits, zoneOf, exitFacts, operators, reveals, endings };
}
