import { fold } from '@/core/text/text';

/** `fold`, and one form for the quotes and dashes that keyboards and word processors vary. */
export const loosely = (text: string): string =>
  fold(text.replaceAll('´', "'"))
    .replace(/[‘’‚‛ʼ′`]/g, "'")
    .replace(/[“”„‟«»]/g, '"')
    .replace(/[‐-―−]/g, '-');

const articles = new Set(['the', 'a', 'an']);

const wordsOf = (text: string): string[] =>
  loosely(text)
    .replaceAll("'", '')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter((word) => word !== '' && !articles.has(word));

export const withoutArticle = (text: string): string => text.replace(/^(the|an?) +/i, '');

/** The name that was typed in full, if one was. */
export function exactName(typed: string, names: readonly string[]): string | undefined {
  for (const form of [fold, loosely]) {
    const wanted = form(typed);
    const name = names.find((known) => form(known) === wanted);
    if (name !== undefined) return name;
  }
  return undefined;
}

/**
 * The names that hold every word typed, from the first group that has any. A name with no other
 * words beats the rest, whatever its group.
 */
export function namesFitting(typed: string, groups: readonly (readonly string[])[]): string[] {
  const words = wordsOf(typed);
  if (words.length === 0) return [];
  const fits = (name: string): boolean => {
    // "keeper" will do for "Keeper's", as will "keepers".
    const own = [...wordsOf(name), ...wordsOf(name.replace(/['’]s\b/gi, ''))];
    return words.every((word) => own.includes(word));
  };
  const fitting = groups.map((names) => [...new Set(names)].filter(fits));
  const whole = fitting.flat().filter((name) => wordsOf(name).join() === words.join());
  return whole.length > 0 ? [...new Set(whole)] : (fitting.find(({ length }) => length > 0) ?? []);
}
