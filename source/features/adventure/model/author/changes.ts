import { groupBy } from '@/core/group-by';
import type { Spot } from '@/core/reading/source';
import { printableLines, trimTrailing } from '@/core/text/text';
import { layoutOfPart, type WorldPart, type WorldTexts, type WrittenRecord } from './manuscript';

type Splice = { readonly part: WorldPart; readonly spot: Spot; readonly text: string };

/** New text for a stretch of one line, or a new last line. */
export type LineChange = Splice | { readonly part: WorldPart; readonly line: string };

export const rewrite = (part: WorldPart, spot: Spot, text: string | number): LineChange => ({
  part,
  spot,
  text: String(text),
});

export const addRecord = (part: WorldPart, ...fields: (string | number)[]): LineChange => ({
  part,
  line: fields.join('~'),
});

/** The `~` after the record goes with it, so that any others on its line still read. */
export function removeRecord({ part, fields }: WrittenRecord): LineChange {
  const [{ line, start }, last] = [fields[0]!, fields.at(-1)!];
  const end = last.start + last.length;
  const { length } = /^[~\s]*/.exec(line.text.slice(end))![0];
  return rewrite(part, { line, start, length: end + length - start }, '');
}

/**
 * Where each character that the reader saw stands in the line as it is written. The reader drops
 * invisible ones, such as a byte order mark.
 */
function columnsOf(written: string, read: string): number[] {
  const columns: number[] = [];
  let at = 0;
  for (const character of written) {
    const isSeen = read.startsWith(character, columns.length) || printableLines(character) !== '';
    if (isSeen) columns.push(at, ...(character.length > 1 ? [at + 1] : []));
    at += character.length;
  }
  return columns;
}

/** A line that is left with no record goes, but for a byte order mark. */
function spliceLine(written: string, splices: readonly Splice[]): string {
  const columns = columnsOf(written, splices[0]!.spot.line.text);
  const changed = splices
    .toSorted((a, b) => b.spot.start - a.spot.start)
    .reduce(
      (line, { spot: { start, length }, text }) =>
        line.slice(0, columns[start]) + text + line.slice(columns[start + length - 1]! + 1),
      written,
    );
  return /[^~\s]/.test(printableLines(changed)) ? changed : /^\ufeff?/.exec(changed)![0];
}

export const lineEndOf = (text: string): string | undefined => /\r\n|\r|\n/.exec(text)?.[0];

const isBlank = (text: string): boolean => printableLines(text).trim() === '';

function changeText(text: string, changes: readonly LineChange[], lineEnd: string): string {
  // DOS tools end a file with Ctrl+Z, which must stay last.
  const body = trimTrailing(text, '\x1a');
  const lines = body.split(/(?<=\n|\r(?!\n))/);
  const splices = groupBy(
    changes.filter((change) => 'spot' in change),
    ({ spot }) => spot.line.number - 1,
  );
  for (const [index, some] of splices) lines[index] = spliceLine(lines[index]!, some);
  const kept = lines.join('');
  const added = changes.map((change) => ('line' in change ? change.line + lineEnd : '')).join('');
  // An empty file is refused, so a comment stands in for the last record.
  const blank = isBlank(kept + added) ? `# ${layoutOfPart(changes[0]!.part)}${lineEnd}` : '';
  const joint = added === '' || isBlank(kept) || /[\r\n]$/.test(kept) ? '' : lineEnd;
  return kept + joint + added + blank + text.slice(body.length);
}

/** Every other character stays. A new file takes the map's line ends. */
export function applyChanges(texts: WorldTexts, changes: readonly LineChange[]): WorldTexts {
  const changed = { ...texts };
  for (const part of new Set(changes.map((change) => change.part))) {
    const lineEnd = lineEndOf(texts[part]) ?? lineEndOf(texts.map) ?? '\n';
    const own = changes.filter((change) => change.part === part);
    changed[part] = changeText(texts[part], own, lineEnd);
  }
  return changed;
}

/** What a command does to a world. */
export type WorldEdit = {
  readonly changes: readonly LineChange[];
  /** A sentence in the past tense. */
  readonly summary: string;
  readonly details?: readonly string[];
  /** The number of the room in which the author then stands. */
  readonly leadsTo?: number;
};
