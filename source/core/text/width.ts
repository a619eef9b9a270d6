// Measures and cuts text in terminal columns, where an emoji or a Chinese character takes two.
import stringWidth from 'string-width';
import { type Row, span, type Span, textOf } from './span';

/**
 * Matches text in which every character is one column wide (Latin letters and the app's own
 * glyphs). Such text can skip the slow Unicode lookup.
 */
const narrow =
  /^[ -~\u00a1-\u00ac\u00ae-\u024f\u2010-\u2027\u203a\u2190-\u2193\u2212\u2500-\u25fc\u2800-\u28ff]*$/;

let segmenter: Intl.Segmenter | undefined;

export function widthOf(text: string): number {
  return narrow.test(text) ? text.length : stringWidth(text);
}

/**
 * Splits text into the characters that a reader sees, so an emoji or an accented letter stays
 * whole.
 */
export function graphemes(text: string): string[] {
  if (narrow.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/**
 * The most UTF-16 code units that one column is assumed to hold. This bound lets a very long text
 * be cut before it is measured.
 */
const unitsPerColumn = 8;

/** Takes characters from the start of the list for as long as they fit in the width. */
function firstThatFit(characters: readonly string[], width: number): readonly string[] {
  let used = 0;
  const end = characters.findIndex((character) => (used += widthOf(character)) > width);
  return end < 0 ? characters : characters.slice(0, end);
}

const startOf = (text: string, width: number): string =>
  firstThatFit(graphemes(text.slice(0, (width + 1) * unitsPerColumn)), width).join('');

const fits = (text: string, width: number): boolean =>
  text.length <= width * unitsPerColumn && widthOf(text) <= width;

export function truncate(text: string, width: number): string {
  if (fits(text, width)) return text;
  return width > 0 ? `${startOf(text, width - 1)}…` : '';
}

/** The longest ending of a text that fits in the width. */
export function endOf(text: string, width: number): string {
  if (fits(text, width)) return text;
  const fromEnd = graphemes(text.slice(-(width + 1) * unitsPerColumn)).reverse();
  return firstThatFit(fromEnd, width).toReversed().join('');
}

export const blank = (width: number): string => ' '.repeat(Math.max(0, width));

export function pad(text: string, width: number): string {
  const shown = truncate(text, width);
  return shown + blank(width - widthOf(shown));
}

export const rowWidth = (row: Row): number => widthOf(textOf(row));

export function truncateRow(row: Row, width: number): Row {
  if (fits(textOf(row), width)) return row;
  const kept: Span[] = [];
  let left = width;
  for (const part of row) {
    if (!fits(part.text, left - 1)) {
      return left > 0 ? [...kept, { ...part, text: `${startOf(part.text, left - 1)}…` }] : kept;
    }
    kept.push(part);
    left -= widthOf(part.text);
  }
  return kept;
}

/** Lays out rows in two columns of equal width. */
export function inTwoColumns(rows: readonly Row[], width: number): Row[] {
  const split = Math.ceil(rows.length / 2);
  return rows
    .slice(0, split)
    .map((row, index) => [
      ...row,
      span(blank((width >> 1) - rowWidth(row))),
      ...(rows[split + index] ?? []),
    ]);
}
