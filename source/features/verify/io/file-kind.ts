import { Certainty, type FileKind, megabyte } from '@/system/files/file-kinds';

/** A million counts of up to 16 digits and a space, and a map name as long as a file. */
export const mostResultsBytes = 48 * megabyte;

export const resultsKind: FileKind = {
  name: 'results',
  noun: 'a results file',
  command: 'verify',
  mostBytes: mostResultsBytes,
  fileName: /^results - -?\d+ - .*\.txt$/i,
  recognise({ lines }) {
    const label = /^"?(mouse ?)?(escape|surviv|eaten|drown|starve)[^~]*\d[^~]*$/i;
    if (lines.filter((line) => label.test(line)).length >= 2) return Certainty.strong;
    const endingsNamed = [/escap|surviv/i, /eaten/i, /drown/i, /starv/i].filter((ending) =>
      lines.some((line) => ending.test(line) && /\d/.test(line)),
    );
    const isLikely = endingsNamed.length >= 3 && !lines.some((line) => line.includes('~'));
    return isLikely ? Certainty.likely : Certainty.none;
  },
};
