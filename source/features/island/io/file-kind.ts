import { Certainty, type FileKind } from '@/system/files/file-kinds';

/** Guesses whether a file is an island, even a broken one, from its header and rows of digits. */
function isIsland(lines: readonly string[]): boolean {
  const isCount = (line: string): boolean =>
    /^"?([a-z#. ]{1,30}"?[ :=,;]+"?)?\d[\d,. _']*"?[ ,;"]*$/i.test(line);
  const isRow = (line: string): boolean =>
    /^(?:[ ,;"]*(?:-1|\d)){2,}[ ,;"]*$/.test(line.slice(0, 200).replace(/-$/, ''));
  const counts = lines.slice(0, 5).filter(isCount).length;
  const rows = lines.filter((line, index) => isRow(line) && isRow(lines[index + 1] ?? '')).length;
  const sizes = lines.filter((line) => /^"?(map )?(width|height)\b.*\d/i.test(line)).length;
  const isBare = lines.length > 3 && lines.slice(1, 4).every((line) => /^[\d ,;"]+$/.test(line));
  return (
    isBare || sizes >= 2 || (counts >= 2 && rows >= 1) || (rows >= 2 && 2 * rows >= lines.length)
  );
}

export const islandKind: FileKind = {
  name: 'island',
  noun: 'an island map',
  command: 'island',
  recognise: ({ lines }) =>
    lines.filter((line) => line.includes('~')).length < 2 && isIsland(lines)
      ? Certainty.possible
      : Certainty.none,
};
