// Matches the words that a player typed against the names of things and rooms.
import { groupBy } from '@/core/group-by';
import { fold } from '@/core/text/text';
import type { Story } from '../story/story';

/** Normalises text for comparison: as `fold` does, and also curly quotes and the kinds of dash. */
export const normalise = (text: string): string =>
  fold(text.replaceAll('´', "'"))
    .replace(/[‘’‚‛ʼ′`]/g, "'")
    .replace(/[“”„‟«»]/g, '"')
    .replace(/[‐-―−]/g, '-');

const articles = new Set(['the', 'a', 'an']);

/** The normalised words of a text, without punctuation or articles. */
export const wordsOf = (text: string): string[] =>
  normalise(text)
    .replaceAll("'", '')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter((word) => word !== '' && !articles.has(word));

export const withoutArticle = (text: string): string => text.replace(/^(the|an?) +/i, '');

/** Finds a name that was typed in full. The groups can be huge, so they are not concatenated. */
export function exactName(typed: string, ...groups: (readonly string[])[]): string | undefined {
  for (const form of [fold, normalise]) {
    const wanted = form(typed);
    for (const names of groups) {
      const name = names.find((known) => form(known) === wanted);
      if (name !== undefined) return name;
    }
  }
  return undefined;
}

export type MatchOptions = {
  readonly aliasesOf?: (name: string) => readonly string[];
  /** If true, only whole words match, so "lan" does not match "Lantern". */
  readonly isStrict?: boolean;
};

const minPrefixLength = 3;

/**
 * Finds the names that contain every typed word. The best kind of match wins: first a name that is
 * exactly those words, then such an alias, then whole words from the first group that has a match,
 * and last the prefixes of words.
 */
export function namesMatching(
  typed: string,
  groups: readonly (readonly string[])[],
  { aliasesOf, isStrict }: MatchOptions = {},
): string[] {
  const words = wordsOf(typed);
  if (words.length === 0) return [];
  const formsOf = (name: string): string[] => [name, ...(aliasesOf?.(name) ?? [])];
  const matching = (wordMatches: (word: string, own: string) => boolean): string[][] =>
    groups.map((names) =>
      [...new Set(names)].filter((name) => {
        // Both "keeper" and "keepers" match "Keeper's".
        const text = formsOf(name).join(' ');
        const own = wordsOf(`${text} ${text.replace(/['’]s\b/gi, '')}`);
        return words.every((word) => own.some((known) => wordMatches(word, known)));
      }),
    );
  const byWords = matching((word, own) => word === own);
  const isWhole = (form: string): boolean => wordsOf(form).join() === words.join();
  const all = [...new Set(byWords.flat())];
  const best = [all.filter(isWhole), all.filter((name) => formsOf(name).some(isWhole)), ...byWords];
  const isNotEmpty = ({ length }: readonly string[]): boolean => length > 0;
  const isPrefix = (word: string, own: string): boolean =>
    word.length >= minPrefixLength ? own.startsWith(word) : own === word;
  return (
    best.find(isNotEmpty) ?? (isStrict ? undefined : matching(isPrefix).find(isNotEmpty)) ?? []
  );
}

/** The options for matching names with a story's aliases. */
export function matchOptionsOf({ aliases }: Story): MatchOptions {
  if (aliases.length === 0) return {};
  const byThing = groupBy(aliases, ({ thing }) => normalise(thing));
  return { aliasesOf: (name) => byThing.get(normalise(name))?.flatMap(({ names }) => names) ?? [] };
}
