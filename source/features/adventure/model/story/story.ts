// The types of a story, which is the optional fourth file of a world.
import { type Direction, directions } from '@/text-game/model/directions';

/** One test in a condition. Names are spelt as in their own files, and a room is its index. */
export type Fact = { readonly isNegated: boolean } & (
  | { readonly kind: 'has' | 'used' | 'solved' | 'flag'; readonly subject: string }
  | { readonly kind: 'in'; readonly subject: number }
);

/** A condition holds when all of its facts do. */
export type Condition = readonly Fact[];

export function writeFact(fact: Fact, nameRoom: (room: number) => string | number): string {
  const subject = fact.kind === 'in' ? nameRoom(fact.subject) : fact.subject;
  return `${fact.isNegated ? 'not ' : ''}${fact.kind === 'flag' ? '' : `${fact.kind} `}${subject}`;
}

/** Everything with one name: an item, the scenery in some `rooms`, or both. */
export type Thing = {
  readonly name: string;
  readonly isItem: boolean;
  readonly rooms: readonly number[];
};

/** One way to trigger a rule, such as `give [Ham Bone] to [Dog]`. */
export type Phrase = {
  /** The phrase as a plain line. `language/` turns what the player types into this form. */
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
  | { readonly kind: 'set' | 'clear'; readonly subject: string }
  | { readonly kind: 'gain' | 'leave' | 'remove' | 'use'; readonly subject: string }
  | { readonly kind: 'go'; readonly subject: number };

/** Text that is shown only if a condition holds. */
type ConditionalText = { readonly condition: Condition; readonly paragraphs: readonly string[] };

/** An `on` or `use` record. When a phrase is typed and the condition holds, the rule fires. */
export type Rule = ConditionalText & {
  readonly phrases: readonly Phrase[];
  readonly effects: readonly StoryEffect[];
};

/** An `on~*` record has no phrases of its own. `play/catch-all.ts` says what it answers. */
export const isCatchAll = ({ phrases }: Rule): boolean => phrases.length === 0;

/** The room to which the last `go` among these effects leads, if there is one. */
export const destinationOf = (effects: readonly StoryEffect[]): number | undefined =>
  effects.findLast((effect) => effect.kind === 'go')?.subject;

/** The item and the room of a `use` record. Its condition is always `has ITEM & in ROOM`. */
export function asUse(rule: Rule): { item: string; room: number } | undefined {
  const [effect, place] = [rule.effects[0], rule.condition[1]];
  return effect?.kind === 'use' && place?.kind === 'in'
    ? { item: effect.subject, room: place.subject }
    : undefined;
}

/** The subject is a room, or the name of a thing. */
export type Description = ConditionalText & { readonly subject: number | string };

/** While the condition holds, nothing in the room can be seen, and this text describes it. */
export type Darkness = ConditionalText & { readonly room: number };

export type StoryExit = {
  readonly from: number;
  readonly direction: Direction;
  readonly to: number;
  readonly isOneWay: boolean;
};

type StoryEnding = ConditionalText & { readonly isLoss: boolean };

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
  readonly darkness: readonly Darkness[];
  readonly aliases: readonly { readonly thing: string; readonly names: readonly string[] }[];
  /** These exits have already been added to the `rooms` of a world or a game. */
  readonly exits: readonly StoryExit[];
  readonly locks: readonly Lock[];
  readonly hidden: readonly { readonly item: string; readonly condition: Condition }[];
  /** The `end` and `lose` records, in the order of the file. */
  readonly endings: readonly StoryEnding[];
};

/** The story of a world that has no story file. */
export const emptyStory: Story = {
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
  darkness: [],
  aliases: [],
  exits: [],
  locks: [],
  hidden: [],
  endings: [],
};

/** What has happened in a story so far. */
export type Plot = {
  readonly used: readonly string[];
  readonly revealed: readonly string[];
  readonly flags: readonly string[];
  /** The `use` records that have fired. This and the fields below are indexes into the story. */
  readonly usesDone: readonly number[];
  /** The locks that the player has tried, which the map marks. */
  readonly locksMet: readonly number[];
  readonly hintsGiven: readonly number[];
  readonly ending: number | undefined;
};

export const emptyPlot: Plot = {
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

/** The built-in commands that take a thing. A rule may fire instead of them. */
export const builtInVerbs = ['pickup', 'drop', 'inspect', 'use'];

export type PhraseRoom = number | 'any';

/** The only rooms in which a phrase can fire its rule. */
export function roomsForPhrase(
  { things }: Pick<Phrase, 'things'>,
  condition: Condition,
): readonly PhraseRoom[] {
  for (const fact of condition) if (fact.kind === 'in' && !fact.isNegated) return [fact.subject];
  return things.find(({ isItem }) => !isItem)?.rooms ?? ['any'];
}
