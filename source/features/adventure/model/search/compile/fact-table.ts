import type { Condition } from '../../story/story';
import { always, type Facts, type Guard, maxFacts, negationsOf, never } from '../facts';
import type { Situation } from '../situation';

/**
 * The kinds of fact that an author can write in a condition, and two that only the search uses. An
 * item is `shown` once it is no longer hidden. It is `near` a room while it lies there or is
 * carried. A carried item is near every room, so that picking it up takes away no `near` fact.
 */
export type TrackedFact =
  | { readonly kind: keyof Situation['known']; readonly subject: string }
  | { readonly kind: 'near'; readonly subject: string; readonly room: number };

const keyOf = (fact: TrackedFact): string =>
  `${fact.kind}${fact.kind === 'near' ? fact.room : ''} ${fact.subject}`;

/** A fact's "true" bit. Its "false" bit is the next one up. Both come above `never` and `always`. */
const bitAt = (index: number): Facts => 4n << BigInt(2 * index);

const lowestPosition = (facts: Facts): number => (facts & -facts).toString(2).length - 1;

/** Gives a pair of bits to each fact, when something is first found to depend on it. */
export class FactTable {
  /** The facts, in the order of their bits. */
  readonly tracked: TrackedFact[] = [];
  readonly #bits = new Map<string, Facts>();
  /** More than `maxFacts` facts were needed, so the model cannot be used. */
  isPastLimit = false;

  /** The fact's "true" bit, or 0n if the fact is not tracked. */
  bitOf(fact: TrackedFact): Facts {
    return this.#bits.get(keyOf(fact)) ?? 0n;
  }

  track(fact: TrackedFact): Facts {
    const known = this.bitOf(fact);
    if (known !== 0n) return known;
    this.isPastLimit = this.tracked.length === maxFacts;
    if (this.isPastLimit) return never;
    const bit = bitAt(this.tracked.push(fact) - 1);
    this.#bits.set(keyOf(fact), bit);
    return bit;
  }

  /**
   * Turns a condition into a guard, and tracks its facts. `room` is where it is tested, if that is
   * already known, and `needs` are further facts that the guard must require.
   */
  compile(condition: Condition, room?: number, needs: Facts = 0n): Guard {
    const outside = new Set<number>();
    for (const fact of condition) {
      if (fact.kind !== 'in') needs |= this.track(fact) << (fact.isNegated ? 1n : 0n);
      else if (fact.isNegated) outside.add(fact.subject);
      else if ((room ??= fact.subject) !== fact.subject) needs |= never;
    }
    if (room !== undefined && outside.has(room)) needs |= never;
    return { room, outside, needs, against: negationsOf(needs) };
  }

  factsIn({ known, lying }: Situation): Facts {
    const isTrue = (fact: TrackedFact): boolean =>
      fact.kind === 'near'
        ? known.has.has(fact.subject) || lying.get(fact.subject) === fact.room
        : known[fact.kind].has(fact.subject);
    return this.tracked.reduce(
      (facts, fact, index) => facts | (bitAt(index) << (isTrue(fact) ? 0n : 1n)),
      always,
    );
  }

  /** The fact of the lowest bit that is set, or undefined for `never`. */
  factOf(facts: Facts): TrackedFact | undefined {
    return this.tracked[(lowestPosition(facts) >> 1) - 1];
  }

  /** Names the fact of the lowest bit that is set, as in "not has Lamp". */
  nameOf(facts: Facts): string | undefined {
    const fact = this.factOf(facts);
    if (!fact) return undefined;
    const name = fact.kind === 'flag' ? fact.subject : `${fact.kind} ${fact.subject}`;
    return lowestPosition(facts) % 2 === 0 ? name : `not ${name}`;
  }
}
