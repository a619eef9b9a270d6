// The progress file: the best score on each island that the player has escaped from.
import { orUndefined } from '@/core/or-undefined';
import { isBetter, maxStars, type Score } from './score';

/** Scores by the fingerprint of an island's tiles. The name is only for people who read the file. */
export type Scores = Readonly<Record<string, Score & { readonly name?: string }>>;

const format = 'mice-tui chase progress';
const version = 1;

export const writeProgress = (scores: Scores): string =>
  `${JSON.stringify({ format, version, scores }, undefined, 2)}\n`;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isCount = (value: unknown, max = Infinity): boolean =>
  Number.isInteger(value) && (value as number) >= 1 && (value as number) <= max;

const isScore = (value: unknown): boolean =>
  isObject(value) && isCount(value.stars, maxStars) && isCount(value.rounds);

/** Returns the scores, or what is wrong with the file. */
export function readProgress(text: string): { scores: Scores } | { fault: string } {
  const damaged = { fault: 'is damaged' };
  const file = orUndefined((): unknown => JSON.parse(text));
  if (!isObject(file) || file.format !== format || !isCount(file.version)) return damaged;
  if (file.version !== version) return { fault: 'is from a later version of mice-tui' };
  const { scores } = file;
  const isValid = isObject(scores) && Object.values(scores).every(isScore);
  return isValid ? { scores: scores as Scores } : damaged;
}

/** Keeps the better score for each island. */
export function mergeScores(kept: Scores, added: Scores): Scores {
  const better = Object.entries(added).filter(([key, score]) => isBetter(score, kept[key]));
  return { ...kept, ...Object.fromEntries(better) };
}
