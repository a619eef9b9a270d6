import { type Row, span, strong } from '@/core/text/span';
import { rowWidth, truncateRow } from '@/core/text/width';
import { type LaidOutRoom, footnotedExits } from './layout';
import { shortenRoomNames } from './names';
import type { PlacedRoom } from './place';

/** Leaves out the letters that look like a line, a digit, a lock or an ASCII arrow. */
const letters = 'abcdefghjkmnpqrstuwyz';

export type Footnotes = {
  readonly lines: readonly Row[];
  readonly letterFor: (target: PlacedRoom) => string;
};

/** Packs entries into lines. Returns the lines, and the number of entries that fitted. */
function pack(entries: readonly Row[], width: number, maxLines: number): [Row[], number] {
  const lines: Row[] = [];
  let packed = 0;
  for (const entry of entries) {
    const joined = [...(lines.at(-1) ?? []), span('   '), ...entry];
    if (lines.length > 0 && rowWidth(joined) <= width) lines[lines.length - 1] = joined;
    else if (lines.length < maxLines) lines.push(truncateRow(entry, width));
    else break;
    packed++;
  }
  return [lines, packed];
}

/**
 * An exit that cannot be drawn as a line ends in a letter, and a footnote says where it leads. The
 * notes in `first` come before these. If its footnote does not fit, an exit ends in `*`.
 */
export function footnotesFor(
  rooms: readonly LaidOutRoom[],
  width: number,
  maxLines: number,
  first: readonly Row[],
): Footnotes {
  const targets = [...new Set(rooms.flatMap(footnotedExits).map(([, to]) => to))];
  const lettered = targets.slice(0, letters.length);
  const names = shortenRoomNames(
    Math.min(22, width - 'a to '.length),
    lettered.length > 0 ? [...lettered, ...rooms] : [],
  );
  const notes = lettered.map(({ id }, index): Row => [
    strong(letters[index]!, 'info'),
    span(` to ${names.get(id)}`, 'dim'),
  ]);
  const [lines, noted] = pack([...first, ...notes], width, maxLines);
  return {
    lines,
    letterFor: (target) =>
      letters.slice(0, Math.max(0, noted - first.length))[targets.indexOf(target)] ?? '*',
  };
}
