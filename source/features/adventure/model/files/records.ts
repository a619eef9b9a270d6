import { type Parsed, ProblemLog } from '@/core/reading/problem';
import { filledLines, type Source, type SourceLine, wholeLine } from '@/core/reading/source';
import { fromSpreadsheet } from '@/core/reading/spreadsheet';
import { Fields } from './fields';

/**
 * Yields at the start of each record. A line may hold many, and a fault costs the rest of its line.
 */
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

const labelWord =
  /\b(id|no|num|number|name|visited|flag|exits?|connections?|desc|descriptions?|room|location|item|puzzle|question|answer|solution|attempts|tries|west|north|east|south|[wnes])\b/i;

const hasOtherSeparators = /^\d+\b.*\b(true|false)\b|[,;|].*[,;|] *\d+$/i;

/**
 * A title has no fields, and in a header every field is a label. A mistyped record is neither, and
 * must be refused, not skipped.
 */
function isHeading({ text }: SourceLine): boolean {
  if (!text.includes('~')) return !hasOtherSeparators.test(text.slice(0, 2000).trim());
  if (text.length > 400) return false;
  const labels = text.split('~').filter((field) => field.trim() !== '');
  const spaced = (label: string): string =>
    label.replace(/([a-z])([A-Z])/g, '$1 $2').replaceAll('_', ' ');
  return (
    labels.length > 1 && labels.every((label) => labelWord.test(spaced(label)) && !/\d/.test(label))
  );
}

const mostHeadings = 2;

export type RecordFormat = {
  readonly layout: string;
  /** Matches a record whose first field starts with #. Any other such line is a comment. */
  readonly hashed?: RegExp;
  /** Matches a header, in a format whose records could pass for the usual one. */
  readonly header?: RegExp;
  readonly mayBeEmpty?: boolean;
};

/** The lines of a world's file, without comments, or a title or header above the first record. */
function* recordLines(
  source: Source,
  format: RecordFormat,
  log: ProblemLog,
): Generator<SourceLine, void> {
  const { layout, hashed, header, mayBeEmpty } = format;
  const hasFields = source.text.includes('~');
  let [headings, records] = [0, 0];
  for (const line of filledLines(source)) {
    const { text } = line;
    if (!/[^~\s]/.test(text) || (/^\s*#/.test(text) && !hashed?.test(text))) continue;
    if (!hasFields) {
      const expected = `expected one record a line, which reads ${layout}`;
      return log.error(wholeLine(line), `this file has no ~ between its fields; ${expected}`);
    }
    const mayBeHeading = records === 0 && headings < mostHeadings;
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

/** Reads one of a world's files. It is tried as a spreadsheet's only if it cannot be read as it is. */
export function readRecordFile<T>(
  source: Source,
  format: RecordFormat,
  read: (lines: Iterable<SourceLine>, log: ProblemLog) => T,
): Parsed<T> {
  function readForm(form: Source): Parsed<T> {
    const log = new ProblemLog(form.file);
    return log.finish(read(recordLines(form, format, log), log));
  }
  const parsed = readForm(source);
  const converted = parsed.value === undefined ? fromSpreadsheet(source, '~') : undefined;
  return converted ? readForm(converted) : parsed;
}
