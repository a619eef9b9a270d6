import type { Message, MessageKind } from '@/core/state/reducer';
import { printable } from '@/core/text/text';
import type { Recording } from '@/text-game/model/conversation';
import { unbroken } from './plan';

const longestExpectation = 100;
const mostExpectations = 4;

/** These hold paths and warnings, which depend on where the game was started from. */
const unsteadyKinds: readonly MessageKind[] = ['echo', 'opening', 'warning'];
const tellingKinds: readonly MessageKind[] = ['title', 'good', 'bad', 'question'];

/**
 * An expectation matches any part of a reply, so leading characters that are plan syntax are
 * dropped.
 */
function asExpectation(text: string): string {
  const plain = unbroken(printable(text)).replace(/^[#*>/!{\s]+/, '');
  if (plain.length <= longestExpectation) return plain;
  return plain.slice(0, longestExpectation).replace(/ [^ ]*$|[\ud800-\udbff]$/, '');
}

/** A reply's first line and its outcome, and not all its prose, which an author will go on editing. */
function expectationsFor(says: readonly Message[] = []): string[] {
  const texts = says
    .filter(({ kind }) => !unsteadyKinds.includes(kind))
    .filter(({ kind }, index) => index === 0 || tellingKinds.includes(kind))
    .map(({ text }) => asExpectation(text));
  return [...new Set(texts)].filter(Boolean).slice(-mostExpectations);
}

/** Plays the lines again, and writes what came back as a plan that passes. */
export function writePlan<State>(
  recording: Recording<State>,
  options: readonly (readonly [name: string, value: string])[],
): string {
  const { title, opening, reduce, lines } = recording;
  let { state } = opening;
  const moves = lines.flatMap((line) => {
    const text = printable(line).trim();
    const step = reduce(state, { type: 'line', text });
    state = step.state;
    return ['', `> ${text}`.trim(), ...expectationsFor(step.says)];
  });
  return [
    '# A recorded game. "mice-tui test" plays it again and checks the replies.',
    ...options.map(([name, value]) => `** ${name}: ${value}`),
    '',
    // In capitals, a word of the title could pass for a requirement.
    `* a game of ${printable(title).toLowerCase()}`,
    ...expectationsFor(opening.says),
    ...moves,
    '',
  ].join('\n');
}
