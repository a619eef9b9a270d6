/**
 * A set of facts, one to a bit. Each fact has a second bit for its negation, so a condition only
 * ever asks for bits to be set, and a player with more of them is never worse off. With neither
 * bit, nothing is known of the fact.
 */
export type Facts = bigint;

/** A set of facts must stay small, since the search keeps a great many. */
export const mostFacts = 4000;

/** The lowest two bits: a fact that is never true, and its negation. */
export const never: Facts = 1n;
export const always: Facts = 2n;

const evenBits = BigInt(`0b${'01'.repeat(mostFacts + 1)}`);

export const negationsOf = (facts: Facts): Facts =>
  ((facts & evenBits) << 1n) | ((facts >> 1n) & evenBits);

export const covers = (facts: Facts, needs: Facts): boolean => (facts & needs) === needs;

/** As text, because a Map hashes only the lowest 64 bits of a bigint. */
export const keyOfFacts = (facts: Facts): string => facts.toString(32);

/** A condition as the search sees it. */
export type Guard = {
  /** The one room in which it can hold, if it names one. */
  readonly room: number | undefined;
  /** The rooms in which it cannot. */
  readonly outside: ReadonlySet<number>;
  readonly needs: Facts;
  /** The negations of `needs`. Any one of them makes it fail. */
  readonly against: Facts;
};

export const fitsRoom = ({ room, outside }: Guard, here: number): boolean =>
  (room ?? here) === here && !outside.has(here);

export const surelyHolds = (test: Guard, room: number, facts: Facts): boolean =>
  fitsRoom(test, room) && covers(facts, test.needs);

export const surelyFails = (test: Guard, room: number, facts: Facts): boolean =>
  !fitsRoom(test, room) || (facts & test.against) !== 0n;

/** Something that can be done, as in a STRIPS planner. */
export type Operator = Guard & {
  /** The story itself does `reveal` and `end`, as soon as it can. */
  readonly verb: 'pickup' | 'drop' | 'rule' | 'solve' | 'reveal' | 'end';
  /** The item, thing or puzzle that it is done to, or the index of an ending. */
  readonly subject: string | undefined;
  /** What the player types. A puzzle's answer is not kept here. */
  readonly command: string | undefined;
  /** The conditions of the rules that would take the command first. */
  readonly unless: readonly Guard[];
  readonly gives: Facts;
  /** The negations of `gives`. */
  readonly takes: Facts;
  /** The room that it sends the player to. */
  readonly to: number | undefined;
};

export const canApply = (operator: Operator, room: number, facts: Facts): boolean =>
  surelyHolds(operator, room, facts) &&
  operator.unless.every((rival) => surelyFails(rival, room, facts));

export const factsAfter = ({ gives, takes }: Operator, facts: Facts): Facts =>
  (facts & ~takes) | gives;
