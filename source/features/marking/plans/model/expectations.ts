// The checks that a plan can make on a reply.
import { fold, nonBlankLinesOf, shorten } from '@/core/text/text';
import { type Expectation, singleLine } from './plan';

/**
 * Whether the pattern matches any of the texts, or undefined if that takes too long to find out. The
 * caller supplies this function, because a model has no clock.
 */
export type Matcher = (pattern: RegExp, texts: readonly string[]) => boolean | undefined;

export type Mismatch = {
  readonly expected: string;
  readonly reply: string;
  /** Set if the problem is worse than a wrong reply, such as a program that has crashed. */
  readonly fault?: string | undefined;
  /** The expected text was printed, but on standard error. */
  readonly isOnErrorStream?: boolean;
};

export function checkReply(
  expectation: Expectation,
  reply: string,
  matches: Matcher,
): Mismatch | undefined {
  const isFound =
    expectation.type === 'text'
      ? singleLine(reply).includes(singleLine(expectation.text))
      : matches(expectation.pattern, [reply, singleLine(reply)]);
  if (isFound === !expectation.isNegated) return undefined;
  const text = shorten(expectation.text, 300);
  const what = expectation.type === 'text' ? `"${text}"` : `match for /${text}`;
  const article = expectation.isNegated ? 'no ' : expectation.type === 'text' ? '' : 'a ';
  const fault = isFound === undefined ? 'The pattern took too long, and was stopped.' : undefined;
  return { expected: article + what, reply, fault };
}

type Kept = { readonly name: string; readonly text: string };

/** Letter case is ignored, because a program may echo the command that it was given. */
export function compareReplies(
  type: 'same' | 'different',
  one: Kept,
  other: Kept,
): Mismatch | undefined {
  if ((fold(one.text) === fold(other.text)) === (type === 'same')) return undefined;
  const both = `the replies kept as ${one.name} and ${other.name}`;
  if (type === 'different') return { expected: `${both} to differ`, reply: other.text };
  const [left, right] = [nonBlankLinesOf(one.text), nonBlankLinesOf(other.text)];
  const firstDifference = left.findIndex((line, index) => fold(line) !== fold(right[index] ?? ''));
  const from = Math.max(0, (firstDifference < 0 ? left.length : firstDifference) - 2);
  const excerpt = (name: string, lines: readonly string[]): string[] =>
    lines.slice(from, from + 8).map((line) => `${name}: ${line}`);
  const reply = [...excerpt(one.name, left), ...excerpt(other.name, right)].join('\n');
  return { expected: `${both} to be the same`, reply };
}

/** Removes the lines of an earlier reply, such as a prompt or a room that is printed every time. */
export function withoutLinesOf(reply: string, earlier: string): string {
  const unmatched = new Map<string, number>();
  for (const key of nonBlankLinesOf(earlier).map(fold))
    unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  const isNew = (line: string): boolean => {
    const count = unmatched.get(fold(line)) ?? 0;
    unmatched.set(fold(line), count - 1);
    return count <= 0;
  };
  return nonBlankLinesOf(reply).filter(isNew).join('\n');
}
