import { type Row, span, strong, type Tone } from '../text/span';
import { pluralise } from '../text/text';
import { blank, widthOf } from '../text/width';
import type { Problem, ProblemList } from './problem';

/** Lays out the first line of a problem. The full screen passes a function that wraps it. */
type LayOut = (heading: Row, tone: Tone) => Row[];

function rowsOf(problem: Problem, layOut: LayOut): Row[] {
  const { file, line, column, severity, message, excerpt } = problem;
  const tone = severity === 'error' ? 'bad' : 'warn';
  const place = strong(`${file}:${line}:${column}: `);
  const heading = layOut([place, strong(`${severity}: `, tone), span(message)], tone);
  if (!excerpt) return heading;
  const { before, marked, after } = excerpt;
  const number = String(line).padStart(4);
  const marker = blank(widthOf(before)) + '^'.repeat(Math.max(1, widthOf(marked)));
  return [
    ...heading,
    [span(`${number} | `, 'dim'), span(before + marked + after)],
    [span(`${blank(number.length)} | `, 'dim'), strong(marker, tone)],
  ];
}

/** Formats problems as a compiler does: the place and the message, then the line with a marker. */
export function problemRows(
  { problems, omitted }: ProblemList,
  layOut: LayOut = (heading) => [heading],
): Row[] {
  const rows = problems.flatMap((problem) => rowsOf(problem, layOut));
  return omitted > 0 ? [...rows, [span(`and ${pluralise(omitted, 'more problem')}`, 'dim')]] : rows;
}
