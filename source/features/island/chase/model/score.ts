import { pluralise } from '@/core/text/text';
import { canReachBridge, type Cells } from '../../model/rules/cells';
import type { Position } from './rules';
import { roundsOf, type Solution, tooLargeMessage } from './solve';

export const maxStars = 3;

export type Score = { readonly stars: number; readonly rounds: number };

/** Par is the fewest rounds in which the mouse can escape with all the cheese. */
export const parOf = ({ withCheese }: Solution): number | undefined => roundsOf(withCheese);

/** One star is for escaping, the second for all the cheese, and the third for doing that in par. */
export function scoreOf(end: Position, cheeseCount: number, par: number | undefined): Score {
  const stars = end.cheeseGone.length < cheeseCount ? 1 : end.round === par ? 3 : 2;
  return { stars, rounds: end.round };
}

/** More stars are better, and with equal stars fewer rounds are. */
export const isBetter = (score: Score, best: Score | undefined): boolean =>
  !best || score.stars > best.stars || (score.stars === best.stars && score.rounds < best.rounds);

export const formatStars = (stars: number): string => '★'.repeat(stars).padEnd(maxStars, '☆');

export const describeScore = ({ stars, rounds }: Score): string =>
  `${pluralise(stars, 'star')} in ${pluralise(rounds, 'round')}`;

/** Explains why an island has no par. It returns undefined if the island has one. */
export function whyNoPar(cells: Cells, { escape, withCheese }: Solution): string | undefined {
  if (withCheese === 'tooLarge') return tooLargeMessage;
  if (withCheese !== 'impossible') return undefined;
  if (escape !== 'impossible') return 'There is no way to escape with all the cheese.';
  return canReachBridge(cells)
    ? 'There is no escape: the cat can stop every way to a bridge.'
    : 'There is no escape: the island has no bridge that the mouse can walk to.';
}
