import { printable } from './text';

export type CsvCell = string | number | undefined;

/** A spreadsheet runs text that starts like this as a formula, even after spaces or inside quotes. */
const formulaStart = /^\s*[-=+@＝＋－＠]/;

/** The text of a cell, with an apostrophe before anything that a spreadsheet would run. */
export function safeCell(cell: CsvCell, delimiter = ','): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // A spreadsheet may split the file at a different delimiter, such as ";" in place of ",". The text
  // after that character then starts a cell, so it needs the apostrophe too.
  return printable(cell)
    .split(delimiter === ',' ? /(?<=;)/ : /(?<=[,;])/)
    .map((part) => (formulaStart.test(part) ? `'${part}` : part))
    .join('');
}

const quoteIfNeeded = (cell: string): string =>
  /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;

/** Writes the cells exactly as given. The byte order mark tells Excel that the file is UTF-8. */
export function formatCsv(rows: readonly (readonly string[])[], delimiter = ','): string {
  const text = rows.map((row) => `${row.map(quoteIfNeeded).join(delimiter)}\r\n`).join('');
  return /[^\0-\x7f]/.test(text) ? `\ufeff${text}` : text;
}

/** Writes a table in which no text can act as a formula. */
export const writeCsv = (rows: readonly (readonly CsvCell[])[]): string =>
  formatCsv(rows.map((row) => row.map((cell) => safeCell(cell))));
