// Reads a world for editing. Besides what the game reads, it keeps the line and column of every
// field, so that an edit can replace one field and leave the rest of the file as it is.
import { groupBy } from '@/core/group-by';
import { cleanText } from '@/core/reading/decode';
import { mapParsed, type Parsed } from '@/core/reading/problem';
import type { Source, Spot } from '@/core/reading/source';
import { trimTrailing } from '@/core/text/text';
import type { Field, Fields } from '../files/fields';
import { itemsFormat } from '../files/read-items';
import { mapFormat, readExits } from '../files/read-map';
import { puzzlesFormat } from '../files/read-puzzles';
import { readWorld, type WorldPart } from '../files/read-world';
import { readRecordFile, recordsIn } from '../files/records';
import { normalise } from '../language/names';
import { storyFormat } from '../story/read-story';
import type { Mention } from '../story/story-names';
import { readOneWay, storyRecords } from '../story/story-records';
import { indexByNumber, type Room, type World } from '../world';

export const worldParts: readonly WorldPart[] = ['map', 'items', 'puzzles', 'story'];

/** The exact text of each file, with its byte order mark and line ends. A missing file is ''. */
export type WorldTexts = Readonly<Record<WorldPart, string>>;

export type FileRecord = {
  readonly part: WorldPart;
  /** "room", "item", "puzzle", or the word that starts a story record. */
  readonly kind: string;
  /** A story record's first field is its kind. A room has one field for each of its four exits. */
  readonly fields: readonly Field[];
};

/** Identifies what a name stands for, as in "thing lamp". A room is given by its index. */
export const keyOf = (noun: string, subject: string | number): string =>
  `${noun} ${typeof subject === 'number' ? subject : normalise(subject)}`;

/** Something that an author can name, describe or delete: a room, an item, scenery or a puzzle. */
export type Entity = {
  readonly record: FileRecord;
  /** Items and scenery are both things. */
  readonly noun: 'room' | 'thing' | 'puzzle';
  /** Things that share a name also share a key, because a story cannot tell them apart. */
  readonly key: string;
  readonly name: Field;
  /** Its description, or a puzzle's question. */
  readonly text: Field;
  /** The index of the room itself, or of the room that it is in. A random puzzle has none. */
  readonly room: number | undefined;
};

/** A place where the story names an entity or a flag. It has the same key as that entity. */
export type Reference = Mention & { readonly record: FileRecord; readonly key: string };

export type EditableWorld = World & {
  readonly texts: WorldTexts;
  readonly records: readonly FileRecord[];
  /** In the same order as `rooms`. */
  readonly roomRecords: readonly FileRecord[];
  readonly entities: readonly Entity[];
  readonly entitiesByKey: ReadonlyMap<string, readonly Entity[]>;
  /** The keys have been through `normalise`. */
  readonly roomsByName: ReadonlyMap<string, readonly Room[]>;
  /** Gives the index in `rooms` for a room's number in the file. */
  readonly roomsByNumber: ReadonlyMap<number, number>;
  /** In the order of the file. */
  readonly references: readonly Reference[];
};

const take = (fields: Fields, count: number): Field[] =>
  Array.from({ length: count }, () => fields.next());

/** Splits one record into its fields. The game's own readers have already accepted it. */
function takeRecord(part: WorldPart, fields: Fields): FileRecord {
  if (part === 'items') return { part, kind: 'item', fields: take(fields, 3) };
  if (part === 'puzzles') return { part, kind: 'puzzle', fields: take(fields, 4) };
  if (part === 'map') {
    const all = [...take(fields, 3), ...readExits(fields), fields.next()];
    return { part, kind: 'room', fields: all };
  }
  const kind = fields.peek().toLowerCase();
  const required = take(fields, storyRecords[kind]!.layout.split('~').length);
  const optional = kind === 'exit' && readOneWay(fields) ? [fields.latest] : [];
  return { part, kind, fields: [...required, ...optional] };
}

const formats = { map: mapFormat, items: itemsFormat, puzzles: puzzlesFormat, story: storyFormat };

const readRecords = (part: WorldPart, source: Source): FileRecord[] =>
  readRecordFile(source, formats[part], (lines, log) =>
    Array.from(recordsIn(lines, formats[part].layout, log), (fields) => takeRecord(part, fields)),
  ).value!;

/** The noun for each kind of entity, and the indexes of the fields that hold its name and text. */
const entityKinds = [
  { kind: 'item', noun: 'thing', nameAt: 0, textAt: 1 },
  { kind: 'scenery', noun: 'thing', nameAt: 2, textAt: 3 },
  { kind: 'puzzle', noun: 'puzzle', nameAt: 0, textAt: 1 },
  { kind: 'room', noun: 'room', nameAt: 1, textAt: 7 },
] as const;

/** The records of each kind must be in the same order as the world's list of that kind. */
function entitiesOf(world: World, recordsByKind: Map<string, FileRecord[]>): Entity[] {
  const places = new Map(world.story.places.map(({ puzzle, room }) => [puzzle, room]));
  const roomOf = {
    item: (index: number) => world.items[index]!.room,
    scenery: (index: number) => world.story.scenery[index]!.room,
    puzzle: (index: number) => places.get(world.puzzles[index]!.name),
    room: (index: number) => index,
  };
  return entityKinds.flatMap(({ kind, noun, nameAt, textAt }) =>
    (recordsByKind.get(kind) ?? []).map((record, index) => {
      const [name, text] = [record.fields[nameAt]!, record.fields[textAt]!];
      const key = keyOf(noun, noun === 'room' ? index : name.text);
      return { record, noun, key, name, text, room: roomOf[kind](index) };
    }),
  );
}

const byPosition = (a: Spot, b: Spot): number => a.line.number - b.line.number || a.start - b.start;

/** Finds the record of each mention by walking through both lists in the order of the file. */
function toReferences(mentions: Mention[], records: readonly FileRecord[]): Reference[] {
  const story = records.filter(({ part }) => part === 'story');
  let index = 0;
  return mentions
    .sort((a, b) => byPosition(a.field, b.field))
    .map((mention) => {
      const { noun, room, field } = mention;
      while (story[index + 1] && byPosition(story[index + 1]!.fields[0]!, field) < 0) index++;
      return { ...mention, record: story[index]!, key: keyOf(noun, room ?? field.text) };
    });
}

/** In the problems that this returns, `file` is the name of a part, such as "map". */
export function readEditableWorld(texts: WorldTexts): Parsed<EditableWorld> {
  // `isLiteral` stops a spreadsheet's export from being converted, which would move its fields.
  const sourceOf = (part: WorldPart): Source => ({
    file: part,
    text: cleanText(trimTrailing(texts[part], '\x1a')),
    isLiteral: true,
  });
  const mentions: Mention[] = [];
  const parsed = readWorld((part, read) => read(sourceOf(part)), {
    defaultTitle: '',
    location: '',
    onMention: (mention) => void mentions.push(mention),
  });
  return mapParsed(parsed, (world) => {
    const records = worldParts.flatMap((part) => readRecords(part, sourceOf(part)));
    const recordsByKind = groupBy(records, ({ kind }) => kind);
    const numberOf = ({ fields }: FileRecord): number => Number(fields[0]!.text);
    // This sorts in place, so `entitiesOf` also gets the rooms in the order of `world.rooms`.
    const roomRecords = recordsByKind.get('room')!.sort((a, b) => numberOf(a) - numberOf(b));
    const entities = entitiesOf(world, recordsByKind);
    return {
      ...world,
      texts,
      records,
      roomRecords,
      entities,
      entitiesByKey: groupBy(entities, ({ key }) => key),
      roomsByName: groupBy(world.rooms, ({ name }) => normalise(name)),
      roomsByNumber: indexByNumber(world.rooms),
      references: toReferences(mentions, records),
    };
  });
}

export const recordsOfKind = ({ records }: EditableWorld, ...kinds: string[]): FileRecord[] =>
  records.filter(({ kind }) => kinds.includes(kind));

export function textOfRecord({ fields }: FileRecord): string {
  const last = fields.at(-1)!;
  return last.line.text.slice(fields[0]!.start, last.start + last.length);
}
