// Authors sometimes keep a world in a spreadsheet and export it as CSV. This converts such an
// export to the records that the readers expect.
import { dsvFormat } from 'd3-dsv';
import { trimTrailing } from '../text/text';
import type { Source } from './source';

const delimiters = ['\t', ';', ','];

/**
 * Repairs two things that hand-typed files do and CSV forbids: spaces around a quoted cell, and a
 * cell that starts with a quotation and continues after it.
 */
export function withProperQuotes(text: string, delimiter: string): string {
  const end = `[${delimiter}\\n]`;
  const spaces = delimiter === '\t' ? ' *' : '[ \\t]*';
  // The group captures a correctly quoted cell. Any other cell that starts with a quote is requoted.
  const cell = `(?<=^|${end})(?:${spaces}("[^"]*(?:""[^"]*)*")${spaces}(?=${end}|$)|"[^${delimiter}\\n]*)`;
  const dsv = dsvFormat(delimiter);
  return text.replace(
    new RegExp(cell, 'g'),
    (whole, quoted?: string) => quoted ?? dsv.formatValue(whole),
  );
}

/** Visits the rows without storing them, because a file may have millions. */
function eachRow(text: string, delimiter: string, visit: (cells: string[]) => void): void {
  dsvFormat(delimiter).parseRows(withProperQuotes(text, delimiter), (cells) => void visit(cells));
}

/** Finds a delimiter that gives at least half of the rows three filled cells, or failing that two. */
function delimiterOf(sample: string): string | undefined {
  const splits = (delimiter: string, minCells: number): boolean => {
    const sizes: number[] = [];
    eachRow(sample, delimiter, (cells) => {
      const size = cells.filter((cell) => cell.trim() !== '').length;
      if (size > 0) sizes.push(size);
    });
    return sizes.length > 0 && 2 * sizes.filter((size) => size >= minCells).length >= sizes.length;
  };
  return delimiters.find((one) => splits(one, 3)) ?? delimiters.find((one) => splits(one, 2));
}

/**
 * Returns one record for each row, on the row's own line number and with `separator` between its
 * fields. The export may have one cell for each field, or a whole record in one cell. Returns
 * undefined if the file does not look like an export.
 */
export function fromSpreadsheet(source: Source, separator: string): Source | undefined {
  if (source.isLiteral) return undefined;
  const text = source.textWithTabs ?? source.text;
  // Comment lines are left out of the sample, because their punctuation would mislead the guess.
  const sample = text.slice(0, 16_384).replace(/^ *"?#.*/gm, '');
  const hasWholeRecords = sample.includes(separator);
  // If each record is one cell, the delimiter appears only before an empty cell at the end of a line.
  const delimiter = hasWholeRecords
    ? (/[\t;,](?= *$)/m.exec(sample)?.[0] ?? ',')
    : delimiterOf(sample);
  if (delimiter === undefined) return undefined;
  let converted = '';
  let batch: string[] = [];
  const joiner = hasWholeRecords ? delimiter : separator;
  eachRow(text, delimiter, (cells) => {
    // A row may span several lines. It is joined into one, and blank lines keep the numbering.
    const lines = cells.join(joiner).split('\n');
    batch.push(trimTrailing(lines.join(' '), `${joiner} `), '\n'.repeat(lines.length));
    // Join in batches, because millions of short strings use far more memory than their text.
    if (batch.length > 4096) [converted, batch] = [converted + batch.join(''), []];
  });
  converted = (converted + batch.join('')).replaceAll('\t', ' ').trimEnd();
  return converted === source.text.trimEnd() ? undefined : { file: source.file, text: converted };
}
