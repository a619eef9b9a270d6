import { truncate, widthOf } from '@/core/text/width';

/** A room's name, and the number of columns available for it. */
type NameSlot = {
  readonly name: string;
  readonly width: number;
  /** The length of the longest prefix that it shares with a name on another floor. */
  readonly sharedElsewhere?: number | undefined;
};

/**
 * Truncates without an ellipsis, for spaces so small that one more letter is worth more. After the
 * padding, the result of `truncate` always ends in an ellipsis or a space, which is then removed.
 */
const clip = (text: string, width: number): string =>
  truncate(`${text} `.padEnd(width + 2), width + 1)
    .slice(0, -1)
    .trimEnd();

function sharedLength(a: string, b = ''): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Maps each name to the length of the longest prefix that it shares with another name. */
export function sharedPrefixes(names: readonly string[]): Map<string, number> {
  const sorted = [...new Set(names)].sort();
  return new Map(
    sorted.map((name, at) => [
      name,
      Math.max(sharedLength(name, sorted[at - 1]), sharedLength(name, sorted[at + 1])),
    ]),
  );
}

/**
 * Shortens a name to its start plus the word, or the letters, in which it differs from others. Its
 * first `shared` characters are the same as those of another name.
 */
function withDifference(name: string, shared: number, width: number, ellipsis: string): string {
  const space = ellipsis && width > 3 ? width - 2 : width;
  let from = shared;
  // Do not split a surrogate pair, or separate an accent from its letter.
  while (from > 0 && /^[\udc00-\udfff\p{M}]/u.test(name.slice(from, from + 2))) from--;
  const word = name.lastIndexOf(' ', from) + 1;
  const isWordShort = word > 0 && widthOf(name.slice(word, from + 1)) <= space;
  const end = clip(name.slice(isWordShort ? word : from), space);
  const left = width - widthOf(end) - ellipsis.length;
  return left > 0 ? clip(name.slice(0, isWordShort ? word : from), left) + ellipsis + end : end;
}

/** Names that still look the same get a counter as a last resort. Base 36 keeps it short. */
const radix = 36;

/** The fewest columns in which this many names can be told apart. */
export const minNameWidth = (count: number): number => count.toString(radix).length;

/**
 * Shortens names to fit, so that different names never look the same. A name is simply cut off,
 * unless the part that is left is also the start of another name.
 */
export function shortenNames(slots: readonly NameSlot[], ellipsis: '…' | '' = '…'): string[] {
  const cut = ellipsis ? truncate : clip;
  const plain = slots.map(({ name, width }) => cut(name, width));
  if (slots.every(({ name }, at) => plain[at] === name)) return plain;

  const prefixes = sharedPrefixes(slots.map(({ name }) => name));
  const shared = slots.map(({ name, sharedElsewhere = 0 }) =>
    Math.max(prefixes.get(name)!, sharedElsewhere),
  );
  const isDistinct = slots.map(
    ({ name }, at) => plain[at] === name || plain[at]!.length - ellipsis.length > shared[at]!,
  );
  const owners = new Map(
    slots.flatMap(({ name }, at) => (isDistinct[at] ? [[plain[at]!, name]] : [])),
  );
  let counter = 0;
  return slots.map(({ name, width }, at) => {
    if (isDistinct[at]) return plain[at]!;
    // If the whole name is a prefix of another, it has no differing part to show.
    const length = shared[at]!;
    let text = length < name.length ? withDifference(name, length, width, ellipsis) : plain[at]!;
    while ((owners.get(text) ?? name) !== name) {
      const tag = (++counter).toString(radix);
      text = cut(name, width - tag.length) + tag;
    }
    owners.set(text, name);
    return text;
  });
}

/** Shortens the names of rooms to one width, and returns them by room id. */
export function shortenRoomNames(
  width: number,
  rooms: readonly { readonly id: number; readonly name: string }[],
): Map<number, string> {
  const names = shortenNames(rooms.map(({ name }) => ({ name, width })));
  return new Map(rooms.map(({ id }, at) => [id, names[at]!]));
}
