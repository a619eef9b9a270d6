import { groupBy } from '@/core/group-by';
import { fold } from '@/core/text/text';
import type { Story } from '../story/story';

/** `fold`, and one form for the quotes and dashes that keyboards and word processors vary. */
export const loosely = (text: string): string =>
  fold(text.replaceAll('´', "'"))
    .replace(/[‘’‚‛ʼ′`]/g, "'")
    .replace(/[“”„‟«»]/g, '"')
    .replace(/[‐-―−]/g, '-');

const articles = new Set(['the', 'a', 'an']);

export const wordsOf = (text: string): string[] =>
  loosely(text)
    .replaceAll("'", '')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter((word) => word !== '' && !articles.has(word));

export const withoutArticle = (text: string): string => text.replace(/^(the|an?) +/i, '');

/** The name that was typed in full, if one was. The groups are not joined, since they can be huge. */
export function exactName(typed: string, ...groups: (readonly string[])[]): string | undefined {
  for (const form of [fold, loosely]) {
    const wanted = form(typed);
    for (const names of groups) {
      const name = names.find((known) => form(known) === wanted);
      if (name !== undefined) return name;
    }
  }
  return undefined;
}

export type Naming = {
  readonly aliasesOf?: (name: string) => readonly string[];
  /** Keeps the start of a word from standing for the word. */
  readonly isStrict?: boolean;
};

const shortestStart = 3;

/**
 * The names that hold every word typed, from the first group that has any. A name or alias with no
 * other words beats the rest, whatever its group, and whole words beat the starts of words.
 */
export function namesFitting(
  typed: string,
  groups: readonly (readonly string[])[],
  { aliasesOf, isStrict }: Naming = {},
): string[] {
  const words = wordsOf(typed);
  if (words.length === 0) return [];
  const formsOf = (name: string): string[] => [name, ...(aliasesOf?.(name) ?? [])];
  const fitting = (isMeant: (word: string, own: string) => boolean): string[][] =>
    groups.map((names) =>
      [...new Set(names)].filter((name) => {
        // "keeper" will do for "Keeper's", as will "keepers".
        const text = formsOf(name).join(' ');
        const own = wordsOf(`${text} ${text.replace(/['’]s\b/gi, '')}`);
        return words.every((word) => own.some((known) => isMeant(word, known)));
      }),
    );
  const byWords = fitting((word, own) => word === own);
  const isWhole = (form: string): boolean => wordsOf(form).join() === words.join();
  const all = [...new Set(byWords.flat())];
  const best = [all.filter(isWhole), all.filter((name) => formsOf(name).some(isWhole)), ...byWords];
  const isAny = ({ length }: readonly string[]): boolean => length > 0;
  const isStart = (word: string, own: string): boolean =>
    word.length >= shortestStart ? own.startsWith(word) : own === word;
  return best.find(isAny) ?? (isStrict ? undefined : fitting(isStart).find(isAny)) ?? [];
}

/** The other names that a story gives to things. */
export function namingOf({ aliases }: Story): Naming {
  if (aliases.length === 0) return {};
  const byThing = groupBy(aliases, ({ thing }) => loosely(thing));
  return { aliasesOf: (name) => byThing.get(loosely(name))?.flatMap(({ names }) => names) ?? [] };
}
