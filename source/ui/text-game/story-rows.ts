import type { Message } from '../../core/state/message';
import type { Row } from '../../core/text/span';
import { newestFirst, type Stack } from '../../core/state/stack';
import { messageRows } from '../parts/message-rows';

const wrapped = new WeakMap<Message, { width: number; rows: Row[] }>();

function rowsOf(message: Message, width: number): Row[] {
  const known = wrapped.get(message);
  if (known?.width === width) return known.rows;
  const gap = message.kind === 'echo' ? [[]] : [];
  const rows = [...gap, ...messageRows(message, width)];
  wrapped.set(message, { width, rows });
  return rows;
}

/** The end of the story: at least `wanted` rows if there are that many, however long the game. */
export function storyRows(transcript: Stack<Message>, width: number, wanted: number): Row[] {
  const blocks: Row[][] = [];
  let count = 0;
  for (const message of newestFirst(transcript)) {
    blocks.push(rowsOf(message, width));
    count += blocks.at(-1)!.length;
    if (count >= wanted || message.kind === 'opening') break;
  }
  return blocks.reverse().flat();
}

/**
 * How many rows the latest reply has from where it should be read: its title, or else its start.
 * A reply that asks something or reports a fault is read at its end, and so has none.
 */
export function replyLength(transcript: Stack<Message>, width: number): number {
  let length = 0;
  for (const message of newestFirst(transcript)) {
    if (message.kind === 'question' || message.kind === 'bad') return 0;
    if (message.kind === 'echo' || message.kind === 'opening') break;
    length += rowsOf(message, width).length;
    if (message.kind === 'title') break;
  }
  return length;
}

/** What the player has typed, the latest first, without immediate repeats. */
export function typedLines(transcript: Stack<Message>): string[] {
  return [...newestFirst(transcript)]
    .filter(({ kind, text }) => kind === 'echo' && text.trim() !== '')
    .map(({ text }) => text)
    .filter((text, index, all) => text !== all[index - 1]);
}
