// Reads a world for editing. Besides what the game reads, it keeps the line and column of every
// field, so that an edit can replace one field and leave the rest of the file as it is.
import { groupBy } from '@/core/group-by';
import { cleanText } from '@/core/reading/decode';
import { mapParsed, type Parsed, type Problem, type ProblemList } from '@/core/reading/problem';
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

/** A place where the story names a room, a thing or a puzzle. */
export type Reference = Mention & { readonly record: FileRecord };

export type EditableWorld = World & {
  readonly texts: WorldTexts;
  readonly records: readonly FileRecord[];
  /** In the same order as `rooms`. */
  readonly roomRecords: readonly FileRecord[];
  /** The keys have been through `normalise`. */
  readonly roomsByName: ReadonlyMap<string, readonly Room[]>;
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
  if (part === 'map')
    return {
      part,
      kind: 'room',
      fields: [...take(fields, 3), ...readExits(fields), fields.next()],
    };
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

const byPosition = (a: Spot, b: Spot): number => a.line.number - b.line.number || a.start - b.start;

/** Finds the record of each mention by walking through both lists in the order of the file. */
function toReferences(mentions: readonly Mention[], story: readonly FileRecord[]): Reference[] {
  let index = 0;
  return mentions
    .toSorted((a, b) => byPosition(a.field, b.field))
    .map((mention) => {
      while (story[index + 1] && byPosition(story[index + 1]!.fields[0]!, mention.field) < 0)
        index++;
      return { ...mention, record: story[index]! };
    });
}

/** In the problems that this returns, `file` is the name of a part, such as "map". */
export function readEditableWorld(texts: WorldTexts): Parsed<EditableWorld> {
  // `isLiteral` refuses a spreadsheet's export, whose fields are not where the reader saw them.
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
    const recordsOf = groupBy(records, ({ part }) => part);
    const numberOf = ({ fields }: FileRecord): number => Number(fields[0]!.text);
    return {
      ...world,
      texts,
      records,
      roomRecords: recordsOf.get('map')!.sort((a, b) => numberOf(a) - numberOf(b)),
      roomsByName: groupBy(world.rooms, ({ name }) => normalise(name)),
      roomsByNumber: indexByNumber(world.rooms),
      references: toReferences(mentions, recordsOf.get('story') ?? []),
    };
  });
}

export const firstError = ({ problems }: ProblemList): Problem | undefined =>
  problems.find(({ severity }) => severity === 'error');

export const recordsOfKind = ({ records }: EditableWorld, ...kinds: string[]): FileRecord[] =>
  records.filter(({ kind }) => kinds.includes(kind));

export function textOfRecord({ fields }: FileRecord): string {
  const last = fields.at(-1)!;
  return last.line.text.slice(fields[0]!.start, last.start + last.length);
}
