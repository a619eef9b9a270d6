import { graphemes, widthOf } from '@/core/text/width';
import type { Cell } from '../input/router';
import { blankCell, isSameCell, paintStyled, parseStyled, type StyledCell } from './styled-cells';

/** Rewriting this many unchanged cells takes fewer bytes than moving the cursor past them. */
const shortGap = 4;

/** The pieces of text, with their columns, that must be written to turn one row into another. */
function changedRuns(
  before: readonly StyledCell[],
  after: readonly StyledCell[],
): { readonly column: number; readonly text: string }[] {
  const runs: { from: number; to: number }[] = [];
  for (let column = 0; column < Math.max(before.length, after.length); column++) {
    if (isSameCell(before[column], after[column])) continue;
    const last = runs.at(-1);
    if (last && column - last.to <= shortGap) last.to = column + 1;
    else runs.push({ from: column, to: column + 1 });
  }
  return runs.map(({ from, to }) => ({
    column: from,
    text: paintStyled(Array.from({ length: to - from }, (_, at) => after[from + at] ?? blankCell)),
  }));
}

const emoji = /\p{Emoji_Presentation}|\ufe0f|\u200d/u;

/**
 * Terminals disagree about the width of emoji. After each emoji, this moves the cursor to the
 * column that the layout expects, so that borders stay straight.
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

/**
 * Rows longer than this are compared cell by cell. A row of a picture holds kilobytes of colour
 * codes, and few of them change between frames.
 */
const longRow = 300;

/** Matches any character whose width may differ between terminals. */
const uncertainWidth =
  /[^\0-\u00ac\u00ae-\u024f\u2010-\u2027\u2190-\u2193\u2500-\u25b6\u2800-\u28ff]/;

type ShownRow = { readonly text: string; readonly cells?: readonly StyledCell[] };

/** A row can be updated in part only if all terminals agree on the width of its characters. */
function rowOf(text: string): ShownRow {
  return text.length > longRow && !uncertainWidth.test(text)
    ? { text, cells: parseStyled(text) }
    : { text };
}

/** `ESC [ line ; column H` moves the cursor, and `ESC [ 2 K` erases its line. */
function codesFor(row: ShownRow, before: ShownRow | undefined, line: number): string {
  if (row === before) return '';
  if (!row.cells || !before?.cells) return `\x1b[${line}H\x1b[2K${pinEmoji(row.text)}`;
  return changedRuns(before.cells, row.cells)
    .map(({ column, text }) => `\x1b[${line};${column + 1}H${text}`)
    .join('');
}

export type FrameWriter = {
  readonly draw: (frame: string, caret: Cell | undefined) => void;
  /** Makes the next frame be drawn in full. Call it if the terminal has lost the last one. */
  readonly forget: () => void;
};

/**
 * Writes only the parts of a frame that changed. Ink itself would clear the screen for every frame,
 * which flickers.
 */
export function createFrameWriter(write: (bytes: string) => void): FrameWriter {
  let shown: readonly ShownRow[] = [];
  let shownCursor = '';
  return {
    draw(frame, caret) {
      const rows = frame
        .split('\n')
        .map((text, y) => (text === shown[y]?.text ? shown[y] : rowOf(text)));
      const changes = rows.map((row, y) => codesFor(row, shown[y], y + 1)).join('');
      // The terminal's own cursor marks the caret, since input methods and screen readers follow it.
      const cursor = caret ? `\x1b[${caret.y + 1};${caret.x + 1}H\x1b[?25h` : '\x1b[?25l';
      const isSame = changes === '' && cursor === shownCursor;
      [shown, shownCursor] = [rows, cursor];
      // Mode 2026 (synchronised output) makes the terminal show the whole update at once.
      if (!isSame) write(`\x1b[?2026h\x1b[?25l${changes}${caret ? cursor : ''}\x1b[?2026l`);
    },
    forget: () => void (shown = []),
  };
}
