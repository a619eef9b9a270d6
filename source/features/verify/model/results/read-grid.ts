import { largest } from '@/core/text/numbers';
import { limits } from '@/features/island/model/map/island';

/** Consecutive lines that contain only numbers. One such block is the grid. */
export type Block = { readonly rows: string[]; readonly followsHeading: boolean };

/** Whether a line has only numbers, with perhaps brackets, quotes and separators around them. */
export const isGridRow = (text: string): boolean =>
  /\d/.test(text) && !/[^\d\s,;|[\]{}"]/.test(text.replace(/(?<=\d)[.'’_](?=\d)/g, ''));

export const isGridHeading = (text: string): boolean =>
  /frequen|visit|heat ?map/i.test(text.slice(0, 200));

/**
 * Splits a row into cells. It stops one cell past the largest allowed width, which is enough to
 * show that the size is wrong.
 */
function cellsIn(row: string, cell: RegExp): string[] {
  const cells: string[] = [];
  for (const [text] of row.matchAll(cell)) if (cells.push(text) > limits.islandSide) break;
  return cells;
}

/** Reads `1,698` as one number, for grids whose columns are not separated by commas. */
const groupedCell = /\d(?:[\d.,'’_]{0,30}\d)?/g;
/** Reads `1 698` as one number, for grids whose columns are separated by two or more spaces. */
const spacedCell = /\d{1,3}(?: \d{3}(?!\d)){1,5}|\d+/g;

/** Accepts `1698`, `1,698` and `1698.0`. A dot before three digits is a thousands separator. */
const isWhole = (cell: string): boolean =>
  /^(\d+|[1-9]\d{0,2}([.,'’_]\d{3})+)(\.0{1,2})?$/.test(cell);
const valueOf = (cell: string): number => Number(cell.replace(/\.0{1,2}$|\D/g, ''));

/** Tries each way of splitting the rows into numbers, and chooses one that gives a rectangle. */
function readRows(rows: readonly string[]): number[][] {
  const splitBy = (cell: RegExp): string[][] => rows.map((row) => cellsIn(row, cell));
  const isRectangle = (grid: string[][]): boolean =>
    grid.every((row) => row.length === grid[0]!.length);
  const asPlain = splitBy(/\d+/g);
  if (isRectangle(asPlain) && !rows.some((row) => /\d[.,'’_]\d/.test(row))) {
    return asPlain.map((row) => row.map(Number));
  }
  const [grouped, spaced] = [splitBy(groupedCell), splitBy(spacedCell)];
  const isGrouped = isRectangle(grouped) && grouped.every((row) => row.every(isWhole));
  // A row such as `100,200,300` could be one large number. If the rows also form a rectangle when
  // they are split at the commas, that is the more likely meaning.
  const prefersGrouped = isGrouped && (grouped[0]!.length > 1 || !isRectangle(asPlain));
  const isSpaced = !isRectangle(asPlain) && isRectangle(spaced);
  return (prefersGrouped ? grouped : isSpaced ? spaced : asPlain).map((row) => row.map(valueOf));
}

/**
 * Finds the grid among the other numbers that a program may print, such as a copy of the map or a
 * timing. It takes the tallest block, preferring those that follow a heading.
 */
export function readGrid(blocks: readonly Block[]): number[][] {
  const tallest = largest(blocks.map(({ rows }) => rows.length));
  const headed = blocks.filter(({ followsHeading }) => followsHeading);
  const byHeight = (headed.length > 0 ? headed : blocks).toSorted(
    (a, b) => a.rows.length - b.rows.length,
  );
  // If every block is a single row, the program printed text between the rows of its grid.
  const rows = tallest > 1 ? byHeight.at(-1)!.rows : blocks.flatMap((block) => block.rows);
  return readRows(rows);
}
