import wrapAnsi from 'wrap-ansi';
import type { Message, MessageKind } from '../../core/message';
import type { Findings } from '../../core/problem';
import { problemRows } from '../../core/problem-rows';
import { type Row, type Style, textOf } from '../../core/span';
import { shorten } from '../../core/text';

/** A file may hold megabytes in one description. Some hundred lines are all that a pane wraps. */
const longestText = 20_000;

export function wrap(text: string, width: number, style: Style = {}): Row[] {
  const lines = wrapAnsi(shorten(text, longestText), Math.max(1, width), { hard: true }).split(
    '\n',
  );
  return lines.map((line) => [{ ...style, text: line }]);
}

const styles: Record<MessageKind, Style> = {
  text: {},
  title: { bold: true, tone: 'accent' },
  note: { tone: 'dim' },
  opening: { tone: 'dim' },
  good: { tone: 'good' },
  bad: { tone: 'bad' },
  question: { bold: true, tone: 'warn' },
  echo: { bold: true },
};

export const messageRow = ({ kind, text }: Message): Row => [{ ...styles[kind], text }];

export function messageRows({ kind, text }: Message, width: number): Row[] {
  return wrap(kind === 'echo' ? `> ${text}` : text, width, styles[kind]);
}

/** Messages wrap. Excerpts do not, or their markers would point at the wrong place. */
export function wrappedProblems(findings: Findings, width: number): Row[] {
  return problemRows(findings).flatMap((row) => {
    const [place, severity] = row;
    return place?.bold && severity ? wrap(textOf(row), width, { tone: severity.tone }) : [row];
  });
}
