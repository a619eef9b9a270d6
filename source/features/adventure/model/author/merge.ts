// A three-way merge of lines. It lets an edit be made or undone in a file that another editor has
// changed. Unlike git's merge, it accepts changes to neighbouring lines, since each is a record.
import { diffArrays } from 'diff';
import { lineEndOf } from './changes';

/** The lines of a text, without the byte order mark and line ends that editors often change. */
const linesOf = (text: string): string[] =>
  text
    .replace(/^\ufeff/, '')
    .split(/\r\n|\r|\n/)
    .filter((line, index, lines) => line !== '' || index < lines.length - 1);

/** How a text differs from the base. Both maps are keyed by the index of a line of the base. */
type LineDiff = { insertedBefore: Map<number, string[]>; replaced: Map<number, string[]> };

function diffLines(base: string[], text: string): LineDiff {
  const diff: LineDiff = { insertedBefore: new Map(), replaced: new Map() };
  let index = 0;
  for (const { added, removed, value } of diffArrays(base, linesOf(text))) {
    if (removed) value.forEach((_, offset) => diff.replaced.set(index + offset, []));
    // Lines that are added straight after a removal replace the removed lines.
    if (added && diff.replaced.has(index - 1)) diff.replaced.set(index - 1, value);
    else if (added) diff.insertedBefore.set(index, value);
    else index += value.length;
  }
  return diff;
}

/**
 * Applies the change from `base` to `target` to the text `current`, and keeps its style of line
 * ends. Returns undefined if both have changed the same line of `base`.
 */
export function mergeText(base: string, target: string, current: string): string | undefined {
  const lines = linesOf(base);
  const diffs = [diffLines(lines, target), diffLines(lines, current)];
  const merged: string[][] = [];
  for (let index = 0; index <= lines.length; index++) {
    const replacements = diffs.map(({ replaced }) => replaced.get(index)).filter(Boolean);
    if (replacements.length > 1) return undefined;
    merged.push(
      diffs.flatMap(({ insertedBefore }) => insertedBefore.get(index) ?? []),
      replacements[0] ?? lines.slice(index, index + 1),
    );
  }
  const lineEnd = lineEndOf(current) ?? '\n';
  const body = merged.flat().join(lineEnd);
  const byteOrderMark = /^\ufeff?/.exec(current)![0];
  return byteOrderMark + body + (body !== '' && /[\r\n]$/.test(current) ? lineEnd : '');
}
