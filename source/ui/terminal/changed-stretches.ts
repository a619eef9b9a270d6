import { blankCell, isSameCell, paintStyled, type StyledCell } from './styled-cells';

/** So few unchanged cells cost less to write again than to jump over. */
const shortGap = 4;

/** What to write, and in which column, to turn one row into another. */
export function changedStretches(
  before: readonly StyledCell[],
  after: readonly StyledCell[],
): { readonly column: number; readonly text: string }[] {
  const stretches: { from: number; to: number }[] = [];
  for (let column = 0; column < Math.max(before.length, after.length); column++) {
    if (isSameCell(before[column], after[column])) continue;
    const last = stretches.at(-1);
    if (last && column - last.to <= shortGap) last.to = column + 1;
    else stretches.push({ from: column, to: column + 1 });
  }
  return stretches.map(({ from, to }) => ({
    column: from,
    text: paintStyled(Array.from({ length: to - from }, (_, at) => after[from + at] ?? blankCell)),
  }));
}
