import { type Parsed, ProblemLog } from '@/core/reading/problem';
import {
  nonBlankLines,
  type Source,
  type SourceLine,
  type Spot,
  wholeLine,
} from '@/core/reading/source';
import { pluralise, formatNumber, quote } from '@/core/text/text';
import { canReachBridge, cellsOf } from '../rules/cells';
import { type Island, limits, Tile, tileNames } from './island';
import { type Header, readHeader } from './read-header';

const headerLines = 4;

const legend = tileNames.map((name, tile) => `${tile} ${name}`).join(', ');
const legendHint = `The file may use another legend; ours is ${legend}`;
/** Some maps number their tiles in this other way. They are recognised by the -1. */
const olderLegend =
  '-1 water, 0 land (a bridge on the outer edge), 1 mouse, 2 cat, 3 cheese, 4 hole';

const currentTiles = new Map(tileNames.map((_, tile) => [String(tile), tile]));
const olderTiles = new Map<string, number>([
  ['-1', Tile.water],
  ['0', Tile.land],
  ['1', Tile.mouse],
  ['2', Tile.cat],
  ['3', Tile.cheese],
  ['4', Tile.hole],
]);

/** Splits a row into tiles. In a row with no separators, every character is a tile. */
function tokensOf({ text }: SourceLine): IterableIterator<RegExpExecArray> {
  const isPacked = !/[^\s,;"][\s,;"]+[^\s,;"]/.test(text);
  return text.matchAll(isPacked ? /-1|[^\s,;"]/gu : /[^\s,;"]+/g);
}

/** Counts without building an array, because a bad file may have millions of tiles in a row. */
function countTokens(line: SourceLine): number {
  const tokens = tokensOf(line);
  let count = 0;
  while (!tokens.next().done) count++;
  return count;
}

function checkSize(
  header: Header,
  rows: readonly SourceLine[],
  rowCount: number,
  log: ProblemLog,
): void {
  const lengths = rows.map(countTokens);
  let [width, height] = [header.width.value, header.height.value];
  const mostRowsHaveLength = (length: number | undefined): boolean =>
    lengths.filter((other) => other === length).length > lengths.length / 2;
  if (width !== height && rowCount === width && mostRowsHaveLength(height)) {
    [width, height] = [height, width];
    const message = `width and height are swapped; reading the grid as ${width} wide and ${height} high`;
    log.warn(header.width.spot, message);
  }
  if (height !== undefined && rowCount !== height) {
    const extra = rows[height];
    const message = `the grid has ${pluralise(rowCount, 'row')}, not ${formatNumber(height)} as the height says`;
    log.error(extra ? wholeLine(extra) : header.height.spot, message);
  }
  lengths.forEach((length, index) => {
    if (width === undefined || length === width) return;
    const message = `this row has ${pluralise(length, 'tile')}, not ${formatNumber(width)} as the width says`;
    log.error(wholeLine(rows[index]!), message);
  });
}

/** How many of one animal the grid has, and where the second one is if there are too many. */
type AnimalCount = { count: number; second?: Spot };

function readGrid(lines: readonly SourceLine[], log: ProblemLog): string[] {
  const olderLine = lines.find(({ text }) => text.includes('-1'));
  if (olderLine) {
    const spot = { line: olderLine, start: olderLine.text.indexOf('-1'), length: 2 };
    log.warn(spot, `the grid contains -1, so it is read with the older legend: ${olderLegend}`);
  }
  const [tiles, expected] = olderLine ? [olderTiles, olderLegend] : [currentTiles, legend];
  const mice: AnimalCount = { count: 0 };
  const cats: AnimalCount = { count: 0 };

  const rows = lines.map((line, y) => {
    const row: number[] = [];
    for (const { 0: token, index: start } of tokensOf(line)) {
      const spot = { line, start, length: token.length };
      const tile = tiles.get(token);
      if (tile === undefined) log.error(spot, `unknown tile ${quote(token)}; expected ${expected}`);
      const animal = tile === Tile.mouse ? mice : tile === Tile.cat ? cats : undefined;
      if (animal && ++animal.count === 2) animal.second = spot;
      if (row.push(tile ?? Tile.water) > limits.islandSide) break;
    }
    const isEdge = (x: number): boolean =>
      x === 0 || y === 0 || x === row.length - 1 || y === lines.length - 1;
    const withEdgeBridge = (tile: number, x: number): number =>
      tile === Tile.land && isEdge(x) ? Tile.bridge : tile;
    return (olderLine ? row.map(withEdgeBridge) : row).join('');
  });

  const report = (spot: Spot, found: string, expected: string): void =>
    log.error(spot, `the grid has ${found}; expected ${expected}. ${legendHint}`);
  if (lines[0] && mice.count === 0) report(wholeLine(lines[0]), 'no mouse', 'one');
  if (mice.second) report(mice.second, `${formatNumber(mice.count)} mice`, 'one');
  if (cats.second) report(cats.second, `${formatNumber(cats.count)} cats`, 'one at most');
  return rows;
}

/** Reads a map file. With `advice`, it also warns if the mouse can never escape. */
export function readIsland(source: Source, { advice = false } = {}): Parsed<Island> {
  const log = new ProblemLog(source.file);
  const lines: SourceLine[] = [];
  let total = 0;
  for (const line of nonBlankLines(source)) {
    // Skip a spreadsheet's rows of empty cells, and the "sep=," line that Excel may write first.
    if (!/[^\s,;"]/.test(line.text) || (total === 0 && /^sep=[,; ]$/i.test(line.text))) continue;
    // Keep the header, the most rows allowed, and one more for an error to point at.
    if (++total <= headerLines + limits.islandSide + 1) lines.push(line);
  }
  const header = readHeader(lines.slice(0, headerLines), log);
  if (!header) return log.finish<Island>(undefined);

  // Report text under the grid, such as a legend, as one error and not as many unknown tiles.
  const end = lines.findIndex(({ text }, index) => index > headerLines && /\p{L}{3}/u.test(text));
  const textError = 'this is text, not a row of tiles; expected nothing after the grid';
  if (end > 0) log.error(wholeLine(lines[end]!), textError);
  const grid = lines.slice(headerLines, end > 0 ? end : undefined);
  checkSize(header, grid, end > 0 ? grid.length : total - headerLines, log);
  const island = { name: header.name, runs: header.runs.value!, rows: readGrid(grid, log) };
  if (advice && !log.failed && !canReachBridge(cellsOf(island))) {
    log.warn(undefined, 'the mouse cannot reach any bridge, so it never escapes');
  }
  return log.finish(island);
}
