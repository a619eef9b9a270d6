// Converts between a line with colour escape codes and an array of cells, so that lines can be
// overlaid and compared column by column.
import { graphemes, widthOf } from '@/core/text/width';

/** The active escape code for each attribute, in the order of `resets`. */
type Codes = readonly (string | undefined)[];

/** A wide character is followed by a cell with no text. */
export type StyledCell = {
  readonly text: string;
  readonly style: Codes;
  readonly isWide?: boolean;
};

/**
 * The codes that reset each attribute: colour, background, weight, italic, underline, inverse and
 * strikethrough.
 */
const resets = [39, 49, 22, 23, 24, 27, 29];

/** The index in `resets` of the attribute that a code sets or resets. */
function attributeOf(code: number): number {
  // Codes in the 30s and 90s set the colour, and those in the 40s and 100s set the background.
  if (code >= 30) return (code >= 40 && code < 50) || code >= 100 ? 1 : 0;
  // Bold (1) and faint (2) are both reset by 22. Any other code below 10 is reset by itself plus 20.
  return resets.indexOf(code <= 2 ? 22 : code < 10 ? code + 20 : code);
}

/** Parses a line that Chalk has styled. Chalk puts only one code in each escape sequence. */
export function parseStyled(line: string): StyledCell[] {
  const cells: StyledCell[] = [];
  let style: Codes = [];
  line.split(/(\x1b\[[\d;]*m)/).forEach((part, index) => {
    if (index % 2 === 1) {
      const code = parseInt(part.slice(2)) || 0;
      const next = code === 0 ? [] : [...style];
      if (code !== 0) next[attributeOf(code)] = resets.includes(code) ? undefined : part;
      style = next;
    } else if (part !== '') {
      const characters = graphemes(part);
      const isNarrow = characters.length === part.length && widthOf(part) === part.length;
      for (const text of characters) {
        const width = isNarrow ? 1 : widthOf(text);
        cells.push({ text, style, isWide: width > 1 });
        for (let column = 1; column < width; column++) cells.push({ text: '', style });
      }
    }
  });
  return cells;
}

function codesBetween(from: Codes, to: Codes): string {
  let codes = '';
  for (let attribute = Math.max(from.length, to.length) - 1; attribute >= 0; attribute--) {
    if (from[attribute] !== to[attribute]) codes += to[attribute] ?? `\x1b[${resets[attribute]}m`;
  }
  return codes;
}

export const blankCell: StyledCell = { text: ' ', style: [] };

export function isSameCell(a = blankCell, b = blankCell): boolean {
  return a.text === b.text && codesBetween(a.style, b.style) === '';
}

/**
 * Joins cells into a line. A wide character becomes a space if one half of it was covered or cut
 * off.
 */
export function paintStyled(cells: readonly StyledCell[]): string {
  let [line, style, isInWide] = ['', blankCell.style, false];
  cells.forEach((cell, column) => {
    if (cell.style !== style) line += codesBetween(style, cell.style);
    style = cell.style;
    if (cell.text !== '') isInWide = cell.isWide === true && cells[column + 1]?.text === '';
    line += (cell.isWide || cell.text === '') && !isInWide ? ' ' : cell.text;
  });
  return line + codesBetween(style, []);
}
