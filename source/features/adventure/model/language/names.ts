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

const minPrefixLength = 3;

const articles = new Set(['the', 'a', 'an']);

export type Words = readonly string[];

/** The normalised words of a text, without accents, punctuation or articles. */
export const wordsOf = (text: string): string[] =>
  normalise(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f']/g, '')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter((word) => word !== '' && !articles.has(word));

export const withoutArticle = (text: string): string => text.replace(/^(the|an?) +/i, '');

type NameForms = {
  readonly folded: string;
  readonly normalised: string;
  readonly phrase: string;
  readonly words: string[];
};

/** Every line is compared with every name nearby, so each name is taken apart only once. */
const formsByName = new Map<string, NameForms>();

function formsOf(name: string): NameForms {
  let forms = formsByName.get(name);
  if (!forms) {
    // Both "keeper" and "keepers" match "Keeper's".
    const words = [...new Set(wordsOf(`${name} ${name.replace(/['’]s\b/gi, '')}`))];
    const phrase = wordsOf(name).join(' ');
    forms = { folded: fold(name), normalised: normalise(name), phrase, words };
    formsByName.set(name, forms);
  }
  return forms;
}

/** A name's words in order, with single spaces between them. */
export const phraseOfName = (name: string): string => formsOf(name).phrase;

/** The words by which a player may refer to a name. */
export const wordsOfName = (name: string): readonly string[] => formsOf(name).words;

/** Whether two words are the same, or one is the plural of the other. */
export function isSameNoun(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (short.length < minPrefixLength || !long.endsWith('s')) return a === b;
  return [short, `${short}s`, `${short}es`, short.replace(/y$/, 'ies')].includes(long);
}

/** Finds a name that was typed in full. The groups can be huge, so they are not concatenated. */
export function exactName(typed: string, ...groups: (readonly string[])[]): string | undefined {
  const wanted = { folded: fold(typed), normalised: normalise(typed) };
  for (const form of ['folded', 'normalised'] as const) {
    for (const names of groups) {
      const name = names.find((known) => formsOf(known)[form] === wanted[form]);
      if (name !== undefined) return name;
    }
  }
  return undefined;
}

/** Each story's aliases, by the normalised name of their thing. */
const aliasIndexes = new WeakMap<Story, Map<string, Story['aliases']>>();

/** The other names that a story gives to a thing. */
export function aliasesOf(story: Story, name: string): string[] {
  const index = aliasIndexes.get(story) ?? groupBy(story.aliases, ({ thing }) => normalise(thing));
  aliasIndexes.set(story, index);
  return index.get(formsOf(name).normalised)?.flatMap(({ names }) => names) ?? [];
}

type MatchOptions = {
  /** If given, a thing also matches by its aliases in this story. */
  readonly story?: Story;
  /** If true, only whole words match, so "lan" does not match "Lantern". */
  readonly isStrict?: boolean;
  /** A word that passes this test is not taken as a prefix, so "door" does not match "Doorman". */
  readonly isWholeWord?: (word: string) => boolean;
};

/**
 * Finds the names that contain every typed word. Only the best kind of match is returned. In order,
 * the kinds are: a whole name, a whole alias, whole words of a name, and prefixes or plurals of its
 * words. For the last two kinds, only the first group that has a match counts.
 */
export function namesMatching(
  typed: string,
  groups: readonly (readonly string[])[],
  { story, isStrict, isWholeWord }: MatchOptions = {},
): string[] {
  const words = wordsOf(typed);
  if (words.length === 0) return [];
  const ownWords = (name: string): readonly string[] =>
    story?.aliases.length
      ? [name, ...aliasesOf(story, name)].flatMap(wordsOfName)
      : wordsOfName(name);
  const matching = (wordMatches: (word: string, own: string) => boolean): string[][] =>
    groups.map((names) =>
      names.filter((name) => {
        const own = ownWords(name);
        return words.every((word) => own.some((known) => wordMatches(word, known)));
      }),
    );
  const byWords = matching((word, own) => word === own);
  const phrase = words.join(' ');
  const isWhole = (form: string): boolean => formsOf(form).phrase === phrase;
  const all = byWords.flat();
  const byAlias = story ? all.filter((name) => aliasesOf(story, name).some(isWhole)) : [];
  const best = [all.filter(isWhole), byAlias, ...byWords];
  const isNotEmpty = ({ length }: readonly string[]): boolean => length > 0;
  const prefixes = words.filter((word) => word.length >= minPrefixLength && !isWholeWord?.(word));
  const isClose = (word: string, own: string): boolean =>
    (prefixes.includes(word) && own.startsWith(word)) || isSameNoun(word, own);
  const found = best.find(isNotEmpty) ?? (isStrict ? [] : matching(isClose).find(isNotEmpty));
  return [...new Set(found)];
}
