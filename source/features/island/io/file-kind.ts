import { Certainty, type FileKind } from '@/system/files/file-kinds';

/** A number that may have a label or a spreadsheet's quotes, such as `1,000` or `Width: 10`. */
const isCount = (line: string): boolean =>
  /^"?([a-z#. ]{1,30}"?[ :=,;]+"?)?\d[\d,. _']*"?[ ,;"]*$/i.test(line);

/** Two or more tiles. Only the start of a line is tested, and the cut may split a "-1". */
const isRow = (line: string): boolean =>
  /^(?:[ ,;"]*(?:-1|\d)){2,}[ ,;"]*$/.test(line.slice(0, 200).replace(/-$/, ''));

/** Guesses whether a file is an island, even a broken one, from its header and rows of digits. */
function isIsland(lines: readonly string[]): boolean {
  // Lines with ~ are the records of an adventure's files.
  if (lines.filter((line) => line.includes('~')).length >= 2) return false;
  const counts = lines.slice(0, 5).filter(isCount).length;
  const rows = lines.filter((line, index) => isRow(line) && isRow(lines[index + 1] ?? '')).length;
  const sizes = lines.filter((line) => /^"?(map )?(width|height)\b.*\d/i.test(line)).length;
  const hasPlainHeader =
    lines.length > 3 && lines.slice(1, 4).every((line) => /^[\d ,;"]+$/.test(line));
  const isMostlyRows = rows >= 2 && 2 * rows >= lines.length;
  return hasPlainHeader || sizes >= 2 || (counts >= 2 && rows >= 1) || isMostlyRows;
}

export const islandKind: FileKind = {
  name: 'island',
  noun: 'an island map',
  command: 'island',
  recognise: ({ lines }) => (isIsland(lines) ? Certainty.possible : Certainty.none),
};
