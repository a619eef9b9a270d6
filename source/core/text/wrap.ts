import wrapAnsi from 'wrap-ansi';
import type { Row, Style } from './span';
import { shorten } from './text';

/** A file may hold megabytes in one description. Some hundred lines are all that a pane wraps. */
const longestText = 20_000;

export function wrap(text: string, width: number, style: Style = {}): Row[] {
  const lines = wrapAnsi(shorten(text, longestText), Math.max(1, width), { hard: true }).split(
    '\n',
  );
  return lines.map((line) => [{ ...style, text: line }]);
}
