import { distance } from 'fastest-levenshtein';
import { fold } from './text';

const longestWord = 200;

const bare = (text: string): string => fold(text).normalize('NFD').replace(/\p{M}/gu, '');

/** The candidate that `typed` was probably meant to be, if any is close enough to suggest. */
export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  const wanted = bare(typed);
  if (wanted === '' || wanted.length > longestWord) return undefined;
  const letters = (word: string): string => [...word].sort().join('');
  let best: string | undefined;
  let bestGap = Math.max(1, Math.floor(wanted.length * 0.4)) + 0.5;
  for (const candidate of candidates) {
    const known = bare(candidate);
    if (known.length > longestWord) continue;
    const isPart = wanted.length > 2 && known.includes(wanted);
    const isJumbled = known.length === wanted.length && letters(known) === letters(wanted);
    const edits = distance(wanted, known);
    const gap = isPart || isJumbled ? Math.min(edits, 1.25) : edits;
    if (gap < bestGap && (isPart || edits <= known.length / 2 || isJumbled)) {
      [best, bestGap] = [candidate, gap];
    }
  }
  return best;
}

/** A sentence to append to a refusal, or nothing if no candidate is near. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const match = nearest(typed, candidates);
  return match === undefined ? '' : ` Did you mean "${match}"?`;
}
