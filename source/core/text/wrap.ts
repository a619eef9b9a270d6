import wrapAnsi from 'wrap-ansi';
import type { Row, Style } from './span';
import { shorten } from './text';

/**
 * One description in a file can be megabytes long. Only this much of it is wrapped, which is a few
 * hundred lines.
 */
const maxLength = 20_000;

export function wrap(text: string, width: number, style: Style = {}): Row[] {
  const lines = wrapAnsi(shorten(text, maxLength), Math.max(1, width), { hard: true }).split('\n');
  return lines.map((line) => [{ ...style, text: line }]);
}
