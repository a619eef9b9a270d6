import type { Message } from '../../core/message';
import type { Row } from '../../core/span';
import { newestFirst, type Stack } from '../../core/stack';
import { messageRows } from '../parts/wrap';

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

/** What the player has typed, the latest first, without immediate repeats. */
export function typedLines(transcript: Stack<Message>): string[] {
  return [...newestFirst(transcript)]
    .filter(({ kind, text }) => kind === 'echo' && text.trim() !== '')
    .map(({ text }) => text)
    .filter((text, index, all) => text !== all[index - 1]);
}
