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

import type { Direction } from '@/text-game/model/automap/chart';

export type Scenery = {
  readonly room: number;
  readonly name: string;
  readonly paragraphs: readonly string[];
};

export type Lock = {
  readonly room: number;
  readonly direction: Direction;
  readonly condition: Condition;
  readonly text: string;
};

type PuzzleText = { readonly puzzle: string; readonly text: string };

/** What a story file adds to a world. Items and puzzles are named as their own files spell them. */
export type Story = {
  readonly title: string | undefined;
  readonly intro: readonly string[];
  readonly start: number | undefined;
  readonly carried: readonly string[];
  readonly scenery: readonly Scenery[];
  readonly places: readonly { readonly puzzle: string; readonly room: number }[];
  readonly answers: readonly PuzzleText[];
  readonly hints: readonly PuzzleText[];
  readonly uses: readonly { readonly item: string; readonly room: number; readonly text: string }[];
  readonly locks: readonly Lock[];
  readonly hidden: readonly { readonly item: string; readonly condition: Condition }[];
  readonly endings: readonly {
    readonly condition: Condition;
    readonly paragraphs: readonly string[];
  }[];
};

/** The story of a world of three files. */
export const noStory: Story = {
  title: undefined,
  intro: [],
  start: undefined,
  carried: [],
  scenery: [],
  places: [],
  answers: [],
  hints: [],
  uses: [],
  locks: [],
  hidden: [],
  endings: [],
};

/** The part of a story that changes. */
export type Plot = {
  readonly used: readonly string[];
  readonly revealed: readonly string[];
  /** These three are indexes into the story's own lists. */
  readonly locksMet: readonly number[];
  readonly hintsGiven: readonly number[];
  readonly ending: number | undefined;
};

export const untoldPlot: Plot = {
  used: [],
  revealed: [],
  locksMet: [],
  hintsGiven: [],
  ending: undefined,
};

export const startOf = ({ start }: Story): number => start ?? 0;
