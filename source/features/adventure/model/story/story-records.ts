import { didYouMean, nearest } from '@/core/text/nearest';
import { listOf, quote } from '@/core/text/text';
import {
  type Direction,
  directionNamed,
  directions,
  storyDirections,
} from '@/text-game/model/directions';
import { adviseOnAnswer, adviseOnParagraphs } from '../files/advice';
import { type Field, type Fields, paragraphsOf, splitField } from '../files/fields';
import { type Room, waysOf } from '../world';
import { phraseOf, readPhrases, writePhrase } from './phrases';
import { readCondition, readEffects } from './read-condition';
import { asUse, type Condition, type Rule, type Story } from './story';
import type { StoryNames } from './story-names';

export type Draft = {
  -readonly [Key in keyof Story]: Story[Key] extends readonly (infer T)[] ? T[] : Story[Key];
};

type StoryContext = {
  readonly story: Draft;
  readonly names: StoryNames;
  readonly advice: boolean;
  /** Refuses the record if another has made the same claim, which `fault` then words. */
  readonly claim: (key: string, fault: string) => void;
  /** Waits until the whole file is read, since a record may name scenery, flags or exits below it. */
  readonly later: (finish: () => unknown) => void;
  /** The map's rooms with the story's exits, for use in `later`. */
  readonly roomsWithExits: () => readonly Room[] | undefined;
};

/** How the fields that depend on a world's rooms are written. */
type FieldWriters = {
  readonly at: (room: number) => number;
  readonly when: (condition: Condition) => string;
};

type Row = readonly (string | number)[];

type StoryRecord = {
  /** ROOM, ITEM, PUZZLE and THING are names. CONDITION, EFFECTS and PHRASES hold names. */
  readonly layout: string;
  readonly read: (fields: Fields, context: StoryContext) => unknown;
  /** Two kinds that share a list are written by one of them, so that their order is kept. */
  readonly write?: (story: Story, writers: FieldWriters) => Row[];
};

function paragraphs(fields: Fields, { advice }: StoryContext): string[] {
  const field = fields.next();
  if (advice) adviseOnParagraphs(field, fields.log);
  const found = paragraphsOf(field);
  if (found.length === 0) fields.refuse({ ...field, text: '' }, 'the text');
  return found;
}

const text = (fields: Fields): string => fields.text('the text').text;

const conditionField = (fields: Fields): Field => fields.text('a condition');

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

/** The last field of an exit is optional, and what follows may be another record. */
export function readOneWay(fields: Fields): boolean {
  if (nearest(fields.peek(), ['one way', 'end', 'on']) !== 'one way') return false;
  const field = fields.next();
  if (!/^one[ -]?way$/i.test(field.text))
    fields.reject(field, `found ${quote(field.text)}. Did you mean "one way"?`);
  return true;
}

function readEnding(fields: Fields, context: StoryContext, isLoss: boolean): void {
  const { story, names, later } = context;
  const [when, told] = [conditionField(fields), paragraphs(fields, context)];
  later(() =>
    story.endings.push({ condition: readCondition(fields, when, names), paragraphs: told, isLoss }),
  );
}

function writeRule(rule: Rule, { at, when }: FieldWriters): Row {
  const [use, told] = [asUse(rule), rule.paragraphs.join('@')];
  if (use) return ['use', use.item, at(use.room), told];
  const effects = rule.effects.map(
    ({ kind, subject }) => `${kind} ${kind === 'go' ? at(subject) : subject}`,
  );
  return [
    'on',
    rule.phrases.map(writePhrase).join(' | '),
    when(rule.condition),
    effects.join(' & '),
    told,
  ];
}

/** Each kind of record, under the word that starts it. */
export const storyRecords: Readonly<Record<string, StoryRecord>> = {
  title: {
    layout: 'title~TEXT',
    read(fields, { story, claim }) {
      story.title = text(fields);
      claim('title', 'the story has a title already');
    },
    write: ({ title }) => (title === undefined ? [] : [['title', title]]),
  },
  author: {
    layout: 'author~TEXT',
    read(fields, { story, claim }) {
      story.author = text(fields);
      claim('author', 'the story has an author already');
    },
    write: ({ author }) => (author === undefined ? [] : [['author', author]]),
  },
  intro: {
    layout: 'intro~TEXT',
    read: (fields, context) =>
      paragraphs(fields, context).map((told) => context.story.intro.push(told)),
    write: ({ intro }) => (intro.length === 0 ? [] : [['intro', intro.join('@')]]),
  },
  start: {
    layout: 'start~ROOM',
    read(fields, { story, names, claim }) {
      story.start = names.room(fields);
      claim('start', 'the story has a start already');
    },
    write: ({ start }, { at }) => (start === undefined ? [] : [['start', at(start)]]),
  },
  carry: {
    layout: 'carry~ITEM',
    read(fields, { story, names, claim }) {
      const item = names.item(fields);
      claim(`item ${item}`, `${quote(item)} is carried or hidden already`);
      story.carried.push(item);
    },
    write: ({ carried }) => carried.map((item) => ['carry', item]),
  },
  exit: {
    layout: 'exit~ROOM~DIRECTION~ROOM',
    read(fields, { story, names, claim }) {
      const [from, direction] = [names.room(fields), readDirection(fields, storyDirections)];
      const exit = { from, direction, to: names.room(fields), isOneWay: readOneWay(fields) };
      for (const way of waysOf(exit)) {
        const name = quote(names.cast.rooms?.[way.from]?.name ?? '');
        claim(`exit ${way.from} ${way.direction}`, `${name} has an exit ${way.direction} already`);
      }
      story.exits.push(exit);
    },
    write: ({ exits }, { at }) =>
      exits.map(({ from, direction, to, isOneWay }) => [
        'exit',
        at(from),
        direction,
        at(to),
        ...(isOneWay ? ['one way'] : []),
      ]),
  },
  scenery: {
    layout: 'scenery~ROOM~NAME~TEXT',
    read(fields, context) {
      const { story, names, claim } = context;
      const [room, name] = [names.room(fields), fields.text('the name').text];
      story.scenery.push({ room, name, paragraphs: paragraphs(fields, context) });
      claim(`scenery ${room} ${name.toLowerCase()}`, `this room has ${quote(name)} already`);
      names.addScenery(name, room);
    },
    write: ({ scenery }, { at }) =>
      scenery.map(({ room, name, paragraphs: told }) => [
        'scenery',
        at(room),
        name,
        told.join('@'),
      ]),
  },
  alias: {
    layout: 'alias~THING~WORDS',
    read(fields, { story, names, later }) {
      const [thing, words] = [
        fields.text('an item or scenery'),
        fields.text('other names, between |'),
      ];
      const others = splitField(fields, words, '|', 'the names').flatMap((part) => part.text || []);
      if (others.length === 0) fields.refuse(words, 'other names, between |');
      later(() => story.aliases.push({ thing: names.thing(fields, thing).name, names: others }));
    },
    write: ({ aliases }) =>
      aliases.map(({ thing, names }) => ['alias', `[${thing}]`, names.join('|')]),
  },
  describe: {
    layout: 'describe~THING~CONDITION~TEXT',
    read(fields, context) {
      const { story, names, later } = context;
      const subject = fields.text('a room, an item or scenery');
      const [when, told] = [conditionField(fields), paragraphs(fields, context)];
      later(() =>
        story.descriptions.push({
          subject: names.roomOrThing(fields, subject),
          condition: readCondition(fields, when, names),
          paragraphs: told,
        }),
      );
    },
    write: ({ descriptions }, { at, when }) =>
      descriptions.map(({ subject, condition, paragraphs: told }) => [
        'describe',
        typeof subject === 'number' ? at(subject) : `[${subject}]`,
        when(condition),
        told.join('@'),
      ]),
  },
  place: {
    layout: 'place~PUZZLE~ROOM',
    read(fields, { story, names, claim }) {
      const [puzzle, room] = [names.puzzle(fields), names.room(fields)];
      claim(`puzzle ${puzzle}`, `${quote(puzzle)} has a place already`);
      claim(`room ${room}`, 'a room holds one puzzle, and this one has its own already');
      story.places.push({ puzzle, room });
    },
    write: ({ places }, { at }) => places.map(({ puzzle, room }) => ['place', puzzle, at(room)]),
  },
  answer: {
    layout: 'answer~PUZZLE~TEXT',
    read(fields, { story, names, advice }) {
      const [puzzle, field] = [names.puzzle(fields), fields.text('the answer')];
      if (advice) adviseOnAnswer(field, fields.log);
      story.answers.push({ puzzle, text: field.text });
    },
    write: ({ answers }) => answers.map((answer) => ['answer', answer.puzzle, answer.text]),
  },
  hint: {
    layout: 'hint~PUZZLE~TEXT',
    read: (fields, { story, names }) =>
      story.hints.push({ puzzle: names.puzzle(fields), text: text(fields) }),
    write: ({ hints }) => hints.map((hint) => ['hint', hint.puzzle, hint.text]),
  },
  on: {
    layout: 'on~PHRASES~CONDITION~EFFECTS~TEXT',
    read(fields, context) {
      const { story, names, later } = context;
      const [phrases, when, changes] = [
        fields.text('phrases, between |'),
        fields.next(),
        fields.next(),
      ];
      const told = paragraphs(fields, context);
      const effects = readEffects(fields, changes, names);
      later(() => {
        const condition = readCondition(fields, when, names);
        story.rules.push({
          phrases: readPhrases(fields, phrases, names, condition),
          condition,
          effects: effects(),
          paragraphs: told,
        });
      });
    },
    write: ({ rules }, writers) => rules.map((rule) => writeRule(rule, writers)),
  },
  use: {
    layout: 'use~ITEM~ROOM~TEXT',
    read(fields, { story, names, claim, later }) {
      const [item, room, told] = [names.item(fields), names.room(fields), text(fields)];
      claim(`use ${room} ${item}`, `${quote(item)} has a use in this room already`);
      const rule: Rule = {
        phrases: [phraseOf(['use', ''], [{ name: item, isItem: true, rooms: [] }])],
        condition: [
          { kind: 'has', subject: item, isNegated: false },
          { kind: 'in', subject: room, isNegated: false },
        ],
        effects: [{ kind: 'use', subject: item }],
        paragraphs: [told],
      };
      later(() => story.rules.push(rule));
    },
  },
  lock: {
    layout: 'lock~ROOM~DIRECTION~CONDITION~TEXT',
    read(fields, { story, names, later, roomsWithExits }) {
      const [room, direction, way] = [
        names.room(fields),
        readDirection(fields, directions),
        fields.latest,
      ];
      const [when, told] = [conditionField(fields), text(fields)];
      later(() => {
        const from = roomsWithExits()?.[room];
        if (from && from.exits[direction] === undefined)
          fields.reject(way, `${quote(from.name)} has no ${direction} exit to lock`);
        story.locks.push({
          room,
          direction,
          condition: readCondition(fields, when, names),
          text: told,
        });
      });
    },
    write: ({ locks }, { at, when }) =>
      locks.map((lock) => ['lock', at(lock.room), lock.direction, when(lock.condition), lock.text]),
  },
  hide: {
    layout: 'hide~ITEM~CONDITION',
    read(fields, { story, names, claim, later }) {
      const [item, when] = [names.item(fields), conditionField(fields)];
      claim(`item ${item}`, `${quote(item)} is carried or hidden already`);
      later(() => story.hidden.push({ item, condition: readCondition(fields, when, names) }));
    },
    write: ({ hidden }, { when }) =>
      hidden.map(({ item, condition }) => ['hide', item, when(condition)]),
  },
  end: {
    layout: 'end~CONDITION~TEXT',
    read: (fields, context) => readEnding(fields, context, false),
    write: ({ endings }, { when }) =>
      endings.map(({ condition, paragraphs: told, isLoss }) => [
        isLoss ? 'lose' : 'end',
        when(condition),
        told.join('@'),
      ]),
  },
  lose: {
    layout: 'lose~CONDITION~TEXT',
    read: (fields, context) => readEnding(fields, context, true),
  },
};
