import { cleanedText } from '@/core/reading/decode';
import {
  accepted,
  mergeProblems,
  type Parsed,
  type Problem,
  type ProblemList,
} from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { trimTrailing } from '@/core/text/text';
import type { Field, Fields } from '../files/fields';
import { itemsFormat, readItems } from '../files/read-items';
import { mapFormat, readExits, readMap } from '../files/read-map';
import { puzzlesFormat, readPuzzles } from '../files/read-puzzles';
import { readRecordFile, type RecordFormat, recordsIn } from '../files/records';
import { readStory, storyFormat } from '../story/read-story';
import type { Mention } from '../story/story-names';
import { readOneWay, storyRecords } from '../story/story-records';
import { withExits, type World } from '../world';

export const worldParts = ['map', 'items', 'puzzles', 'story'] as const;

export type WorldPart = (typeof worldParts)[number];

/** Every character of each file, its byte order mark and line ends too. A missing file is empty. */
export type WorldTexts = Readonly<Record<WorldPart, string>>;

/** One record where it stands. A story's starts with its kind, and a room has a field for each exit. */
export type WrittenRecord = {
  readonly part: WorldPart;
  /** "room", "item", "puzzle", or the word that starts a story's record. */
  readonly kind: string;
  readonly fields: readonly Field[];
};

/** A world's files as the game reads them, and where in them each thing is written. */
export type Manuscript = Pick<World, 'rooms' | 'items' | 'puzzles' | 'story'> & {
  readonly texts: WorldTexts;
  readonly records: readonly WrittenRecord[];
  readonly mentions: readonly Mention[];
};

const take = (fields: Fields, count: number): Field[] =>
  Array.from({ length: count }, () => fields.next());

function takeStoryRecord(fields: Fields): Field[] {
  const word = fields.next();
  const kind = word.text.toLowerCase();
  const rest = take(fields, storyRecords[kind]!.layout.split('~').length - 1);
  return [word, ...rest, ...(kind === 'exit' && readOneWay(fields) ? [fields.latest] : [])];
}

type Shape = {
  readonly format: RecordFormat;
  readonly kind?: string;
  readonly takeRecord: (fields: Fields) => Field[];
};

const shapes: Record<WorldPart, Shape> = {
  map: {
    format: mapFormat,
    kind: 'room',
    takeRecord: (fields) => [...take(fields, 3), ...readExits(fields), fields.next()],
  },
  items: { format: itemsFormat, kind: 'item', takeRecord: (fields) => take(fields, 3) },
  puzzles: { format: puzzlesFormat, kind: 'puzzle', takeRecord: (fields) => take(fields, 4) },
  story: { format: storyFormat, takeRecord: takeStoryRecord },
};

export const layoutOfPart = (part: WorldPart): string => shapes[part].format.layout;

function recordsOf(part: WorldPart, source: Source): WrittenRecord[] {
  const { format, kind, takeRecord } = shapes[part];
  const parsed = readRecordFile(source, format, (lines, log) =>
    Array.from(recordsIn(lines, format.layout, log), takeRecord),
  );
  return (parsed.value ?? []).map((fields) => ({
    part,
    kind: kind ?? fields[0]!.text.toLowerCase(),
    fields,
  }));
}

/** A problem's file is the name of its part. A spreadsheet's export is refused: it has no columns to edit. */
export function readManuscript(texts: WorldTexts): Parsed<Manuscript> {
  const sourceOf = (part: WorldPart): Source => ({
    file: part,
    text: cleanedText(trimTrailing(texts[part], '\x1a')),
    isLiteral: true,
  });
  const optional = <T>(part: WorldPart, read: (source: Source) => Parsed<T[]>): Parsed<T[]> =>
    texts[part] === '' ? accepted([]) : read(sourceOf(part));
  const map = readMap(sourceOf('map'));
  const rooms = map.value?.rooms;
  const items = optional('items', (source) => readItems(source, rooms));
  const puzzles = optional('puzzles', readPuzzles);
  const mentions: Mention[] = [];
  const told = readStory(sourceOf('story'), {
    rooms,
    items: items.value,
    puzzles: puzzles.value,
    onMention: (mention) => void mentions.push(mention),
  });
  const problemList = mergeProblems([map, items, puzzles, told]);
  if (!rooms || !items.value || !puzzles.value || !told.value)
    return { ...problemList, value: undefined };
  const { story } = told.value;
  return {
    ...problemList,
    value: {
      rooms: withExits(rooms, story),
      items: items.value,
      puzzles: puzzles.value,
      story,
      texts,
      records: worldParts.flatMap((part) => recordsOf(part, sourceOf(part))),
      mentions,
    },
  };
}

export const firstError = ({ problems }: ProblemList): Problem | undefined =>
  problems.find(({ severity }) => severity === 'error');

export const recordsOfKind = (
  { records }: Manuscript,
  ...kinds: readonly string[]
): WrittenRecord[] => records.filter(({ kind }) => kinds.includes(kind));

export const roomRecord = (manuscript: Manuscript, room: number): WrittenRecord =>
  recordsOfKind(manuscript, 'room').find(
    ({ fields }) => Number(fields[0]!.text) === manuscript.rooms[room]!.number,
  )!;

/** The story's record at a place in its file. One line may hold several. */
export const storyRecordAt = (
  { records }: Manuscript,
  line: number,
  column: number,
): WrittenRecord | undefined =>
  records.findLast(
    ({ part, fields: [first] }) =>
      part === 'story' && first!.line.number === line && first!.start <= column,
  );

export const recordOfMention = (manuscript: Manuscript, { field }: Mention): WrittenRecord =>
  storyRecordAt(manuscript, field.line.number, field.start)!;
