import { graphemes, widthOf } from '@/core/text/width';
import type { Cell } from '../input/router';
import { blankCell, isSameCell, paintStyled, parseStyled, type StyledCell } from './styled-cells';

/** So few unchanged cells cost less to write again than to jump over. */
const shortGap = 4;

/** What to write, and in which column, to turn one row into another. */
function changedStretches(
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

const emoji = /\p{Emoji_Presentation}|\ufe0f|\u200d/u;

/**
 * Terminals disagree on the width of an emoji, so after each one the cursor is put where the layout
 * expects it. That keeps the borders straight in all of them.
 */
function pinEmoji(row: string): string {
  if (!emoji.test(row)) return row;
  let column = 1;
  return row.replace(/(\x1b\[[\d;]*m)|[^\x1b]+/g, (text, style) => {
    if (style) return text;
    const pinned = graphemes(text).map((character) => {
      column += widthOf(character);
      return emoji.test(character) ? `${character}\x1b[${column}G` : character;
    });
    return pinned.join('');
  });
}

/** A row of a picture is kilobytes of colour codes, of which a step changes few. */
const longRow = 300;

/** All but Latin letters, punctuation, arrows and the characters that pictures are made of. */
const unsteady = /[^\0-\u00ac\u00ae-\u024f\u2010-\u2027\u2190-\u2193\u2500-\u25b6\u2800-\u28ff]/;

type ShownRow = { readonly text: string; readonly cells?: readonly StyledCell[] };

/** A row is patched in the middle only if all terminals agree on the width of its characters. */
function rowOf(text: string): ShownRow {
  return text.length > longRow && !unsteady.test(text)
    ? { text, cells: parseStyled(text) }
    : { text };
}

function codesFor(row: ShownRow, before: ShownRow | undefined, line: number): string {
  if (row === before) return '';
  if (!row.cells || !before?.cells) return `\x1b[${line}H\x1b[2K${pinEmoji(row.text)}`;
  return changedStretches(before.cells, row.cells)
    .map(({ column, text }) => `\x1b[${line};${column + 1}H${text}`)
    .join('');
}

export type FrameWriter = {
  readonly draw: (frame: string, caret: Cell | undefined) => void;
  /** The terminal no longer shows the last frame, so the next is drawn whole. */
  readonly forget: () => void;
};

/** Writes only what changed. Left to itself, Ink clears a full screen on every frame. */
export function createFrameWriter(write: (bytes: string) => void): FrameWriter {
  let shown: readonly ShownRow[] = [];
  let shownCursor = '';
  return {
    draw(frame, caret) {
      const rows = frame
        .split('\n')
        .map((text, y) => (text === shown[y]?.text ? shown[y] : rowOf(text)));
      const changes = rows.map((row, y) => codesFor(row, shown[y], y + 1)).join('');
      // The real cursor marks the caret, where input methods and screen readers look for it.
      const cursor = caret ? `\x1b[${caret.y + 1};${caret.x + 1}H\x1b[?25h` : '\x1b[?25l';
      const isSame = changes === '' && cursor === shownCursor;
      [shown, shownCursor] = [rows, cursor];
      // Between these two codes a terminal holds back its picture, so no half frame is seen.
      if (!isSame) write(`\x1b[?2026h\x1b[?25l${changes}${caret ? cursor : ''}\x1b[?2026l`);
    },
    forget: () => void (shown = []),
  };
}
