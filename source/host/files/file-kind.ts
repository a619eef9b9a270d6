import { saveMark } from '../../adventure/files/save-mark';
import type { Source } from '../../core/reading/source';

export const megabyte = 1024 * 1024;

const fileBytes = 8 * megabyte;
/** A million counts of up to 16 digits and a space, and a map name as long as a file. */
const resultsBytes = 48 * megabyte;
/** Three files of 8 MB, each of which can triple on its way from Windows-1252 to UTF-8. */
const saveBytes = 96 * megabyte;

export const fileKinds = {
  island: { noun: 'an island map', command: 'island', bytes: fileBytes },
  map: { noun: 'an adventure map', command: 'adventure --map', bytes: fileBytes },
  items: { noun: 'an items file', command: 'adventure --items', bytes: fileBytes },
  puzzles: { noun: 'a puzzles file', command: 'adventure --puzzles', bytes: fileBytes },
  save: { noun: 'a saved adventure', command: 'adventure --load', bytes: saveBytes },
  house: { noun: 'a Coffee Maker Quest house', command: 'coffee', bytes: fileBytes },
  results: { noun: 'a results file', command: 'verify', bytes: resultsBytes },
} as const;

export type FileKind = keyof typeof fileKinds;

/** Most lines of the sample have to agree, so that one odd line does not decide. */
function recordKind(records: readonly string[]): FileKind {
  if (records.some((line) => /~ *(true|false) *(~|$)|^\d+ *~.*~ *\d+[, ]+\d+[, ]+\d/i.test(line))) {
    return 'map';
  }
  const fitting = (size: number): number =>
    records.filter((line) => {
      const fields = line.replace(/~$/, '').split('~');
      return fields.length >= size && /^ *-?\d+ *$/.test(fields[size - 1]!);
    }).length;
  const ofLength = (size: number): number =>
    records.filter((line) => line.replace(/~$/, '').split('~').length % size === 0).length;
  const [items, puzzles] = [fitting(3) + ofLength(3), fitting(4) + ofLength(4)];
  if (fitting(3) + fitting(4) === 0 && records.some((line) => /^\d+ *~/.test(line))) return 'map';
  return puzzles > items ? 'puzzles' : 'items';
}

/** What a file looks like from its first lines, whether or not it is sound. */
export function guessKind({ text }: Source): FileKind | undefined {
  const sample = text.trimStart().slice(0, 16_384);
  const lines = sample
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .slice(0, 40);
  const matching = (pattern: RegExp): string[] => lines.filter((line) => pattern.test(line));

  if (sample.toLowerCase().startsWith(saveMark)) return 'save';
  if (matching(/^"?(mouse ?)?(escape|eaten|drown|starve)[^~]*\d[^~]*$/i).length >= 2)
    return 'results';
  const opensJson = /^(\[\s*([[\]{/"]|$)|\{\s*(["'}/]|\w+\s*:|$)|\/[/*])/.test(sample);
  if (opensJson && (matching(/~/).length === 0 || /"adjective"/i.test(sample))) return 'house';
  if (matching(/^[-\d ,;"]+$/).length >= 2 && matching(/~/).length < 2) return 'island';
  if (matching(/~/).length > 0) return recordKind(matching(/~/));
  return matching(/^(width|height)\b/i).length > 0 ? 'island' : undefined;
}
