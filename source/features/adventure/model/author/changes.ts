// An edit is a list of small changes to the text of the files. Every other character is kept, so
// that the author's comments, spacing and line ends survive.
import { groupBy } from '@/core/group-by';
import type { Spot } from '@/core/reading/source';
import { printableLines, trimTrailing } from '@/core/text/text';
import { sides } from '@/text-game/model/directions';
import type { WorldPart } from '../files/read-world';
import type { MapExit } from '../world';
import type { EditableWorld, FileRecord, WorldTexts } from './editable-world';

/** Replaces the text at `spot`. Without a spot, it adds a line to the end of the file. */
export type LineChange = { readonly part: WorldPart; readonly spot?: Spot; readonly text: string };

/** The result of an author's command. */
export type WorldEdit = {
  readonly changes: readonly LineChange[];
  /** Tells the author what was done, as a sentence in the past tense. */
  readonly summary: string;
  readonly details?: readonly string[];
  /** The number of the room to move the author to. */
  readonly leadsTo?: number;
};

export const rewrite = (part: WorldPart, spot: Spot, text: string | number): LineChange => ({
  part,
  spot,
  text: String(text),
});

export const addRecord = (part: WorldPart, ...fields: (string | number)[]): LineChange => ({
  part,
  text: fields.join('~'),
});

/** A description cannot be empty, so this text stands in until the author writes one. */
export const placeholderText = 'Nothing is written here yet.';

export const addRoom = (number: number, name: string, exits = [0, 0, 0, 0]): LineChange =>
  addRecord('map', number, name, 'False', exits.join(','), placeholderText);

export type Exit = Pick<MapExit, 'from' | 'direction'>;

/** `toNumber` is a room's number in the file, or 0 for no exit. */
export function setMapExit(world: EditableWorld, exit: Exit, toNumber: number): LineChange {
  const side = sides.findIndex((way) => way === exit.direction);
  // The exits follow a room's number, name and visited flag.
  return rewrite('map', world.roomRecords[exit.from]!.fields[3 + side]!, toNumber);
}

export function insertAbove({ part, fields: [first] }: FileRecord, text: string): LineChange {
  return rewrite(part, first!, `${text}\n${first!.text}`);
}

/** A line may hold several records, so this also removes the `~` that follows the record. */
export function removeRecord({ part, fields }: FileRecord): LineChange {
  const [{ line, start }, last] = [fields[0]!, fields.at(-1)!];
  const end = last.start + last.length;
  const [separator] = /^[~\s]*/.exec(line.text.slice(end))!;
  return rewrite(part, { line, start, length: end + separator.length - start }, '');
}

/**
 * The reader drops invisible characters, such as a byte order mark, so its columns differ from the
 * file's. For each column of the cleaned line, this gives the column in the raw line.
 */
function rawColumns(raw: string, cleaned: string): number[] {
  const columns: number[] = [];
  let at = 0;
  for (const character of raw) {
    // The first test is for the tags of a flag emoji, which are dropped only when they stand alone.
    const isKept =
      cleaned.startsWith(character, columns.length) || printableLines(character) !== '';
    if (isKept) columns.push(at, ...(character.length > 1 ? [at + 1] : []));
    at += character.length;
  }
  return columns;
}

/** If no record is left on the line, the whole line is removed, except for a byte order mark. */
function changeLine(
  raw: string,
  changes: readonly Required<LineChange>[],
  lineEnd: string,
): string {
  const columns = rawColumns(raw, changes[0]!.spot.line.text);
  let [changed, copiedTo] = ['', 0];
  for (const { spot, text } of changes.toSorted((a, b) => a.spot.start - b.spot.start)) {
    changed += raw.slice(copiedTo, columns[spot.start]) + text.replace('\n', lineEnd);
    copiedTo = columns[spot.start + spot.length - 1]! + 1;
  }
  changed += raw.slice(copiedTo);
  return /[^~\s]/.test(printableLines(changed)) ? changed : /^\ufeff?/.exec(changed)![0];
}

export const lineEndOf = (text: string): string | undefined => /\r\n|\r|\n/.exec(text)?.[0];

function changeText(text: string, changes: readonly LineChange[], lineEnd: string): string {
  // DOS tools end a file with Ctrl+Z, which must stay last.
  const body = trimTrailing(text, '\x1a');
  const lines = body.split(/(?<=\n|\r(?!\n))/);
  const rewrites = changes.filter((change): change is Required<LineChange> => 'spot' in change);
  for (const [index, onLine] of groupBy(rewrites, ({ spot }) => spot.line.number - 1))
    lines[index] = changeLine(lines[index]!, onLine, lineEnd);
  const kept = lines.join('');
  const added = changes.map((change) => (change.spot ? '' : change.text + lineEnd)).join('');
  const needsLineEnd = added !== '' && !/(^\ufeff?|[\r\n])$/.test(kept);
  return kept + (needsLineEnd ? lineEnd : '') + added + text.slice(body.length);
}

/** A new file gets the same line ends as the map. */
export function applyChanges(texts: WorldTexts, changes: readonly LineChange[]): WorldTexts {
  const changed = { ...texts };
  for (const [part, inPart] of groupBy(changes, (change) => change.part)) {
    const lineEnd = lineEndOf(texts[part]) ?? lineEndOf(texts.map) ?? '\n';
    changed[part] = changeText(texts[part], inPart, lineEnd);
  }
  return changed;
}
