import type { Field } from '../files/fields';
import { normalise } from '../language/names';
import { roomLabel } from '../world';
import { type EditableWorld, type FileRecord, recordsOfKind } from './editable-world';

/** Something that an author can name, describe or delete: a room, an item, scenery or a puzzle. */
export type Entity = {
  readonly record: FileRecord;
  /** Names are unique within a noun. Items and scenery are both things. */
  readonly noun: 'room' | 'thing' | 'puzzle';
  readonly name: Field;
  /** Its description, or a puzzle's question. */
  readonly text: Field;
  /** The index of the room itself, or of the room that it is in. A random puzzle has none. */
  readonly room: number | undefined;
};

/** The files need a description, so this is written until the author gives one. */
export const placeholderText = 'Nothing is written here yet.';

export function entitiesOf(world: EditableWorld): Entity[] {
  const { items, puzzles, story } = world;
  const places = new Map(story.places.map(({ puzzle, room }) => [puzzle, room]));
  const entities = (
    noun: Entity['noun'],
    records: readonly FileRecord[],
    fieldIndexes: { name: number; text: number },
    roomOf: (index: number) => number | undefined,
  ): Entity[] =>
    records.map((record, index) => ({
      record,
      noun,
      name: record.fields[fieldIndexes.name]!,
      text: record.fields[fieldIndexes.text]!,
      room: roomOf(index),
    }));
  const all = (kind: string): FileRecord[] => recordsOfKind(world, kind);
  return [
    ...entities('thing', all('item'), { name: 0, text: 1 }, (at) => items[at]!.room),
    ...entities('thing', all('scenery'), { name: 2, text: 3 }, (at) => story.scenery[at]!.room),
    ...entities('puzzle', all('puzzle'), { name: 0, text: 1 }, (at) =>
      places.get(puzzles[at]!.name),
    ),
    ...entities('room', world.roomRecords, { name: 1, text: 7 }, (at) => at),
  ];
}

export const labelOf = ({ rooms }: EditableWorld, { noun, room, name }: Entity): string =>
  noun === 'room' ? roomLabel(rooms, room!) : name.text;

export const isSameName = (a: string, b: string): boolean => normalise(a) === normalise(b);

export const entitiesNamed = (world: EditableWorld, noun: Entity['noun'], name: string): Entity[] =>
  entitiesOf(world).filter((entity) => entity.noun === noun && isSameName(entity.name.text, name));
