// The table of the records of a story file. Each kind has its layout, its reader, its writer, and
// the words with which the author's form asks for it.
import { didYouMean, nearest } from '@/core/text/nearest';
import { listOf, quote } from '@/core/text/text';
import {
  type Direction,
  directionNamed,
  directions,
  storyDirections,
} from '@/text-game/model/directions';
import { adviseOnAnswer, adviseOnParagraphs } from '../files/advice';
import { type Fields, paragraphsOf, splitField } from '../files/fields';
import { type Room, bothWaysOf } from '../world';
import { phraseOf, readPhrases, writePhrases } from './phrases';
import { readCondition, readEffects } from './read-condition';
import { asUse, type Condition, type Rule, type Story } from './story';
import type { StoryNames } from './story-names';

/** A story that is still being read, so its lists can be added to. */
export type StoryDraft = {
  -readonly [Key in keyof Story]: Story[Key] extends readonly (infer T)[] ? T[] : Story[Key];
};

type ReadContext = {
  readonly story: StoryDraft;
  readonly names: StoryNames;
  readonly advice: boolean;
  /** Reports an error with this message if an earlier record has used the same key. */
  readonly unique: (key: string, message: string) => void;
  /** Runs `finish` after the last line, since a record may name scenery, flags or exits below it. */
  readonly later: (finish: () => unknown) => void;
  /** The map's rooms with the story's exits added. Call it only inside `later`. */
  readonly roomsWithExits: () => readonly Room[] | undefined;
};

/** `at` turns a room's index into its number in the files, and `when` writes a condition. */
type FieldWriters = {
  readonly at: (room: number) => number;
  readonly when: (condition: Condition) => string;
};

/** The fields of one record. A list is one field that holds several paragraphs. */
type Row = readonly (string | number | readonly string[])[];

/** All that the author's form needs to know about a kind of record. */
export type RecordWording = {
  /** What adding such a record does, for menus and help. */
  readonly about: string;
  /**
   * The record as a sentence, with its fields in order. A word in capitals is a type of field from
   * `author/field-questions.ts`, and a `?` after it allows the field to be empty.
   */
  readonly sentence: string;
  /** A new record replaces one that agrees with it on this many of the first fields. */
  readonly keyFields?: number;
  /** What the author is told after adding one. */
  readonly tip?: string;
};

type StoryRecord = RecordWording & {
  readonly layout: string;
  readonly read: (fields: Fields, context: ReadContext) => unknown;
  /** If two kinds share a list, one of them writes both, so that their order is kept. */
  readonly write?: (story: Story, writers: FieldWriters) => Row[];
};

function readParagraphs(fields: Fields, { advice }: ReadContext): string[] {
  const field = fields.next();
  if (advice) adviseOnParagraphs(field, fields.log);
  const found = paragraphsOf(field);
  if (found.length === 0) fields.refuse({ ...field, text: '' }, 'the text');
  return found;
}

const readText = (fields: Fields): string => fields.text('the text').text;

/** Takes the next field now, and returns a function that reads it as a condition in `later`. */
function takeCondition(fields: Fields, { names }: ReadContext): () => Condition {
  const field = fields.text('a condition');
  return () => readCondition(fields, field, names);
}

function readDirection(fields: Fields, allowed: readonly Direction[]): Direction {
  const field = fields.text('a direction');
  const direction = directionNamed(field.text);
  if (direction && allowed.includes(direction)) return direction;
  const hint = direction
    ? ` An exit to the ${direction} belongs in the map file.`
    : didYouMean(field.text, allowed);
  fields.reject(field, `found ${quote(field.text)}; expected ${listOf(allowed, 'or')}.${hint}`);
  return allowed[0]!;
}

/**
 * Reads the optional last field of an exit, and reports it if it is mistyped. The next field may
 * instead start another record, so it is not consumed if it looks more like `on` or `end`.
 */
export function readOneWay(fields: Fields): boolean {
  if (nearest(fields.peek(), ['one way', 'end', 'on']) !== 'one way') return false;
  const field = fields.next();
  if (!/^one[ -]?way$/i.test(field.text))
    fields.reject(field, `found ${quote(field.text)}. Did you mean "one way"?`);
  return true;
}

function readEnding(fields: Fields, context: ReadContext, isLoss: boolean): void {
  const [condition, paragraphs] = [takeCondition(fields, context), readParagraphs(fields, context)];
  context.later(() => context.story.endings.push({ condition: condition(), paragraphs, isLoss }));
}

function writeRule(rule: Rule, { at, when }: FieldWriters): Row {
  const use = asUse(rule);
  if (use) return ['use', use.item, at(use.room), rule.paragraphs];
  const phrases = writePhrases(rule.phrases);
  const effects = rule.effects.map(
    ({ kind, subject }) => `${kind} ${kind === 'go' ? at(subject) : subject}`,
  );
  return ['on', phrases, when(rule.condition), effects.join(' & '), rule.paragraphs];
}

const singleText = (kind: 'title' | 'author', noun: string): StoryRecord => ({
  layout: `${kind}~TEXT`,
  about: `give the world ${noun}`,
  sentence: `The world's ${kind} is TEXT`,
  keyFields: 0,
  read(fields, { story, unique }) {
    story[kind] = readText(fields);
    unique(kind, `the story has ${noun} already`);
  },
  write: ({ [kind]: text }) => (text === undefined ? [] : [[kind, text]]),
});

/** The key is the word that starts the record. A save lists the records in this order. */
export const storyRecords: Readonly<Record<string, StoryRecord>> = {
  title: singleText('title', 'a title'),
  author: singleText('author', 'an author'),
  intro: {
    layout: 'intro~TEXT',
    about: 'write what opens a new game',
    sentence: 'A new game opens with TEXT',
    keyFields: 0,
    read: (fields, context) =>
      readParagraphs(fields, context).forEach((text) => context.story.intro.push(text)),
    write: ({ intro }) => (intro.length === 0 ? [] : [['intro', intro]]),
  },
  start: {
    layout: 'start~ROOM',
    about: 'start a new game in this room',
    sentence: 'A new game starts in ROOM',
    keyFields: 0,
    read(fields, { story, names, unique }) {
      story.start = names.room(fields);
      unique('start', 'the story has a start already');
    },
    write: ({ start }, { at }) => (start === undefined ? [] : [['start', at(start)]]),
  },
  carry: {
    layout: 'carry~ITEM',
    about: 'give the player an item at the start',
    sentence: 'The player starts with ITEM',
    read(fields, { story, names, unique }) {
      const item = names.item(fields);
      unique(`item ${item}`, `${quote(item)} is carried or hidden already`);
      story.carried.push(item);
    },
    write: ({ carried }) => carried.map((item) => ['carry', item]),
  },
  exit: {
    layout: 'exit~ROOM~DIRECTION~ROOM',
    about: 'add stairs or a diagonal exit',
    sentence: 'From ROOM, DIRECTION leads to ROOM',
    read(fields, { story, names, unique }) {
      const [from, direction] = [names.room(fields), readDirection(fields, storyDirections)];
      const exit = { from, direction, to: names.room(fields), isOneWay: readOneWay(fields) };
      for (const way of bothWaysOf(exit)) {
        const name = quote(names.world.rooms?.[way.from]?.name ?? '');
        unique(`exit ${way.from} ${way.direction}`, `${name} has an exit ${way.direction} already`);
      }
      story.exits.push(exit);
    },
    write: ({ exits }, { at }) =>
      exits.map(({ from, direction, to, isOneWay }) => {
        const row = ['exit', at(from), direction, at(to)];
        return isOneWay ? [...row, 'one way'] : row;
      }),
  },
  scenery: {
    layout: 'scenery~ROOM~NAME~TEXT',
    about: 'add a character, container or fixture',
    sentence: 'ROOM has the scenery NAME, which looks like TEXT',
    tip: 'Use /on to make it talk, open or react.',
    read(fields, context) {
      const { story, names, unique } = context;
      const [room, name] = [names.room(fields), fields.text('the name').text];
      story.scenery.push({ room, name, paragraphs: readParagraphs(fields, context) });
      unique(`scenery ${room} ${name.toLowerCase()}`, `this room has ${quote(name)} already`);
      names.addScenery(name, room);
    },
    write: ({ scenery }, { at }) =>
      scenery.map(({ room, name, paragraphs }) => ['scenery', at(room), name, paragraphs]),
  },
  alias: {
    layout: 'alias~THING~WORDS',
    about: 'give a thing other names',
    sentence: 'THING is also called WORDS',
    read(fields, { story, names, later }) {
      const thing = fields.text('an item or scenery');
      const words = fields.text('other names, between |');
      const others = splitField(fields, words, '|', 'the names').flatMap((part) => part.text || []);
      if (others.length === 0) fields.refuse(words, 'other names, between |');
      later(() => story.aliases.push({ thing: names.thing(fields, thing).name, names: others }));
    },
    write: ({ aliases }) =>
      aliases.map(({ thing, names }) => ['alias', `[${thing}]`, names.join('|')]),
  },
  describe: {
    layout: 'describe~THING~CONDITION~TEXT',
    about: 'change a description for a while',
    sentence: 'SUBJECT, if CONDITION, looks like TEXT',
    read(fields, context) {
      const field = fields.text('a room, an item or scenery');
      const condition = takeCondition(fields, context);
      const paragraphs = readParagraphs(fields, context);
      context.later(() => {
        const subject = context.names.roomOrThing(fields, field);
        context.story.descriptions.push({ subject, condition: condition(), paragraphs });
      });
    },
    write: ({ descriptions }, { at, when }) =>
      descriptions.map(({ subject, condition, paragraphs }) => {
        const named = typeof subject === 'number' ? at(subject) : `[${subject}]`;
        return ['describe', named, when(condition), paragraphs];
      }),
  },
  dark: {
    layout: 'dark~ROOM~CONDITION~TEXT',
    about: 'make this room dark',
    sentence: 'ROOM is dark, if CONDITION?, and looks like TEXT',
    read(fields, context) {
      const { story, names, later } = context;
      const [room, conditionField] = [names.room(fields), fields.next()];
      const paragraphs = readParagraphs(fields, context);
      later(() => {
        const condition = readCondition(fields, conditionField, names);
        story.darkness.push({ room, condition, paragraphs });
      });
    },
    write: ({ darkness }, { at, when }) =>
      darkness.map((dark) => ['dark', at(dark.room), when(dark.condition), dark.paragraphs]),
  },
  place: {
    layout: 'place~PUZZLE~ROOM',
    about: 'fix a puzzle in this room',
    sentence: 'The puzzle PUZZLE is in ROOM',
    read(fields, { story, names, unique }) {
      const [puzzle, room] = [names.puzzle(fields), names.room(fields)];
      unique(`puzzle ${puzzle}`, `${quote(puzzle)} has a place already`);
      unique(`room ${room}`, 'a room holds one puzzle, and this one has its own already');
      story.places.push({ puzzle, room });
    },
    write: ({ places }, { at }) => places.map(({ puzzle, room }) => ['place', puzzle, at(room)]),
  },
  answer: {
    layout: 'answer~PUZZLE~TEXT',
    about: 'give a puzzle another answer',
    sentence: 'PUZZLE also takes the answer ANSWER',
    read(fields, { story, names, advice }) {
      const [puzzle, field] = [names.puzzle(fields), fields.text('the answer')];
      if (advice) adviseOnAnswer(field, fields.log);
      story.answers.push({ puzzle, text: field.text });
    },
    write: ({ answers }) => answers.map(({ puzzle, text }) => ['answer', puzzle, text]),
  },
  hint: {
    layout: 'hint~PUZZLE~TEXT',
    about: 'give a puzzle a hint',
    sentence: 'A hint for PUZZLE is TEXT',
    read: (fields, { story, names }) =>
      story.hints.push({ puzzle: names.puzzle(fields), text: readText(fields) }),
    write: ({ hints }) => hints.map(({ puzzle, text }) => ['hint', puzzle, text]),
  },
  on: {
    layout: 'on~PHRASES~CONDITION~EFFECTS~TEXT',
    about: 'reply to talk, open or any command',
    sentence: 'On PHRASES, if CONDITION?, EFFECTS?, say TEXT',
    tip: "A flag can reveal a container's contents (/hide), open a way (/lock) or win (/end).",
    read(fields, context) {
      const { story, names, later } = context;
      const phrasesField = fields.text('phrases, between |');
      const [conditionField, effectsField] = [fields.next(), fields.next()];
      const paragraphs = readParagraphs(fields, context);
      const effects = readEffects(fields, effectsField, names);
      later(() => {
        const condition = readCondition(fields, conditionField, names);
        const phrases = readPhrases(fields, phrasesField, names, condition);
        story.rules.push({ phrases, condition, effects: effects(), paragraphs });
      });
    },
    write: ({ rules }, writers) => rules.map((rule) => writeRule(rule, writers)),
  },
  use: {
    layout: 'use~ITEM~ROOM~TEXT',
    about: 'say what using something here does',
    sentence: 'On using ITEM in ROOM, say TEXT',
    keyFields: 2,
    read(fields, { story, names, unique, later }) {
      const [item, room, text] = [names.item(fields), names.room(fields), readText(fields)];
      unique(`use ${room} ${item}`, `${quote(item)} has a use in this room already`);
      const rule: Rule = {
        phrases: [phraseOf(['use', ''], [{ name: item, isItem: true, rooms: [] }])],
        condition: [
          { kind: 'has', subject: item, isNegated: false },
          { kind: 'in', subject: room, isNegated: false },
        ],
        effects: [{ kind: 'use', subject: item }],
        paragraphs: [text],
      };
      // The `on` records are added later too, and all rules must stay in the order of the file.
      later(() => story.rules.push(rule));
    },
  },
  lock: {
    layout: 'lock~ROOM~DIRECTION~CONDITION~TEXT',
    about: 'lock an exit',
    sentence: 'In ROOM, the way DIRECTION opens only if CONDITION, or else say TEXT',
    keyFields: 2,
    read(fields, context) {
      const [room, direction] = [context.names.room(fields), readDirection(fields, directions)];
      const directionField = fields.latest;
      const [condition, text] = [takeCondition(fields, context), readText(fields)];
      context.later(() => {
        const from = context.roomsWithExits()?.[room];
        if (from && from.exits[direction] === undefined)
          fields.reject(directionField, `${quote(from.name)} has no ${direction} exit to lock`);
        context.story.locks.push({ room, direction, condition: condition(), text });
      });
    },
    write: ({ locks }, { at, when }) =>
      locks.map((lock) => ['lock', at(lock.room), lock.direction, when(lock.condition), lock.text]),
  },
  hide: {
    layout: 'hide~ITEM~CONDITION',
    about: 'hide an item, as in a container',
    sentence: 'ITEM is hidden until CONDITION',
    keyFields: 1,
    read(fields, context) {
      const [item, condition] = [context.names.item(fields), takeCondition(fields, context)];
      context.unique(`item ${item}`, `${quote(item)} is carried or hidden already`);
      context.later(() => context.story.hidden.push({ item, condition: condition() }));
    },
    write: ({ hidden }, { when }) =>
      hidden.map(({ item, condition }) => ['hide', item, when(condition)]),
  },
  end: {
    layout: 'end~CONDITION~TEXT',
    about: 'add a way to win',
    sentence: 'The game is won if CONDITION, and ends with TEXT',
    tip: 'While you build, you can walk on past it.',
    read: (fields, context) => readEnding(fields, context, false),
    write: ({ endings }, { when }) =>
      endings.map((one) => [one.isLoss ? 'lose' : 'end', when(one.condition), one.paragraphs]),
  },
  lose: {
    layout: 'lose~CONDITION~TEXT',
    about: 'add a way to lose',
    sentence: 'The game is lost if CONDITION, and ends with TEXT',
    read: (fields, context) => readEnding(fields, context, true),
  },
};
