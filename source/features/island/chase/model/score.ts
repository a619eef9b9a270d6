import { pluralise } from '@/core/text/text';
import type { Island } from '../../model/map/island';
import type { Cells } from '../../model/rules/cells';
import type { Position } from './rules';
import type { ChaseSolution } from './solve';

export const maxStars = 3;

export type Score = { readonly stars: number; readonly rounds: number };

/** An island, what the solver knows about it, and how far the player has come. */
export type Game = {
  readonly island: Island;
  readonly cells: Cells;
  readonly cheeses: readonly number[];
  readonly solution: ChaseSolution;
  /** The fewest rounds in which the mouse can escape with all the cheese, if it can. */
  readonly par: number | undefined;
  readonly position: Position;
};

/** One star is for escaping, the second for all the cheese, and the third for doing that in par. */
export function finalScore({ position, cheeses, par }: Game): Score | undefined {
  const { ending, cheeseGone, round } = position;
  const stars = cheeseGone.length < cheeses.length ? 1 : round === par ? 3 : 2;
  return ending === 'escaped' ? { stars, rounds: round } : undefined;
}

/** More stars are better, and with equal stars fewer rounds are. */
export const isBetter = (score: Score, best: Score | undefined): boolean =>
  !best || score.stars > best.stars || (score.stars === best.stars && score.rounds < best.rounds);

export const formatStars = (stars: number): string => '★'.repeat(stars).padEnd(maxStars, '☆');

export const describeScore = ({ stars, rounds }: Score): string =>
  `${pluralise(stars, 'star')} in ${pluralise(rounds, 'round')}`;
