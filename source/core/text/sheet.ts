// Merges new results into a CSV sheet that a person may have edited, sorted or saved again.
import { dsvFormat } from 'd3-dsv';
import { withProperQuotes } from '../reading/spreadsheet';
import { type CsvCell, formatCsv, safeCell } from './csv';
import { largest } from './numbers';
import { fold } from './text';

/**
 * An undefined cell leaves the sheet as it is. A function computes the cell, such as a total, from
 * the rest of its row. It is given the sheet's cells, including any that were edited by hand, in
 * the table's column order. The cells to its left have already been merged.
 */
export type TableCell = CsvCell | ((row: readonly string[]) => CsvCell);

/** The results of one run. The first column holds the name that identifies each row. */
export type Table = {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly [name: string, ...cells: TableCell[]])[];
  /** The student number for each name that has one. It is recorded, but not put into the sheet. */
  readonly ids?: ReadonlyMap<string, string | undefined>;
};

/** The result that an earlier run gave for each cell. A cell that differs was changed by hand. */
export type LastResults = Readonly<Record<string, string | undefined>>;

/** A cell in which the sheet and the new result disagree. */
export type Conflict = Readonly<Record<'name' | 'heading' | 'found' | 'result', string>>;

export type MergedSheet = {
  readonly text: string;
  readonly lastResults: LastResults;
  /** The cells that were changed by hand, and have been kept. */
  readonly kept: readonly Conflict[];
  /** The cells that were overwritten because no last result shows whether a person typed them. */
  readonly replaced: readonly Conflict[];
  /** The names of the rows for which the table has no result. */
  readonly otherRows: readonly string[];
  readonly addedHeadings: readonly string[];
};

/** `rows` starts with the headings. `preamble` is whatever stands above them, such as a title. */
type Sheet = { delimiter: string; preamble: string[][]; rows: string[][] };

/** Removes what a spreadsheet may change when it saves a cell: it turns "007" into "7", for example. */
function normalise(cell: string): string {
  const text = fold(cell).replace(/^'/, '');
  return /^\d+([.,]0+)?$/.test(text) ? text.replace(/^0+(?=\d)|[.,]0+$/g, '') : text;
}

const isSame = (a: string, b: string): boolean => normalise(a) === normalise(b);

const isBlank = (row: readonly string[]): boolean => row.every((cell) => cell.trim() === '');

/**
 * Finds the delimiter, which depends on the user's locale, and the row of headings. It chooses the
 * pair that matches the most of our headings.
 */
function parseSheet(text: string, headings: readonly string[]): Sheet {
  const ours = new Set(headings.map(normalise));
  const countOurs = (row: string[]): number =>
    row.filter((cell) => ours.has(normalise(cell))).length;
  const candidates = [',', ';', '\t'].flatMap((delimiter) => {
    const repaired = withProperQuotes(text.replace(/\r\n?/g, '\n'), delimiter);
    const all = dsvFormat(delimiter).parseRows(repaired);
    const rows = all.slice(0, all.findLastIndex((row) => !isBlank(row)) + 1);
    return rows.flatMap((row, top) =>
      row.some((cell) => isSame(cell, headings[0]!))
        ? { delimiter, rows, top, score: countOurs(row) }
        : [],
    );
  });
  const best = candidates.sort((a, b) => b.score - a.score)[0];
  if (!best) {
    return { delimiter: ',', preamble: dsvFormat(',').parseRows(text), rows: [[headings[0]!]] };
  }
  const { delimiter, rows, top } = best;
  const width = largest(rows.map((row) => row.length));
  const padded = rows
    .slice(top)
    .map((row) => Array.from({ length: width }, (_, x) => row[x] ?? ''));
  return { delimiter, preamble: rows.slice(0, top), rows: padded };
}

/** The index in `found` of each wanted name. Exact matches go first, and no index is used twice. */
function matchNames(wanted: readonly string[], found: readonly string[]): (number | undefined)[] {
  const used = new Set<number>();
  function claim(name: string, names: readonly string[]): number | undefined {
    const index = names.findIndex((other, place) => other === name && !used.has(place));
    if (index < 0) return undefined;
    used.add(index);
    return index;
  }
  const normalised = found.map(normalise);
  return wanted
    .map((name) => claim(name, found))
    .map((index, place) => index ?? claim(normalise(wanted[place]!), normalised));
}

/** Adds the missing columns that have results, and returns the sheet's index for each heading. */
function placeColumns({ rows, preamble, delimiter }: Sheet, table: Table): (number | undefined)[] {
  const headings = table.headings.map((heading) => safeCell(heading, delimiter));
  const header = rows[0]!;
  // Formulas refer to cells by position, so if there are any, new columns go at the right edge.
  const hasFormulas = [...preamble, ...rows].flat().some((cell) => cell.startsWith('='));
  for (const [column, heading] of headings.entries()) {
    const places = matchNames(headings, header);
    const hasResults = table.rows.some((row) => row[column] !== undefined);
    if (places[column] !== undefined || !hasResults) continue;
    const next = hasFormulas ? undefined : places.slice(column).find((x) => x !== undefined);
    const place = next ?? header.length;
    for (const row of rows) row.splice(place, 0, row === header ? heading : '');
  }
  return matchNames(headings, header);
}

/** Numbers repeated names, so that two students or two columns never share a last result. */
const uniqueKeys = (names: readonly string[]): string[] =>
  names.map((name, index) => (names.indexOf(name) === index ? name : `${name}\t${index}`));

/** Updates the table's cells in the sheet. All other cells, and the order of everything, stay. */
export function mergeSheet(text: string, table: Table, previous: LastResults): MergedSheet {
  const sheet = parseSheet(text, table.headings);
  const { delimiter, preamble } = sheet;
  const oldHeadings = [...sheet.rows[0]!];
  const columns = placeColumns(sheet, table);
  const [header, ...body] = sheet.rows as [string[], ...string[][]];
  const nameOf = (row: readonly string[]): string => row[columns[0]!]!;
  const names = table.rows.map(([name]) => safeCell(name, delimiter));
  const places = matchNames(names, body.map(nameOf));
  const otherRows = body.filter((_, place) => !places.includes(place)).map(nameOf);
  const rowKeys = uniqueKeys(table.rows.map(([name]) => name));
  const columnKeys = uniqueKeys(table.headings);
  const lastResults = { ...previous };
  const kept: Conflict[] = [];
  const replaced: Conflict[] = [];

  for (const [index, cells] of table.rows.entries()) {
    const place = places[index];
    const row =
      place === undefined ? header.map(() => '').with(columns[0]!, names[index]!) : body[place]!;
    if (place === undefined) body.push(row);
    for (const [column, cell] of cells.entries()) {
      const value =
        typeof cell === 'function'
          ? cell(columns.map((x) => (x === undefined ? '' : row[x]!)))
          : cell;
      if (column === 0 || value === undefined) continue;
      const key = `${rowKeys[index]}\n${columnKeys[column]}`;
      const [found, last] = [row[columns[column]!]!, previous[key]];
      const result = safeCell(value, delimiter);
      lastResults[key] = result;
      const isConflict = !['', result, last ?? ''].some((other) => isSame(found, other));
      const conflict = { name: cells[0], heading: table.headings[column]!, found, result };
      if (isConflict) (last === undefined ? replaced : kept).push(conflict);
      if (!isConflict || last === undefined) row[columns[column]!] = result;
    }
  }
  return {
    text: formatCsv([...preamble, header, ...body], delimiter),
    lastResults,
    kept,
    replaced,
    otherRows: otherRows.filter((name) => name.trim() !== ''),
    addedHeadings: header.filter((heading) => !oldHeadings.includes(heading)),
  };
}
