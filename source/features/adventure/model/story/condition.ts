/** An item or a puzzle is named as its own file spells it, and a room is its index. */
export type Fact =
  | { readonly kind: 'has' | 'used' | 'solved'; readonly subject: string }
  | { readonly kind: 'in'; readonly subject: number };

/** It holds when all of its facts do. */
export type Condition = readonly Fact[];

/** What is true of a player at one moment. */
export type FactLookup = Record<Fact['kind'], { has: (subject: string | number) => boolean }>;

/** The one evaluator, for locks, hidden items and endings. */
export const holds = (condition: Condition, known: FactLookup): boolean =>
  condition.every(({ kind, subject }) => known[kind].has(subject));

export const writeFact = (fact: Fact, nameRoom: (room: number) => string | number): string =>
  `${fact.kind} ${fact.kind === 'in' ? nameRoom(fact.subject) : fact.subject}`;
