import { dsvFormat } from 'd3-dsv';
import { printable } from './text';

export type CsvCell = string | number | undefined;

/** A spreadsheet runs text that starts so, even after spaces, in quotes or in full-width form. */
const formulaStart = /^\s*[-=+@＝＋－＠]/;

function field(cell: CsvCell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // Where the list separator is a semicolon, what follows one is read as a cell of its own.
  const parts = printable(cell).split(';');
  const text = parts.map((part) => (formulaStart.test(part) ? `'${part}` : part)).join(';');
  return dsvFormat(text.includes(';') ? ';' : ',').formatValue(text);
}

/** A table in which text is never a formula. The byte order mark tells Excel that it is UTF-8. */
export function writeCsv(rows: readonly (readonly CsvCell[])[]): string {
  const text = rows.map((row) => `${row.map(field).join(',')}\r\n`).join('');
  return /[^\0-\x7f]/.test(text) ? `\ufeff${text}` : text;
}
