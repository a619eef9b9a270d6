// What the four files of a world share: records with ~ between fields, comments, an optional title
// or header, and the option of being exported from a spreadsheet.
import { type Parsed, ProblemLog } from '@/core/reading/problem';
import { nonBlankLines, type Source, type SourceLine, wholeLine } from '@/core/reading/source';
import { fromSpreadsheet } from '@/core/reading/spreadsheet';
import { Fields } from './fields';

/** Yields a cursor at the start of each record. An error skips the rest of its line. */
export function* recordsIn(
  lines: Iterable<SourceLine>,
  layout: string,
  log: ProblemLog,
): Generator<Fields, void> {
  for (const line of lines) {
    const fields = new Fields(line, layout, log);
    if (/^\s*~/.test(line.text)) fields.refuse(fields.next(), 'the first one');
    while (!fields.hasFailed && fields.startRecord()) yield fields;
  }
}

/** The words that people use to label columns in a header line. */
const labelWord =
  /\b(id|no|num|number|name|visited|flag|exits?|connections?|desc|descriptions?|room|location|item|puzzle|question|answer|solution|attempts|tries|west|north|east|south|[wnes])\b/i;

/** Matches a room, item or puzzle with the wrong separator, so that it is not taken for a title. */
const hasOtherSeparators = /^\d+\b.*\b(true|false)\b|[,;|].*[,;|] *\d+$/i;

/**
 * Whether a line is a title (it has no fields) or a header (every field is a column label). A
 * mistyped record must match neither, so that it is reported instead of skipped.
 */
function isHeading({ text }: SourceLine): boolean {
  // `hasOtherSeparators` backtracks, so it is given only the start of a huge line.
  if (!text.includes('~')) return !hasOtherSeparators.test(text.slice(0, 2000).trim());
  if (text.length > 400) return false;
  const labels = text.split('~').filter((field) => field.trim() !== '');
  const spaced = (label: string): string =>
    label.replace(/([a-z])([A-Z])/g, '$1 $2').replaceAll('_', ' ');
  return (
    labels.length > 1 && labels.every((label) => labelWord.test(spaced(label)) && !/\d/.test(label))
  );
}

const maxHeadings = 2;

export type RecordFormat = {
  readonly layout: string;
  /** Matches a real record that starts with #. Any other line that starts with # is a comment. */
  readonly recordWithHash?: RegExp;
  /** Matches a header line. Give it if `isHeading` could mistake a real record for a header. */
  readonly header?: RegExp;
  readonly mayBeEmpty?: boolean;
};

/** Yields the lines that hold records, skipping comments and any title or header at the top. */
function* recordLines(
  source: Source,
  format: RecordFormat,
  log: ProblemLog,
): Generator<SourceLine, void> {
  const { layout, recordWithHash, header, mayBeEmpty } = format;
  const hasFields = source.text.includes('~');
  let [headings, records] = [0, 0];
  for (const line of nonBlankLines(source)) {
    const { text } = line;
    if (!/[^~\s]/.test(text) || (/^\s*#/.test(text) && !recordWithHash?.test(text))) continue;
    if (!hasFields) {
      const expected = `expected one record a line, which reads ${layout}`;
      return log.error(wholeLine(line), `this file has no ~ between its fields; ${expected}`);
    }
    const mayBeHeading = records === 0 && headings < maxHeadings;
    if (mayBeHeading && (header && text.includes('~') ? header.test(text) : isHeading(line))) {
      headings++;
      log.warn(wholeLine(line), 'this line is taken for a title or header, and skipped');
    } else {
      records++;
      yield line;
    }
  }
  if (records === 0 && !mayBeEmpty)
    log.error(undefined, `the file holds no records; expected lines that read ${layout}`);
}

/** Reads one of a world's files. If that fails, it tries again as a spreadsheet's export. */
export function readRecordFile<T>(
  source: Source,
  format: RecordFormat,
  read: (lines: Iterable<SourceLine>, log: ProblemLog) => T,
): Parsed<T> {
  function attempt(text: Source): Parsed<T> {
    const log = new ProblemLog(text.file);
    return log.finish(read(recordLines(text, format, log), log));
  }
  const parsed = attempt(source);
  const converted = parsed.value === undefined ? fromSpreadsheet(source, '~') : undefined;
  return converted ? attempt(converted) : parsed;
}
