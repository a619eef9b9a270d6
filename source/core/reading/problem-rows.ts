import { type Row, span, strong, type Tone } from '../text/span';
import { counted } from '../text/text';
import { blank, widthOf } from '../text/width';
import type { Problem, ProblemList } from './problem';

type Heading = (heading: Row, tone: Tone) => Row[];

function rowsOf(
  { file, line, column, severity, message, excerpt }: Problem,
  layOut: Heading,
): Row[] {
  const tone = severity === 'error' ? 'bad' : 'warn';
  const head = [
    strong(`${file}:${line}:${column}: `),
    strong(`${severity}: `, tone),
    span(message),
  ];
  if (!excerpt) return layOut(head, tone);
  const number = String(line).padStart(4);
  const marker = blank(widthOf(excerpt.before)) + '^'.repeat(Math.max(1, widthOf(excerpt.fault)));
  return [
    ...layOut(head, tone),
    [span(`${number} | `, 'dim'), span(excerpt.before + excerpt.fault + excerpt.after)],
    [span(`${blank(number.length)} | `, 'dim'), strong(marker, tone)],
  ];
}

/** Problems as a compiler shows them: where and what, then the line with a marker under it. */
export function problemRows(
  { problems, omitted }: ProblemList,
  layOut: Heading = (heading) => [heading],
): Row[] {
  const rows = problems.flatMap((problem) => rowsOf(problem, layOut));
  return omitted > 0 ? [...rows, [span(`and ${counted(omitted, 'more problem')}`, 'dim')]] : rows;
}
