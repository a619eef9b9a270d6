import { graphemes, widthOf } from '../../core/text/width';
import type { Cell } from '../input/events';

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

export type FrameWriter = {
  readonly draw: (frame: string, caret: Cell | undefined) => void;
  /** The terminal no longer shows the last frame, so the next is drawn whole. */
  readonly forget: () => void;
};

/** Writes only the rows that changed. Left to itself, Ink clears a full screen on every frame. */
export function createFrameWriter(write: (bytes: string) => void): FrameWriter {
  let shown: readonly string[] = [];
  let shownCursor = '';
  return {
    draw(frame, caret) {
      const rows = frame.split('\n');
      const changes = rows
        .map((row, index) =>
          row === shown[index] ? '' : `\x1b[${index + 1}H\x1b[2K${pinEmoji(row)}`,
        )
        .join('');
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
