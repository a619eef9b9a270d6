import type { ProblemList } from '@/core/reading/problem';
import { problemRows } from '@/core/reading/problem-rows';
import type { Message, MessageKind } from '@/core/state/reducer';
import { type Row, type Style, textOf } from '@/core/text/span';
import { wrap } from '@/core/text/wrap';

const styles: Record<MessageKind, Style> = {
  text: {},
  title: { bold: true, tone: 'accent' },
  note: { tone: 'dim' },
  opening: { tone: 'dim' },
  good: { tone: 'good' },
  warning: { tone: 'warn' },
  bad: { tone: 'bad' },
  question: { bold: true, tone: 'warn' },
  echo: { bold: true },
};

export function messageRows({ kind, text }: Message, width: number): Row[] {
  return wrap(kind === 'echo' ? `> ${text}` : text, width, styles[kind]);
}

/**
 * Lays out a file's problems. Excerpts from the file are not wrapped, so that their markers point
 * at the right column.
 */
export function wrappedProblems(problemList: ProblemList, width: number): Row[] {
  return problemRows(problemList, (heading, tone) => wrap(textOf(heading), width, { tone }));
}
