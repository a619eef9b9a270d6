import { type Field, isInteger } from '../files/fields';
import { loosely } from '../language/names';
import type { Mention } from '../story/story-names';
import { indexByNumber, roomLabel } from '../world';
import { type Manuscript, recordsOfKind, type WrittenRecord } from './manuscript';

/** Something with a name of its own: a room, an item, scenery or a puzzle. */
export type Subject = {
  readonly record: WrittenRecord;
  readonly name: Field;
  /** Its description, or a puzzle's question. */
  readonly text: Field;
  /** The room that it is, or is in. A puzzle may have none. */
  readonly room: number | undefined;
};

/** Stands for a description until the author gives one, since the files need some text. */
export const unwritten = 'Nothing is written here yet.';

export function subjectsOf(manuscript: Manuscript): Subject[] {
  const { rooms, items, story } = manuscript;
  const indexOf = indexByNumber(rooms);
  const all = (
    kind: string,
    [name, text]: readonly [number, number],
    roomOf: (fields: readonly Field[], index: number) => number | undefined,
  ): Subject[] =>
    recordsOfKind(manuscript, kind).map((record, index) => ({
      record,
      name: record.fields[name]!,
      text: record.fields[text]!,
      room: roomOf(record.fields, index),
    }));
  const places = new Map(story.places.map(({ puzzle, room }) => [puzzle, room]));
  return [
    ...all('item', [0, 1], (_, index) => items[index]!.room),
    ...all('scenery', [2, 3], (_, index) => story.scenery[index]!.room),
    ...all('puzzle', [0, 1], ([name]) => places.get(name!.text)),
    ...all('room', [1, 7], ([number]) => indexOf.get(Number(number!.text))),
  ];
}

export const isRoom = ({ record }: Subject): boolean => record.kind === 'room';

/** Items and scenery share their names, as they do in a story. */
export const nounOf = ({ record: { kind } }: Subject): Mention['noun'] =>
  kind === 'room' || kind === 'puzzle' ? kind : 'thing';

export const labelOf = ({ rooms }: Manuscript, subject: Subject): string =>
  isRoom(subject) ? roomLabel(rooms, subject.room!) : subject.name.text;

export const isSameName = (a: string, b: string): boolean => loosely(a) === loosely(b);

export const subjectsCalled = (
  manuscript: Manuscript,
  noun: Mention['noun'],
  name: string,
): Subject[] =>
  subjectsOf(manuscript).filter((one) => nounOf(one) === noun && isSameName(one.name.text, name));

/** Every place where the story names it, in a field, a condition, an effect or a phrase. */
export const mentionsOf = ({ mentions }: Manuscript, subject: Subject): Mention[] =>
  mentions.filter((mention) =>
    mention.noun === 'room'
      ? isRoom(subject) && mention.room === subject.room
      : mention.noun === nounOf(subject) && isSameName(mention.field.text, subject.name.text),
  );

/** How a story can name a room: by its number, if its name could be read as something else. */
export function roomReference(
  { rooms }: Manuscript,
  room: number,
  name = rooms[room]!.name,
): string {
  const isShared = rooms.some((other, at) => at !== room && isSameName(other.name, name));
  return isShared || isInteger(name) || /[&[]/.test(name) ? String(rooms[room]!.number) : name;
}
