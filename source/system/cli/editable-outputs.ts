// Writes the outputs that a teacher may edit between two runs: the sheet and the reports.
// To tell those edits from its own text, mice-tui keeps a record of what it last wrote in a hidden
// folder beside the file. If a write could lose an edit, the file is first backed up in that folder.
import { isUtf8 } from 'node:buffer';
import { readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, parse, relative } from 'node:path';
import { orUndefined } from '@/core/or-undefined';
import { decodeText } from '@/core/reading/decode';
import { firstFew } from '@/core/text/class-table';
import { type Conflict, type LastResults, mergeSheet, type Table } from '@/core/text/sheet';
import { fold, pluralise, quote } from '@/core/text/text';
import { statOf } from '../files/paths';
import { createNumbered, makeFolder, replaceFile, withWriteErrors } from '../files/write-file';
import { printNotice, tryWriting } from './outputs';

const hiddenFolder = (path: string): string => join(dirname(realpathSync(path)), '.mice-tui');

const recordPath = (path: string): string =>
  join(hiddenFolder(path), `${basename(realpathSync(path))}.json`);

/** Undefined if the file or its record is missing or damaged. */
const readRecord = <Content>(path: string): Content | undefined =>
  orUndefined(() => JSON.parse(readFileSync(recordPath(path), 'utf8')) as Content) ?? undefined;

export const hasRecord = (path: string): boolean => readRecord(path) !== undefined;

function writeRecord(path: string, record: object): void {
  // A device or a pipe cannot be edited, so it needs no record.
  if (!statOf(path)?.isFile()) return;
  makeFolder(hiddenFolder(path));
  replaceFile(recordPath(path), JSON.stringify(record));
}

const readExisting = (path: string): Buffer =>
  statOf(path)?.isFile() ? withWriteErrors(path, () => readFileSync(path)) : Buffer.alloc(0);

/** Saves a copy that no later run overwrites, and returns its path. */
function backUp(path: string, bytes: Buffer): string {
  const folder = join(hiddenFolder(path), 'earlier');
  const { name, ext } = parse(path);
  makeFolder(folder);
  return relative('.', createNumbered(folder, name, bytes, ext));
}

const describeConflict = ({ name, heading, found, result }: Conflict): string =>
  `${name}, ${heading}: ${quote(found)}, where this run gives ${quote(result)}`;

/** The key under which a sheet's record stores a row's student number. Its other keys are cells. */
const idKey = (name: string): string => `${fold(name)}\n#id`;

/** Returns a function that gives the student number for which a row was last written. */
export function idsInSheet(path: string | undefined): (name: string) => string | undefined {
  const record = path === undefined ? undefined : readRecord<LastResults>(path);
  return (name) => record?.[idKey(name)];
}

/** Merges a table into the sheet at `path`, and says what happened to the teacher's edits. */
export const writeSheet = (path: string | undefined, table: Table): boolean =>
  tryWriting(path, (file) => {
    const bytes = readExisting(file);
    const previous = (bytes.length > 0 && readRecord<LastResults>(file)) || {};
    const merged = mergeSheet(decodeText(bytes), table, previous);
    const { kept, replaced, otherRows, addedHeadings } = merged;
    // The encoding of a file that is not UTF-8 is a guess, which could garble the teacher's text.
    const backup = (replaced.length > 0 || !isUtf8(bytes)) && backUp(file, bytes);
    replaceFile(file, merged.text);
    const ids = [...(table.ids ?? [])].map(([name, id]) => [idKey(name), id] as const);
    writeRecord(file, { ...merged.lastResults, ...Object.fromEntries(ids) });

    for (const cell of kept) printNotice(`Kept your change in ${file}. ${describeConflict(cell)}.`);
    if (kept.length > 0) printNotice('To get the result of the tests back, empty the cell.');
    if (replaced.length > 0) {
      const cells = firstFew(replaced.map(({ name, heading }) => `${heading} of ${name}`));
      printNotice(`Replaced ${cells} in ${file}, with no record of whether you changed them.`);
    }
    if (backup) printNotice(`The earlier ${file} is saved as ${backup}.`);
    if (bytes.length > 0 && addedHeadings.length > 0) {
      printNotice(`Added columns that ${file} did not have: ${firstFew(addedHeadings)}.`);
    }
    if (otherRows.length > 0) {
      const rows = pluralise(otherRows.length, 'other row');
      printNotice(`Left ${rows} of ${file} unchanged: ${firstFew(otherRows)}.`);
    }
  });

/** A report is incomplete if it does not cover every test, as after --only. */
export type Report = {
  readonly text: string;
  readonly isComplete: boolean;
  readonly id?: string | undefined;
};

/** The student number for which a report was last written. */
export const idOfReport = (path: string): string | undefined => readRecord<Report>(path)?.id;

/** The new report with the teacher's notes, or undefined if they cannot be carried over. */
function withNotes(existing: string, lastText: string, text: string): string | undefined {
  if (lastText === text) return existing;
  // Notes above or below the old report are kept. Notes inside it cannot be placed in the new one.
  const old = lastText.trimEnd();
  return existing.includes(old) ? existing.replace(old, () => text.trimEnd()) : undefined;
}

/** Replaces a report, and says what happened to anything that the teacher typed into it. */
export const writeReport = (path: string | undefined, report: Report): boolean =>
  tryWriting(path, (file) => {
    const bytes = readExisting(file);
    const existing = decodeText(bytes).replaceAll('\r\n', '\n');
    const last = readRecord<Partial<Report>>(file);
    const isUnedited = [last?.text, report.text, ''].includes(existing);
    const annotated = last?.text ? withNotes(existing, last.text, report.text) : undefined;
    const text = isUnedited ? report.text : annotated;
    const losesResults = existing !== '' && last?.isComplete && !report.isComplete;
    const backup = (text === undefined || losesResults || !isUtf8(bytes)) && backUp(file, bytes);
    replaceFile(file, text ?? report.text);
    writeRecord(file, report);

    if (!isUnedited && annotated) printNotice(`Kept your notes in ${file}.`);
    if (backup) printNotice(`The earlier ${file} is saved as ${backup}.`);
  });
