import { dsvFormat } from 'd3-dsv';
import { trimTrailing } from '../text/text';
import type { Source } from './source';

const delimiters = ['\t', ';', ','];

/**
 * Typed files bend the rules of CSV in two ways: spaces stand around a quoted cell, and prose starts
 * with a quotation that is not the whole cell. This rewrites both as proper cells.
 */
function withProperQuotes(text: string, delimiter: string): string {
  const end = `[${delimiter}\\n]`;
  const spaces = delimiter === '\t' ? ' *' : '[ \\t]*';
  const cell = `(?<=^|${end})(?:${spaces}("[^"]*(?:""[^"]*)*")${spaces}(?=${end}|$)|"[^${delimiter}\\n]*)`;
  const format = dsvFormat(delimiter);
  return text.replace(
    new RegExp(cell, 'g'),
    (prose, quoted?: string) => quoted ?? format.formatValue(prose),
  );
}

/** Keeps no row, since a file may have millions. */
function eachRow(text: string, delimiter: string, visit: (cells: string[]) => void): void {
  dsvFormat(delimiter).parseRows(withProperQuotes(text, delimiter), (cells) => void visit(cells));
}

/** The first delimiter that parts most rows of a sample into three filled cells, or else two. */
function delimiterOf(sample: string): string | undefined {
  const parts = (delimiter: string, least: number): boolean => {
    const sizes: number[] = [];
    eachRow(sample, delimiter, (cells) => {
      const size = cells.filter((cell) => cell.trim() !== '').length;
      if (size > 0) sizes.push(size);
    });
    return sizes.length > 0 && 2 * sizes.filter((size) => size >= least).length >= sizes.length;
  };
  return delimiters.find((one) => parts(one, 3)) ?? delimiters.find((one) => parts(one, 2));
}

/**
 * Turns a spreadsheet's export back into records, with `joint` between the fields and every record
 * on its own line number. The export may have a cell for each field, or one for each record.
 * Undefined if the file does not look like an export.
 */
export function fromSpreadsheet(source: Source, joint: string): Source | undefined {
  if (source.isLiteral) return undefined;
  const text = source.tabbed ?? source.text;
  const sample = text.slice(0, 16_384).replace(/^ *"?#.*/gm, '');
  const isJoined = sample.includes(joint);
  // If each record is one cell, the delimiter shows only before an empty cell at the end of a line.
  const delimiter = isJoined ? (/[\t;,](?= *$)/m.exec(sample)?.[0] ?? ',') : delimiterOf(sample);
  if (delimiter === undefined) return undefined;
  let converted = '';
  let page: string[] = [];
  const glue = isJoined ? delimiter : joint;
  eachRow(text, delimiter, (cells) => {
    const lines = cells.join(glue).split('\n');
    page.push(trimTrailing(lines.join(' '), `${glue} `), '\n'.repeat(lines.length));
    // Joined a page at a time: millions of short strings would cost far more than their text.
    if (page.length > 4096) [converted, page] = [converted + page.join(''), []];
  });
  converted = (converted + page.join('')).replaceAll('\t', ' ').trimEnd();
  return converted === source.text.trimEnd() ? undefined : { file: source.file, text: converted };
}
