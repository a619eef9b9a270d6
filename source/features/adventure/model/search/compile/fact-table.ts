import type { Condition } from '../../story/story';
import { always, type Facts, type Guard, mostFacts, negationsOf, never } from '../facts';
import type { Situation } from '../situation';

/**
 * Beside the facts of conditions, an item is `shown` once it is no longer hidden, and `near` a room
 * while it lies there or is carried. So to pick an item up loses nothing.
 */
export type TrackedFact =
  | { readonly kind: keyof Situation['known']; readonly subject: string }
  | { readonly kind: 'near'; readonly subject: string; readonly room: number };

const keyOf = (fact: TrackedFact): string =>
  `${fact.kind}${fact.kind === 'near' ? fact.room : ''} ${fact.subject}`;

const bitAt = (index: number): Facts => 4n << BigInt(2 * index);

/** Gives a pair of bits to each fact that something is found to depend on. */
export class FactTable {
  /** In the order of their bits. */
  readonly tracked: TrackedFact[] = [];
  readonly #bits = new Map<string, Facts>();
  /** A fact was asked for when there were no bits left. */
  isOverfull = false;

  /** Nothing, for a fact that is not tracked. */
  bitOf(fact: TrackedFact): Facts {
    return this.#bits.get(keyOf(fact)) ?? 0n;
  }

  track(fact: TrackedFact): Facts {
    const known = this.bitOf(fact);
    if (known !== 0n) return known;
    this.isOverfull = this.tracked.length === mostFacts;
    if (this.isOverfull) return never;
    const bit = bitAt(this.tracked.push(fact) - 1);
    this.#bits.set(keyOf(fact), bit);
    return bit;
  }

  /** `room` is where the condition is tested, if that is known beforehand. */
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

  /** The lowest of these bits as a condition would put it. Undefined for `never`, or for none. */
  nameOf(facts: Facts): string | undefined {
    const position = (facts & -facts).toString(2).length - 1;
    const fact = this.tracked[(position >> 1) - 1];
    if (!fact) return undefined;
    const name = fact.kind === 'flag' ? fact.subject : `${fact.kind} ${fact.subject}`;
    return position % 2 === 0 ? name : `not ${name}`;
  }
}
