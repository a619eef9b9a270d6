// Tests the conditions of a story's records, and lists what they depend on.

import { namesOf, solvedPuzzles, type Game } from './game';
import { writeFact, type Condition, type Fact } from './story/story';
import { roomLabel, type Room } from './world';

/** Returns a test of whether a condition holds in a game, or would hold in another room. */
export function conditionTester(game: Game): (condition: Condition, room?: number) => boolean {
  // Finding the solved puzzles reads every room, so each set is built only when it is needed.
  const lists = {
    has: () => namesOf(game.inventory),
    used: () => game.plot.used,
    solved: () => solvedPuzzles(game),
    flag: () => game.plot.flags,
  };
  const sets: Partial<Record<keyof typeof lists, Set<string>>> = {};
  const isTrue = ({ kind, subject }: Fact, room: number): boolean =>
    kind === 'in' ? subject === room : (sets[kind] ??= new Set(lists[kind]())).has(subject);
  return (condition, room = game.here) =>
    condition.every((fact) => isTrue(fact, room) !== fact.isNegated);
}

/** A condition as an author would write it, with its rooms by name. */
export const describeCondition = (condition: Condition, rooms: readonly Room[]): string =>
  condition.map((fact) => writeFact(fact, (room) => roomLabel(rooms, room))).join(' & ');

type Records = readonly { readonly condition: Condition }[];
/** Selects only the facts without `not`, or only those with it. */
type Sign = 'required' | 'negated';

const factsOf = (records: Records, sign?: Sign): Fact[] =>
  records
    .flatMap(({ condition }) => condition)
    .filter(({ isNegated }) => !sign || isNegated === (sign === 'negated'));

/** The items that these records name after `has`. */
export const itemsTestedBy = (records: Records, sign?: Sign): string[] =>
  factsOf(records, sign).flatMap(({ kind, subject }) => (kind === 'has' ? subject : []));

/** The rooms that these records name after `in`. */
export const roomsTestedBy = (records: Records, sign?: Sign): number[] =>
  factsOf(records, sign).flatMap(({ kind, subject }) => (kind === 'in' ? subject : []));
