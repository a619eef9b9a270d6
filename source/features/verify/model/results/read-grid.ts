import { largest } from '@/core/text/numbers';
import { limits } from '@/features/island/model/map/island';

/** Lines of numbers with no words between them. */
export type Block = { readonly rows: string[]; readonly followsHeading: boolean };

export const isGridRow = (text: string): boolean =>
  /\d/.test(text) && !/[^\d\s,;|[\]{}"]/.test(text.replace(/(?<=\d)[.'’_](?=\d)/g, ''));

export const isGridHeading = (text: string): boolean =>
  /frequen|visit|heat ?map/i.test(text.slice(0, 200));

/** One tile past the largest island is enough to show that a grid is of the wrong size. */
function cellsIn(row: string, cell: RegExp): string[] {
  const cells: string[] = [];
  for (const [text] of row.matchAll(cell)) if (cells.push(text) > limits.islandSide) break;
  return cells;
}

/** `1,698` is one number only where something else stands between the columns. */
const groupedCell = /\d(?:[\d.,'’_]{0,30}\d)?/g;
/** So is `1 698`, where two spaces do. */
const spacedCell = /\d{1,3}(?: \d{3}(?!\d)){1,5}|\d+/g;

const isWhole = (cell: string): boolean =>
  /^(\d+|[1-9]\d{0,2}([.,'’_]\d{3})+)(\.0{1,2})?$/.test(cell);
const valueOf = (cell: string): number => Number(cell.replace(/\.0{1,2}$|\D/g, ''));

function readRows(rows: readonly string[]): number[][] {
  const [plain, ...others] = [/\d+/g, groupedCell, spacedCell].map(
    (cell) => () => rows.map((row) => cellsIn(row, cell)),
  );
  const isEven = (grid: string[][]): boolean => grid.every((row) => row.length === grid[0]!.length);
  const asPlain = plain!();
  if (isEven(asPlain) && !rows.some((row) => /\d[.,'’_]\d/.test(row))) {
    return asPlain.map((row) => row.map(Number));
  }
  const [grouped, spaced] = others.map((read) => read()) as [string[][], string[][]];
  const isGrouped = isEven(grouped) && grouped.every((row) => row.every(isWhole));
  // One cell a row is more likely a row of comma-separated numbers, if those line up.
  const prefersGrouped = isGrouped && (grouped[0]!.length > 1 || !isEven(asPlain));
  const isSpaced = !isEven(asPlain) && isEven(spaced);
  return (prefersGrouped ? grouped : isSpaced ? spaced : asPlain).map((row) => row.map(valueOf));
}

/** The grid, among whatever else a program printed: an echo of the map, a timing, a typed seed. */
export function readGrid(blocks: readonly Block[]): number[][] {
  const longest = largest(blocks.map(({ rows }) => rows.length));
  const headed = blocks.filter(({ followsHeading }) => followsHeading);
  const likely = (headed.length > 0 ? headed : blocks).toSorted(
    (a, b) => a.rows.length - b.rows.length,
  );
  // Where words stand between all the rows, the blocks together are the grid.
  const rows = longest > 1 ? likely.at(-1)!.rows : blocks.flatMap((block) => block.rows);
  return readRows(rows);
}
