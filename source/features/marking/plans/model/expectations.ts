import { fold, shorten } from '@/core/text/text';
import { type Expectation, unbroken } from './plan';

/**
 * Undefined if the pattern takes too long. The caller supplies this, since a model has no clock.
 */
export type Matcher = (pattern: RegExp, texts: readonly string[]) => boolean | undefined;

export type Mismatch = {
  readonly expected: string;
  readonly reply: string;
  /** What went wrong, where that is more than a wrong reply. */
  readonly fault?: string | undefined;
  /** What was expected did come, but on standard error. */
  readonly isOnErrorStream?: boolean;
};

export function checkReply(
  expectation: Expectation,
  reply: string,
  matches: Matcher,
): Mismatch | undefined {
  const isFound =
    expectation.type === 'text'
      ? unbroken(reply).includes(unbroken(expectation.text))
      : matches(expectation.pattern, [reply, unbroken(reply)]);
  if (isFound === !expectation.isNegated) return undefined;
  const text = shorten(expectation.text, 300);
  const what = expectation.type === 'text' ? `"${text}"` : `match for /${text}`;
  const article = expectation.isNegated ? 'no ' : expectation.type === 'text' ? '' : 'a ';
  const fault = isFound === undefined ? 'The pattern ran away, and was stopped.' : undefined;
  return { expected: article + what, reply, fault };
}

type Kept = { readonly name: string; readonly text: string };

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim() !== '');

/** Letter case does not count, since a program may repeat the command that it was given. */
export function compareReplies(
  type: 'same' | 'different',
  one: Kept,
  other: Kept,
): Mismatch | undefined {
  if ((fold(one.text) === fold(other.text)) === (type === 'same')) return undefined;
  const both = `the replies kept as ${one.name} and ${other.name}`;
  if (type === 'different') return { expected: `${both} to differ`, reply: other.text };
  const [ones, others] = [linesOf(one.text), linesOf(other.text)];
  const parting = ones.findIndex((line, index) => fold(line) !== fold(others[index] ?? ''));
  const from = Math.max(0, (parting < 0 ? ones.length : parting) - 2);
  const excerpt = (name: string, lines: readonly string[]): string[] =>
    lines.slice(from, from + 8).map((line) => `${name}: ${line}`);
  const reply = [...excerpt(one.name, ones), ...excerpt(other.name, others)].join('\n');
  return { expected: `${both} to be the same`, reply };
}

/**
 * The lines of a reply that an earlier one lacks. This drops a prompt or a room that is printed
 * every time.
 */
export function beyond(reply: string, earlier: string): string {
  const spare = new Map<string, number>();
  for (const key of linesOf(earlier).map(fold)) spare.set(key, (spare.get(key) ?? 0) + 1);
  const isNew = (line: string): boolean => {
    const count = spare.get(fold(line)) ?? 0;
    spare.set(fold(line), count - 1);
    return count <= 0;
  };
  return linesOf(reply).filter(isNew).join('\n');
}
