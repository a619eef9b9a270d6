import type { Message, MessageKind } from '@/core/state/reducer';
import { printable } from '@/core/text/text';
import type { Recording } from '@/text-game/model/conversation';
import { singleLine } from './plan';

const maxExpectationLength = 100;
const maxExpectations = 4;

/** These messages may hold paths, which depend on where the game was started, so none is checked. */
const variableKinds: readonly MessageKind[] = ['echo', 'opening', 'warning'];
const outcomeKinds: readonly MessageKind[] = ['title', 'good', 'bad', 'question'];

/** An expectation may be any part of a reply, so a start that looks like plan syntax is dropped. */
function asExpectation(text: string): string {
  const plain = singleLine(printable(text)).replace(/^[#*>/!{\s]+/, '');
  if (plain.length <= maxExpectationLength) return plain;
  // The cut must not split a word or a surrogate pair.
  return plain.slice(0, maxExpectationLength).replace(/ [^ ]*$|[\ud800-\udbff]$/, '');
}

/** Checks only a reply's first line and its outcome, because an author will keep editing the rest. */
function expectationsFor(messages: readonly Message[] = []): string[] {
  const texts = messages
    .filter(({ kind }) => !variableKinds.includes(kind))
    .filter(({ kind }, index) => index === 0 || outcomeKinds.includes(kind))
    .map(({ text }) => asExpectation(text));
  return [...new Set(texts)].filter(Boolean).slice(-maxExpectations);
}

/** Replays the recorded commands, and writes them with their replies as a plan that passes. */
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
    return ['', `> ${text}`.trim(), ...expectationsFor(step.messages)];
  });
  return [
    '# A recorded game. "mice-tui test" plays it again and checks the replies.',
    ...options.map(([name, value]) => `** ${name}: ${value}`),
    '',
    // The title is in lower case, because a word in capitals could be read as a requirement.
    `* a game of ${printable(title).toLowerCase()}`,
    ...expectationsFor(opening.messages),
    ...moves,
    '',
  ].join('\n');
}
