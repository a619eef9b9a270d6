import { saveMark } from '@/features/adventure/model/saves/save-mark';
import type { Source } from '@/core/reading/source';
import { fromSpreadsheet } from '@/core/reading/spreadsheet';

export const megabyte = 1024 * 1024;

const fileBytes = 8 * megabyte;
/** A million counts of up to 16 digits and a space, and a map name as long as a file. */
const resultsBytes = 48 * megabyte;
/** Four files of 8 MB, each of which can triple on its way from Windows-1252 to UTF-8. */
const saveBytes = 128 * megabyte;

export const fileKinds = {
  island: { noun: 'an island map', command: 'island', bytes: fileBytes },
  map: { noun: 'an adventure map', command: 'adventure --map', bytes: fileBytes },
  items: { noun: 'an items file', command: 'adventure --items', bytes: fileBytes },
  puzzles: { noun: 'a puzzles file', command: 'adventure --puzzles', bytes: fileBytes },
  story: { noun: 'a story file', command: 'adventure --story', bytes: fileBytes },
  save: { noun: 'a saved adventure', command: 'adventure --load', bytes: saveBytes },
  house: { noun: 'a Coffee Maker Quest house', command: 'coffee', bytes: fileBytes },
  plan: { noun: 'a test plan', command: 'test', bytes: fileBytes },
  results: { noun: 'a results file', command: 'verify', bytes: resultsBytes },
} as const;

export type FileKind = keyof typeof fileKinds;

const storyRecord = /^(title|intro|start|carry|scenery|place|answer|hint|use|lock|hide|end) *~/i;

/** Most lines of the sample have to agree, so that one odd line does not decide. */
function recordKind(lines: readonly string[]): FileKind | undefined {
  const records = lines.filter((line) => line.includes('~'));
  if (records.some((line) => /~ *(true|false) *(~|$)|^\d+ *~.*~ *\d+[, ]+\d+[, ]+\d/i.test(line))) {
    return 'map';
  }
  const isMost = (count: number): boolean => count > 0 && 2 * count >= records.length;
  if (isMost(records.filter((line) => storyRecord.test(line)).length)) return 'story';
  // A title or two may stand above the records.
  if (2 * records.length < lines.length - 2) return undefined;
  const rows = records.map((line) => line.replace(/~$/, '').split('~'));
  const fitting = (size: number): number =>
    rows.filter((fields) => /^ *-?\d+ *$/.test(fields[size - 1] ?? '')).length;
  const ofLength = (size: number): number =>
    rows.filter(({ length }) => length % size === 0).length;
  if (fitting(3) + fitting(4) === 0)
    return records.some((line) => /^\d+ *~.*~/.test(line)) ? 'map' : undefined;
  return fitting(4) + ofLength(4) > fitting(3) + ofLength(3) ? 'puzzles' : 'items';
}

/** An island has a header of three numbers, or else enough of one and rows of tiles together. */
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

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !/^#( |$)/.test(line))
    .slice(0, 40);

/** What a file looks like from its first lines, whether or not it is sound, if that is clear. */
export function guessKind({ file, text, tabbed }: Source): FileKind | undefined {
  const [sample = '', tabs] = [text, tabbed].map((whole) => whole?.trimStart().slice(0, 16_384));
  const lines = linesOf(sample);
  const matching = (pattern: RegExp): string[] => lines.filter((line) => pattern.test(line));
  const isRecords = matching(/~/).length > 0;

  if (sample.toLowerCase().startsWith(saveMark)) return 'save';
  // Before the rest, since a plan can expect any text.
  if (/\.plan$/i.test(file) || /^ *\*\* *game *:/im.test(sample)) return 'plan';
  if (matching(/^"?(mouse ?)?(escape|eaten|drown|starve)[^~]*\d[^~]*$/i).length >= 2)
    return 'results';
  const opensJson = /^(\[\s*([[\]{/"]|$)|\{\s*(["'}/]|\w+\s*:|$)|\/[/*])/.test(sample);
  if (opensJson && (!isRecords || /"adjective"/i.test(sample))) return 'house';
  const fates = [/escap/i, /eaten/i, /drown/i, /starv/i].filter((fate) =>
    matching(fate).some((line) => /\d/.test(line)),
  );
  if (!isRecords && fates.length >= 3) return 'results';
  if (matching(/~/).length < 2 && isIsland(lines)) return 'island';
  const converted = linesOf(
    fromSpreadsheet({ file, text: sample, tabbed: tabs }, '~')?.text ?? sample,
  );
  const kind = converted.length > 0 ? recordKind(converted) : undefined;
  if (isRecords || kind === 'story') return kind;
  // Any table has cells, so it takes a record's very shape in every row to call one a world's.
  const shape = kind === 'map' ? /^\d+~[^~]+~(true|false)~/i : /^(\d*[^~\d][^~]*~){2}([^~]+~)?\d+$/;
  const body = converted.length > 1 ? converted.slice(1, 39) : converted;
  return body.every((line) => line.length < 2000 && shape.test(line)) ? kind : undefined;
}
