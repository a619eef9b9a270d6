import { neighboursOf, pointOf } from '../rules/cells';
import { type Arena, catOptions, isSheltered } from '../rules/round';
import { compass, type Rulebook } from '../rules/rulebook';
import { estimateWork, reachOfCat, type Refusal, type Workload } from './workload';

/**
 * An island as a Markov chain whose state is the pair (mouse's cell, cat's cell). A probability
 * distribution is a matrix, with a row for each cell of `mouseCells` and a column for each cell of
 * `catCells`. The columns are sorted by their colour on a chessboard. A cat that must move changes
 * colour in every round, so half of each row is usually zero and can be skipped.
 */
export type Chain = Workload & {
  readonly arena: Arena;
  readonly catCells: readonly number[];
  readonly rowOfCell: ReadonlyMap<number, number>;
  /** For each row, the four rows that the mouse can come from. One past the last row means none. */
  readonly mouseSources: Int32Array;
  /** For each row, the column in which the cat catches the mouse, or -1 if it cannot. */
  readonly meetings: Int32Array;
  /** The chessboard colour of each row, 0 or 1. */
  readonly colours: readonly number[];
  readonly columns: number;
  /** The first column of colour 1. */
  readonly split: number;
  /** The column in which the cat starts. The mouse starts in row 0. */
  readonly catStart: number;
  /** For each column, the four columns that the cat can come from. `columns` means none. */
  readonly catSources: Int32Array;
  /** For each column, the chance that the cat moves to one given neighbour, and that it stays. */
  readonly catLeaves: Float64Array;
  readonly catStays: Float64Array;
};

/** Whether the solver can be used. It needs the four usual steps, and independent simulations. */
export function hasChain({ mouseSteps, catSteps, carriedOver }: Rulebook): boolean {
  const catIsRegular = catSteps === compass || catSteps.length === 0;
  return mouseSteps === compass && catIsRegular && carriedOver.length === 0;
}

export const rowOf = (values: Float64Array, row: number, { columns }: Chain): Float64Array =>
  values.subarray(row * columns, (row + 1) * columns);

const indexOf = (cells: readonly number[]): Map<number, number> =>
  new Map(cells.map((cell, index) => [cell, index]));

/** Builds the chain for the ground around `start`, or refuses if it would take too long to solve. */
export function createChain(
  arena: Arena,
  start = arena.mouseStart,
  maxSteps?: number,
): Chain | Refusal {
  const work = estimateWork(arena, start, maxSteps);
  if ('refusal' in work) return work;
  const { mouseCells } = work;
  const colour = (cell: number): number => (pointOf(arena, cell).x + pointOf(arena, cell).y) & 1;
  const catCells = reachOfCat(arena, mouseCells).toSorted((a, b) => colour(a) - colour(b) || a - b);
  const [rowOfCell, columnOf] = [indexOf(mouseCells), indexOf(catCells)];
  const columns = catCells.length;

  // Every move is reversible, so the sources of a cell are the same as its destinations.
  const neighbours = mouseCells.flatMap((cell) => neighboursOf(arena, cell));
  const mouseSources = Int32Array.from(
    neighbours,
    (cell) => rowOfCell.get(cell) ?? mouseCells.length,
  );
  const catSources = new Int32Array(columns * 4).fill(columns);
  const catLeaves = new Float64Array(columns);
  const catStays = new Float64Array(columns);
  catCells.forEach((cell, column) => {
    const moves = catOptions(arena, cell);
    const chanceOf = (place: number | undefined): number =>
      moves.filter((move) => move === place).length / moves.length;
    const others = [...new Set(moves)].filter((move) => move !== cell);
    others.forEach((other, index) => (catSources[column * 4 + index] = columnOf.get(other)!));
    catLeaves[column] = chanceOf(others[0]);
    catStays[column] = chanceOf(cell);
  });

  return {
    ...work,
    arena,
    catCells,
    rowOfCell,
    mouseSources,
    meetings: Int32Array.from(mouseCells, (cell) =>
      isSheltered(arena, cell) ? -1 : (columnOf.get(cell) ?? -1),
    ),
    colours: mouseCells.map(colour),
    columns,
    split: catCells.filter((cell) => colour(cell) === 0).length,
    catStart: columnOf.get(arena.catStart) ?? 0,
    catSources,
    catLeaves,
    catStays,
  };
}

/**
 * The mouse's colour and the cat's colour make four pairs, which divide the matrix into quarters.
 * This is a set of those pairs, with one bit for each. A round flips both colours, so each quarter
 * depends on just one other quarter, and the backward pass can usually skip two of the four. A cat
 * that can stay put may keep its colour, so the sets for it always include both of its colours.
 */
export type ColourPairs = number;

export const allPairs: ColourPairs = 0b1111;

const pairBit = (mouse: number, cat: number): ColourPairs => 1 << (2 * mouse + cat);

const everyPair = [0, 1].flatMap((mouse) => [0, 1].map((cat) => [mouse, cat] as const));

const pairsWhere = (holds: (mouse: number, cat: number) => boolean): ColourPairs =>
  everyPair.reduce((bits, pair) => (holds(...pair) ? bits | pairBit(...pair) : bits), 0);

export const pairsAfterRound = (before: ColourPairs): ColourPairs =>
  pairsWhere((mouse, cat) => (before & pairBit(1 - mouse, 1 - cat)) !== 0);

/** After an even number of rounds the cat is on its starting colour, unless it can stay put. */
const catMayBeOn = ({ catStays, catStart, split }: Chain, colour: number): boolean =>
  catStays.some((chance) => chance > 0) || colour === Number(catStart >= split);

export const pairsWithCatAtStart = (chain: Chain): ColourPairs =>
  pairsWhere((_, cat) => catMayBeOn(chain, cat));

export const pairsWithMouseOn = ({ colours }: Chain, rows: readonly number[]): ColourPairs =>
  pairsWhere((mouse) => rows.some((row) => colours[row] === mouse));

/** The pairs that can occur in a simulation. The mouse's colour tells if the round is even. */
export const pairsInRun = (chain: Chain): ColourPairs =>
  pairsWhere((mouse, cat) => catMayBeOn(chain, mouse === chain.colours[0] ? cat : 1 - cat));

/** The start and the end of the columns that `pairs` covers, in a row of the colour `mouse`. */
export function columnsIn(chain: Chain, pairs: ColourPairs, mouse: number): [number, number] {
  const { split, columns } = chain;
  return [pairs & pairBit(mouse, 0) ? 0 : split, pairs & pairBit(mouse, 1) ? columns : split];
}
