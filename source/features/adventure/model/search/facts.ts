/**
 * A set of facts, stored as bits. Each fact has two bits: one for "it is true" and one for "it is
 * false". A condition then only requires bits to be set, so a player with more bits is never worse
 * off. If neither bit is set, the fact is unknown, so a condition may neither hold nor fail.
 */
export type Facts = bigint;

/** The search stores a great many sets of facts, so each one must stay small. */
export const maxFacts = 4000;

/** The limit on the number of operators. Each record that could block one counts towards it too. */
export const maxOperators = 200_000;

/** The lowest two bits are reserved. An impossible condition needs `never`, which no state has. */
export const never: Facts = 1n;
export const always: Facts = 2n;

const evenBits = BigInt(`0b${'01'.repeat(maxFacts + 1)}`);

/** Swaps the two bits of every fact. */
export const negationsOf = (facts: Facts): Facts =>
  ((facts & evenBits) << 1n) | ((facts >> 1n) & evenBits);

export const hasAll = (facts: Facts, needs: Facts): boolean => (facts & needs) === needs;

export const unionOf = (sets: readonly Facts[]): Facts => sets.reduce((all, set) => all | set, 0n);

/** The key is text, because a Map hashes only the lowest 64 bits of a bigint. */
export const keyOfFacts = (facts: Facts): string => facts.toString(32);

/** A condition, compiled for the search. */
export type Guard = {
  /** The only room in which it can hold, or undefined if it is not tied to one room. */
  readonly room: number | undefined;
  /** The rooms that it names with `not in`. */
  readonly outside: ReadonlySet<number>;
  readonly needs: Facts;
  /** The negations of `needs`. Any one of them makes it fail. */
  readonly against: Facts;
};

const fitsRoom = ({ room, outside }: Guard, here: number): boolean =>
  (room ?? here) === here && !outside.has(here);

export const surelyHolds = (guard: Guard, room: number, facts: Facts): boolean =>
  fitsRoom(guard, room) && hasAll(facts, guard.needs);

export const surelyFails = (guard: Guard, room: number, facts: Facts): boolean =>
  !fitsRoom(guard, room) || (facts & guard.against) !== 0n;

/** A condition under which a command does not work. */
export type Blocker = Guard & {
  /** The room is dark, or a catch-all (`on~*`) or an earlier rule for the command fires instead. */
  readonly cause: 'dark' | 'catchAll' | 'rule';
};

/** An action with preconditions and effects, as in a STRIPS planner. */
export type Operator = Guard & {
  /** The story applies `reveal` and `end` by itself, as soon as their conditions hold. */
  readonly verb: 'pickup' | 'drop' | 'rule' | 'solve' | 'reveal' | 'end';
  /** The item, thing or puzzle that it is done to, or the index of an ending. */
  readonly subject: string | undefined;
  /** What the player types. A puzzle's answer is not kept here. */
  readonly command: string | undefined;
  /** It can be applied only if every one of these conditions fails. */
  readonly unless: readonly Blocker[];
  readonly gives: Facts;
  /** The facts that it removes, which are the negations of `gives`. */
  readonly takes: Facts;
  /** The room that it sends the player to. */
  readonly to: number | undefined;
};

export const canApply = (operator: Operator, room: number, facts: Facts): boolean =>
  surelyHolds(operator, room, facts) &&
  operator.unless.every((blocker) => surelyFails(blocker, room, facts));

export const factsAfter = ({ gives, takes }: Operator, facts: Facts): Facts =>
  (facts & ~takes) | gives;
