import { truncate, widthOf } from '@/core/text/width';

/** A name, and the columns that there are for it. */
export type NameSpace = {
  readonly name: string;
  readonly width: number;
  /** How much of its start it shares with some name that is not among these. */
  readonly sharedElsewhere?: number | undefined;
};

/** Cuts without an ellipsis, for where a letter says more than the dots. */
const clip = (text: string, width: number): string =>
  truncate(`${text} `.padEnd(width + 2), width + 1)
    .slice(0, -1)
    .trimEnd();

function sharedLength(a: string, b = ''): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** For each name, the length of the longest start that it shares with another. */
export function sharedStarts(names: readonly string[]): Map<string, number> {
  const sorted = [...new Set(names)].sort();
  return new Map(
    sorted.map((name, at) => [
      name,
      Math.max(sharedLength(name, sorted[at - 1]), sharedLength(name, sorted[at + 1])),
    ]),
  );
}

/** The start of a name, and then the word in which it differs, or at least the letter. */
function withDifference(name: string, shared: number, width: number, ellipsis: string): string {
  const space = ellipsis && width > 3 ? width - 2 : width;
  let from = shared;
  while (from > 0 && /^[\udc00-\udfff\p{M}]/u.test(name.slice(from, from + 2))) from--;
  const word = name.lastIndexOf(' ', from) + 1;
  const isWordShort = word > 0 && widthOf(name.slice(word, from + 1)) <= space;
  const end = clip(name.slice(isWordShort ? word : from), space);
  const left = width - widthOf(end) - ellipsis.length;
  return left > 0 ? clip(name.slice(0, isWordShort ? word : from), left) + ellipsis + end : end;
}

/** The base of the counter that tells names apart as a last resort. It keeps that short. */
const radix = 36;

/** The columns that are enough to tell this many names apart. */
export const leastNameWidth = (count: number): number => count.toString(radix).length;

/**
 * Cuts names to fit, and never two different ones to the same text. A name keeps its start, unless
 * that is also how another starts.
 */
export function cutApart(spaces: readonly NameSpace[], ellipsis: '…' | '' = '…'): string[] {
  const cut = ellipsis ? truncate : clip;
  const plain = spaces.map(({ name, width }) => cut(name, width));
  if (spaces.every(({ name }, at) => plain[at] === name)) return plain;

  const starts = sharedStarts(spaces.map(({ name }) => name));
  const shared = spaces.map(({ name, sharedElsewhere = 0 }) =>
    Math.max(starts.get(name)!, sharedElsewhere),
  );
  const isClear = spaces.map(
    ({ name }, at) => plain[at] === name || plain[at]!.length - ellipsis.length > shared[at]!,
  );
  const owners = new Map(
    spaces.flatMap(({ name }, at) => (isClear[at] ? [[plain[at]!, name]] : [])),
  );
  let counter = 0;
  return spaces.map(({ name, width }, at) => {
    if (isClear[at]) return plain[at]!;
    // A name that is all the start of another has no difference to show.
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

/** The same for rooms that all have one width, by their ids. */
export function namesCutTo(
  width: number,
  rooms: readonly { readonly id: number; readonly name: string }[],
): Map<number, string> {
  const names = cutApart(rooms.map(({ name }) => ({ name, width })));
  return new Map(rooms.map(({ id }, at) => [id, names[at]!]));
}
