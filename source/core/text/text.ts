/**
 * Characters that reorder or hide text. Joiners and the tags in flag emoji are not included,
 * because some scripts and emoji need them.
 */
const invisible =
  /[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufff9-\ufffb\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}]|[\u{e0000}-\u{e007f}](?<!\u{1f3f4}[\u{e0020}-\u{e007f}]{1,7})/gu;
const otherSpace = /[\t\v\f\u00a0\u2007\u2028\u2029\u202f]/g;
const control = /[\0-\x08\x0e-\x1f\x7f-\x9f]/g;

/** Makes text safe for a terminal by replacing every control character except line breaks. */
export function printableLines(text: string): string {
  return text.replace(invisible, '').replace(otherSpace, ' ').replace(control, '\ufffd');
}

/** Makes one line of text, such as a file name or a typed command, safe for a terminal. */
export function printable(text: string): string {
  return printableLines(text).replace(/[\r\n]/g, ' ');
}

/** Like `JSON.stringify`, but it also escapes every character that a terminal might interpret. */
export function printableJson(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[^ -~]/gu, (character) =>
    printable(character) === character ? character : character.replace(/[^]/g, escape),
  );
}

/**
 * Normalises a name or an answer for comparison, so that letter case, spacing and Unicode form do
 * not matter.
 */
export function fold(text: string): string {
  // Converting to lower, upper and lower case again makes ß, ẞ and ss equal.
  const cased = text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase();
  return cased.normalize('NFKC').replace(/\s+/g, ' ').trim();
}

/** Shortens a user's text so that it fits in a message, without splitting a surrogate pair. */
export function shorten(text: string, length = 40): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

export const quote = (text: string): string => `"${shorten(text)}"`;

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Joins items as in "a, b and c". */
export function listOf(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Like `trimEnd` for other characters. A pattern such as /,+$/ would take quadratic time. */
export function trimTrailing(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/**
 * Formats a number as "1,234,567" in every locale. Intl is not used, because loading it slows the
 * start of every command.
 */
export function formatNumber(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Formats a count with its noun, as in "1 room" and "1,000 rooms". */
export function pluralise(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

export const nonBlankLinesOf = (text: string): string[] =>
  text.split('\n').filter((line) => line.trim() !== '');
