import { type Direction, directions } from '@/text-game/model/directions';

/** An item or a puzzle is named as its own file spells it, and a room is its index. */
export type Fact = { readonly isNegated: boolean } & (
  | { readonly kind: 'has' | 'used' | 'solved' | 'flag'; readonly subject: string }
  | { readonly kind: 'in'; readonly subject: number }
);

/** It holds when all of its facts do. */
export type Condition = readonly Fact[];

/** What is true of a player at one moment. */
export type FactLookup = Record<Fact['kind'], { has: (subject: string | number) => boolean }>;

/** The one evaluator, for every record that has a condition. */
export const holds = (condition: Condition, known: FactLookup): boolean =>
  condition.every(({ kind, subject, isNegated }) => known[kind].has(subject) !== isNegated);

export function writeFact(fact: Fact, nameRoom: (room: number) => string | number): string {
  const subject = fact.kind === 'in' ? nameRoom(fact.subject) : fact.subject;
  return `${fact.isNegated ? 'not ' : ''}${fact.kind === 'flag' ? '' : `${fact.kind} `}${subject}`;
}

/** All that goes by one name: an item, scenery in some rooms, or both. */
export type Thing = {
  readonly name: string;
  readonly isItem: boolean;
  readonly rooms: readonly number[];
};

/** One way to ask for a rule, such as `give [Ham Bone] to [Dog]`. */
export type Phrase = {
  /** The line that the game's reducer takes for it. */
  readonly command: string;
  /** The text before, between and after the things. */
  readonly words: readonly string[];
  readonly things: readonly Thing[];
};

/** Whether a phrase is a move, such as `north`. Its rule fires instead of the exit that way. */
export const isDirection = ({ command }: Phrase): boolean =>
  directions.some((direction) => direction === command);

/** Only a `use` record has the effect `use`, which makes `used ITEM` true. */
export type StoryEffect =
  | { readonly kind: 'set' | 'clear' | 'gain' | 'remove' | 'use'; readonly subject: string }
  | { readonly kind: 'go'; readonly subject: number };

export type Rule = {
  readonly phrases: readonly Phrase[];
  readonly condition: Condition;
  readonly effects: readonly StoryEffect[];
  readonly paragraphs: readonly string[];
};

/** The item and the room of a rule that came from a `use` record. */
export function asUse({
  effects: [effect],
  condition: [, place],
}: Rule): { item: string; room: number } | undefined {
  return effect?.kind === 'use' && place?.kind === 'in'
    ? { item: effect.subject, room: place.subject }
    : undefined;
}

export type Description = {
  /** A room, or the name of a thing. */
  readonly subject: number | string;
  readonly condition: Condition;
  readonly paragraphs: readonly string[];
};

export type StoryExit = {
  readonly from: number;
  readonly direction: Direction;
  readonly to: number;
  readonly isOneWay: boolean;
};

type StoryEnding = {
  readonly condition: Condition;
  readonly paragraphs: readonly string[];
  readonly isLoss: boolean;
};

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
  readonly author: string | undefined;
  readonly intro: readonly string[];
  readonly start: number | undefined;
  readonly carried: readonly string[];
  readonly scenery: readonly Scenery[];
  readonly places: readonly { readonly puzzle: string; readonly room: number }[];
  readonly answers: readonly PuzzleText[];
  readonly hints: readonly PuzzleText[];
  /** The `on` and `use` records, in the order of the file. */
  readonly rules: readonly Rule[];
  readonly descriptions: readonly Description[];
  readonly aliases: readonly { readonly thing: string; readonly names: readonly string[] }[];
  /** The rooms of a world or a game have these among their exits already. */
  readonly exits: readonly StoryExit[];
  readonly locks: readonly Lock[];
  readonly hidden: readonly { readonly item: string; readonly condition: Condition }[];

  /** The `end` and `lose` records, in the order of the file. */
  readonly endings: readonly StoryEnding[];
};

/** The story of a world of three files. */
export const noStory: Story = {
  title: undefined,
  author: undefined,
  intro: [],
  start: undefined,
  carried: [],
  scenery: [],
  places: [],
  answers: [],
  hints: [],
  rules: [],
  descriptions: [],
  aliases: [],
  exits: [],
  locks: [],
  hidden: [],
  endings: [],
};

/** The part of a story that changes. */
export type Plot = {
  readonly used: readonly string[];
  readonly revealed: readonly string[];
  readonly flags: readonly string[];
  /** The rest are indexes into the story's own lists. */
  readonly usesDone: readonly number[];
  readonly locksMet: readonly number[];
  readonly hintsGiven: readonly number[];
  readonly ending: number | undefined;
};

export const untoldPlot: Plot = {
  used: [],
  revealed: [],
  flags: [],
  usesDone: [],
  locksMet: [],
  hintsGiven: [],
  ending: undefined,
};

export const startOf = ({ start }: Story): number => start ?? 0;

/** The flags that some rule sets. */
export const flagsOf = ({ rules }: Story): Set<string> =>
  new Set(
    rules.flatMap(({ effects }) =>
      effects.flatMap(({ kind, subject }) => (kind === 'set' ? subject : [])),
    ),
  );

/** The game's own commands that take a thing, and that a rule may answer in its place. */
export const ownVerbs = ['pickup', 'drop', 'inspect', 'use'];

export type PhraseRoom = number | 'any';

/** The rooms outside which a phrase cannot run its rule. */
export function roomsForPhrase({ things }: Phrase, condition: Condition): readonly PhraseRoom[] {
  for (const fact of condition) if (fact.kind === 'in' && !fact.isNegated) return [fact.subject];
  return things.find(({ isItem }) => !isItem)?.rooms ?? ['any'];
}
