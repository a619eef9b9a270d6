import { Certainty, type FileKind, megabyte } from '@/system/files/file-kinds';

/** Enough for the largest results: a million counts of 16 digits, and the longest map name. */
export const maxResultsBytes = 48 * megabyte;

export const resultsKind: FileKind = {
  name: 'results',
  noun: 'a results file',
  command: 'verify',
  maxBytes: maxResultsBytes,
  fileName: /^results - -?\d+ - .*\.txt$/i,
  recognise({ lines }) {
    // Look for lines such as "Escaped: 12". The files of an adventure, which contain ~, never match.
    const label = /^"?(mouse ?)?(escape|surviv|eaten|drown|starve)[^~]*\d[^~]*$/i;
    if (lines.filter((line) => label.test(line)).length >= 2) return Certainty.strong;
    const endingsNamed = [/escap|surviv/i, /eaten/i, /drown/i, /starv/i].filter((ending) =>
      lines.some((line) => ending.test(line) && /\d/.test(line)),
    );
    const isLikely = endingsNamed.length >= 3 && !lines.some((line) => line.includes('~'));
    return isLikely ? Certainty.likely : Certainty.none;
  },
};
