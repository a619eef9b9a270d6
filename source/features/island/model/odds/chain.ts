import { pointOf, reachFrom } from '../rules/cells';
import { type Arena, catOptions, isSheltered } from '../rules/round';
import { compass, type Rulebook } from '../rules/rulebook';
import { type Board, catChoices, catMove, mouseChoices, mouseMove } from '../simulation/board';

/**
 * The board as a Markov chain over (mouse, cat), numbered densely. A distribution is one row for
 * each mouse place, with one column for each cat place.
 *
 * The cat's places are sorted by chessboard colour. A cat that must move changes colour every
 * round, so half of a row is usually empty, and the solver skips that half.
 */
export type Chain = {
  readonly mouseCells: readonly number[];
  readonly catCells: readonly number[];
  /** Four for each row: where the mouse comes from. `mouseCells.length` stands for nowhere. */
  readonly mouseSources: Int32Array;
  /** By row: the column in which the cat has caught the mouse, or -1. */
  readonly meetings: Int32Array;
  /** By row: its chessboard colour, 0 or 1. */
  readonly colours: readonly number[];
  readonly columns: number;
  /** The first column of the second colour. */
  readonly split: number;
  readonly catStart: number;
  /** Four for each column: where the cat comes from. `columns` stands for nowhere. */
  readonly catSources: Int32Array;
  /** By column: the cat's chance of each one of its moves, and of staying put. */
  readonly catLeaves: Float64Array;
  readonly catStays: Float64Array;
};

/** A chain needs moves that can all be made the other way too, and simulations that start afresh. */
export function hasChain({ mouseSteps, catSteps, catMovesFirst, carriedOver }: Rulebook): boolean {
  const catIsRegular = catSteps === compass || catSteps.length === 0;
  return mouseSteps === compass && catIsRegular && !catMovesFirst && carriedOver.length === 0;
}

/** A cat that the mouse can never meet is no part of the chain, and is put on the ring. */
export function reachOfCat(arena: Arena, mouseCells: readonly number[]): number[] {
  const reach = reachFrom(arena, arena.catStart, (cell) => catOptions(arena, cell));
  const ofMouse = new Set(mouseCells);
  return reach.some((cell) => ofMouse.has(cell)) ? reach : [0];
}

const indexOf = (cells: readonly number[]): Map<number, number> =>
  new Map(cells.map((cell, index) => [cell, index]));

export function createChain(board: Board, mouseCells: readonly number[]): Chain {
  const colour = (cell: number): number => (pointOf(board, cell).x + pointOf(board, cell).y) & 1;
  const catCells = reachOfCat(board, mouseCells).toSorted((a, b) => colour(a) - colour(b) || a - b);
  const [rowOf, columnOf] = [indexOf(mouseCells), indexOf(catCells)];
  const columns = catCells.length;

  // Every move can be made the other way too, so a place's sources are its destinations.
  const mouseSources = Int32Array.from({ length: mouseCells.length * mouseChoices }, (_, move) => {
    const cell = mouseCells[Math.floor(move / mouseChoices)]!;
    return rowOf.get(mouseMove(board, cell, move % mouseChoices)) ?? mouseCells.length;
  });
  const catSources = new Int32Array(columns * 4).fill(columns);
  const catLeaves = new Float64Array(columns);
  const catStays = new Float64Array(columns);
  catCells.forEach((cell, column) => {
    const moves = Array.from({ length: catChoices }, (_, choice) => catMove(board, cell, choice));
    const chanceOf = (place: number | undefined): number =>
      moves.filter((move) => move === place).length / catChoices;
    const others = [...new Set(moves)].filter((move) => move !== cell);
    others.forEach((other, index) => (catSources[column * 4 + index] = columnOf.get(other)!));
    catLeaves[column] = chanceOf(others[0]);
    catStays[column] = chanceOf(cell);
  });

  return {
    mouseCells,
    catCells,
    mouseSources,
    meetings: Int32Array.from(mouseCells, (cell) =>
      isSheltered(board, cell) ? -1 : (columnOf.get(cell) ?? -1),
    ),
    colours: mouseCells.map(colour),
    columns,
    split: catCells.filter((cell) => colour(cell) === 0).length,
    catStart: columnOf.get(board.catStart) ?? 0,
    catSources,
    catLeaves,
    catStays,
  };
}

/**
 * Some of the four pairs of chessboard colours of mouse and cat, as bits. A round changes both
 * colours, so each quarter of the chain follows from one other, and most questions need only two.
 */
export type Quarters = number;

export const allQuarters: Quarters = 0b1111;

const quarterOf = (mouse: number, cat: number): Quarters => 1 << (2 * mouse + cat);

const pairs = [0, 1].flatMap((mouse) => [0, 1].map((cat) => [mouse, cat] as const));

const quartersWhere = (holds: (mouse: number, cat: number) => boolean): Quarters =>
  pairs.reduce((bits, pair) => (holds(...pair) ? bits | quarterOf(...pair) : bits), 0);

export const afterRound = (before: Quarters): Quarters =>
  quartersWhere((mouse, cat) => (before & quarterOf(1 - mouse, 1 - cat)) !== 0);

/** A cat that can stay put may be on either colour at any time. */
const catMayBeOn = ({ catStays, catStart, split }: Chain, colour: number): boolean =>
  catStays.some((chance) => chance > 0) || colour === Number(catStart >= split);

export const withCatAtStart = (chain: Chain): Quarters =>
  quartersWhere((_, cat) => catMayBeOn(chain, cat));

export const withMouseOn = ({ colours }: Chain, rows: readonly number[]): Quarters =>
  quartersWhere((mouse) => rows.some((row) => colours[row] === mouse));

/** All that a mouse from the start, which is row 0, ever comes to. */
export const ofWholeRun = (chain: Chain): Quarters =>
  quartersWhere((mouse, cat) => catMayBeOn(chain, cat ^ mouse ^ chain.colours[0]!));

/** The columns of a row with the mouse on this colour: one half, both, or none. */
export function columnsIn(
  chain: Chain,
  quarters: Quarters,
  mouse: number,
): [from: number, to: number] {
  const { split, columns } = chain;
  return [
    quarters & quarterOf(mouse, 0) ? 0 : split,
    quarters & quarterOf(mouse, 1) ? columns : split,
  ];
}
