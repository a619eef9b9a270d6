import { quote } from '@/core/text/text';
import { directions } from '@/text-game/model/automap/chart';
import { adviseOnAnswer, adviseOnParagraphs } from '../files/advice';
import { type Fields, paragraphsOf } from '../files/fields';
import type { Story } from './story';
import type { Cast, StoryNames } from './story-names';

export type Draft = {
  -readonly [Key in keyof Story]: Story[Key] extends readonly (infer T)[] ? T[] : Story[Key];
};

export type StoryContext = StoryNames & {
  readonly story: Draft;
  readonly cast: Cast;
  readonly advice: boolean;
  /** Refuses the record if another has made the same claim, which `fault` then words. */
  readonly claim: (key: string, fault: string) => void;
};

type StoryRecord = {
  readonly layout: string;
  readonly read: (fields: Fields, context: StoryContext) => unknown;
};

function paragraphs(fields: Fields, { advice }: StoryContext): string[] {
  const field = fields.next();
  if (advice) adviseOnParagraphs(field, fields.log);
  const found = paragraphsOf(field);
  if (found.length === 0) fields.refuse({ ...field, text: '' }, 'the text');
  return found;
}

const text = (fields: Fields): string => fields.text('the text').text;

const ways = [...directions, 'w', 'n', 'e', 's'];

/** Each kind of record, under the word that starts it. */
export const storyRecords = {
  title: {
    layout: 'title~TEXT',
    read(fields, { story, claim }) {
      story.title = text(fields);
      claim('title', 'the story has a title already');
    },
  },
  intro: {
    layout: 'intro~TEXT',
    read: (fields, context) =>
      paragraphs(fields, context).map((told) => context.story.intro.push(told)),
  },
  start: {
    layout: 'start~ROOM',
    read(fields, { story, room, claim }) {
      story.start = room(fields);
      claim('start', 'the story has a start already');
    },
  },
  carry: {
    layout: 'carry~ITEM',
    read(fields, { story, item, claim }) {
      const name = item(fields);
      claim(`item ${name}`, `${quote(name)} is carried or hidden already`);
      story.carried.push(name);
    },
  },
  scenery: {
    layout: 'scenery~ROOM~NAME~TEXT',
    read(fields, context) {
      const [room, name] = [context.room(fields), fields.text('the name').text];
      context.story.scenery.push({ room, name, paragraphs: paragraphs(fields, context) });
      context.claim(
        `scenery ${room} ${name.toLowerCase()}`,
        `this room has ${quote(name)} already`,
      );
    },
  },
  place: {
    layout: 'place~PUZZLE~ROOM',
    read(fields, context) {
      const [puzzle, room] = [context.puzzle(fields), context.room(fields)];
      context.claim(`puzzle ${puzzle}`, `${quote(puzzle)} has a place already`);
      context.claim(`room ${room}`, 'a room holds one puzzle, and this one has its own already');
      context.story.places.push({ puzzle, room });
    },
  },
  answer: {
    layout: 'answer~PUZZLE~TEXT',
    read(fields, context) {
      const [puzzle, field] = [context.puzzle(fields), fields.text('the answer')];
      if (context.advice) adviseOnAnswer(field, fields.log);
      context.story.answers.push({ puzzle, text: field.text });
    },
  },
  hint: {
    layout: 'hint~PUZZLE~TEXT',
    read: (fields, { story, puzzle }) =>
      story.hints.push({ puzzle: puzzle(fields), text: text(fields) }),
  },
  use: {
    layout: 'use~ITEM~ROOM~TEXT',
    read(fields, context) {
      const [item, room] = [context.item(fields), context.room(fields)];
      context.story.uses.push({ item, room, text: text(fields) });
      context.claim(`use ${room} ${item}`, `${quote(item)} has a use in this room already`);
    },
  },
  lock: {
    layout: 'lock~ROOM~DIRECTION~CONDITION~TEXT',
    read(fields, { story, cast, room: readRoom, condition }) {
      const room = readRoom(fields);
      const way = fields.keyword(ways, 'north, south, east or west');
      const direction = directions.find((known) => known.startsWith(way))!;
      const from = cast.rooms?.[room];
      if (from && from.exits[direction] === undefined) {
        fields.reject(fields.latest, `${quote(from.name)} has no ${direction} exit to lock`);
      }
      story.locks.push({ room, direction, condition: condition(fields), text: text(fields) });
    },
  },
  hide: {
    layout: 'hide~ITEM~CONDITION',
    read(fields, context) {
      const item = context.item(fields);
      context.story.hidden.push({ item, condition: context.condition(fields) });
      context.claim(`item ${item}`, `${quote(item)} is carried or hidden already`);
    },
  },
  end: {
    layout: 'end~CONDITION~TEXT',
    read: (fields, context) =>
      context.story.endings.push({
        condition: context.condition(fields),
        paragraphs: paragraphs(fields, context),
      }),
  },
} satisfies Record<string, StoryRecord>;
