import { counted } from './numbers';
import type { Findings, Problem } from './problem';
import { type Row, span, strong } from './span';
import { blank, widthOf } from './width';

function rowsOf({ file, line, column, severity, message, excerpt }: Problem): Row[] {
  const tone = severity === 'error' ? 'bad' : 'warn';
  const head = [
    strong(`${file}:${line}:${column}: `),
    strong(`${severity}: `, tone),
    span(message),
  ];
  if (!excerpt) return [head];
  const number = String(line).padStart(4);
  const marker = blank(widthOf(excerpt.before)) + '^'.repeat(Math.max(1, widthOf(excerpt.fault)));
  return [
    head,
    [span(`${number} | `, 'dim'), span(excerpt.before + excerpt.fault + excerpt.after)],
    [span(`${blank(number.length)} | `, 'dim'), strong(marker, tone)],
  ];
}

/** Problems as a compiler shows them: where and what, then the line with a marker under it. */
export function problemRows({ problems, omitted }: Findings): Row[] {
  const rows = problems.flatMap(rowsOf);
  return omitted > 0 ? [...rows, [span(`and ${counted(omitted, 'more problem')}`, 'dim')]] : rows;
}
