// The rules of the chase. Nothing in it is random, so every island is a puzzle.
import { formatNumber } from '@/core/text/text';
import { Tile } from '../../model/map/island';
import { type Cells, offsetOf } from '../../model/rules/cells';

/** What the player can do in a round, by the letter that stands for it in a solution. */
export const moves = {
  n: { name: 'north', arrow: '↑', step: { x: 0, y: -1 } },
  e: { name: 'east', arrow: '→', step: { x: 1, y: 0 } },
  s: { name: 'south', arrow: '↓', step: { x: 0, y: 1 } },
  w: { name: 'west', arrow: '←', step: { x: -1, y: 0 } },
  '.': { name: 'wait', arrow: '·', step: { x: 0, y: 0 } },
} as const;

export type Move = keyof typeof moves;

export const allMoves = Object.keys(moves) as Move[];

/** The island after some round. `mouse`, `cat` and `cheeseGone` hold cell indexes. */
export type Position = {
  readonly round: number;
  readonly mouse: number;
  readonly cat: number;
  readonly cheeseGone: readonly number[];
  readonly ending?: 'escaped' | 'eaten' | undefined;
  /** Each position links to the one before it, so undo has no limit and copies nothing. */
  readonly previous?: Position;
};

export const startOf = ({ mouseStart, catStart }: Cells): Position => ({
  round: 0,
  mouse: mouseStart,
  cat: catStart,
  cheeseGone: [],
});

/** A position and those that led to it, newest first. */
export function* historyOf(position: Position | undefined): Generator<Position, void> {
  for (let each = position; each; each = each.previous) yield each;
}

export const nameOfRound = ({ round }: Position): string =>
  round === 0 ? 'the start' : `round ${formatNumber(round)}`;

export const cheesesOf = ({ tiles }: Cells): number[] =>
  [...tiles.keys()].filter((cell) => tiles[cell] === Tile.cheese);

/** The move that leads from a cell to its neighbour, or to itself. */
export const moveBetween = (cells: Cells, from: number, to: number): Move =>
  allMoves.find((move) => from + offsetOf(cells, moves[move].step) === to)!;

const isOpenToCat = (tile: number | undefined): boolean =>
  tile === Tile.land || tile === Tile.cheese;

/** The cat steps towards the mouse: east or west if it can, or else north or south. */
export function stepCat({ width, tiles }: Cells, cat: number, mouse: number): number {
  const rowLength = width + 2;
  const across = Math.sign((mouse % rowLength) - (cat % rowLength));
  if (across !== 0 && isOpenToCat(tiles[cat + across])) return cat + across;
  const down = Math.sign(Math.floor(mouse / rowLength) - Math.floor(cat / rowLength)) * rowLength;
  return isOpenToCat(tiles[cat + down]) ? cat + down : cat;
}

/** Plays the mouse's move and the cat's reply. A step into the water gives undefined. */
export function playRound(cells: Cells, before: Position, move: Move): Position | undefined {
  const mouse = before.mouse + offsetOf(cells, moves[move].step);
  const tile = cells.tiles[mouse];
  if (tile === Tile.water) return undefined;
  const moved = { ...before, round: before.round + 1, mouse, previous: before };
  if (tile === Tile.bridge) return { ...moved, ending: 'escaped' };
  if (mouse === before.cat) return { ...moved, ending: 'eaten' };

  const findsCheese = tile === Tile.cheese && !before.cheeseGone.includes(mouse);
  const cheeseGone = findsCheese ? [...before.cheeseGone, mouse] : before.cheeseGone;
  const cat = stepCat(cells, before.cat, mouse);
  return { ...moved, cheeseGone, cat, ending: cat === mouse ? 'eaten' : undefined };
}
