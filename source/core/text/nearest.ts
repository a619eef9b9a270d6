import { distance } from 'fastest-levenshtein';
import { fold } from './text';

const maxLength = 200;

const withoutAccents = (text: string): string => fold(text).normalize('NFD').replace(/\p{M}/gu, '');

/**
 * Finds the candidate that the user probably meant, or undefined if none is close enough. A
 * candidate that contains the typed text, or has the same letters in another order, counts as
 * slightly more than one edit away.
 */
export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  const wanted = withoutAccents(typed);
  if (wanted === '' || wanted.length > maxLength) return undefined;
  const letters = (word: string): string => [...word].sort().join('');
  let best: string | undefined;
  // Up to 40% of the typed characters may be wrong. The extra half admits the cost of 1.25 below.
  let bestCost = Math.max(1, Math.floor(wanted.length * 0.4)) + 0.5;
  for (const candidate of candidates) {
    const known = withoutAccents(candidate);
    if (known.length > maxLength) continue;
    const isSubstring = wanted.length > 2 && known.includes(wanted);
    const isAnagram = known.length === wanted.length && letters(known) === letters(wanted);
    const edits = distance(wanted, known);
    const cost = isSubstring || isAnagram ? Math.min(edits, 1.25) : edits;
    if (cost < bestCost && (isSubstring || edits <= known.length / 2 || isAnagram)) {
      [best, bestCost] = [candidate, cost];
    }
  }
  return best;
}

/** A suggestion to append to an error message, or an empty string if no candidate is close. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const match = nearest(typed, candidates);
  return match === undefined ? '' : ` Did you mean "${match}"?`;
}
