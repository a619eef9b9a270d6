import type { Chain } from './chain';

/**
 * Some of the four pairs of chessboard colours of mouse and cat, as bits. A round changes both
 * colours, so each quarter of the chain follows from one other, and most questions need only two.
 */
export type Quarters = number;

export const allQuarters: Quarters = 0b1111;

export const quarterOf = (mouse: number, cat: number): Quarters => 1 << (2 * mouse + cat);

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
