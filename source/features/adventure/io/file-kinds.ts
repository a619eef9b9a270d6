// Guesses from its first lines whether a file is a map, items, puzzles, a story or a save. `check`
// uses this to choose a reader, and the readers use it to explain a file of the wrong kind.
import { basename } from 'node:path';
import { fromSpreadsheet } from '@/core/reading/spreadsheet';
import {
  Certainty,
  type FileKind,
  type FileSample,
  megabyte,
  sampleLines,
} from '@/system/files/file-kinds';
import type { WorldPart } from '../model/files/read-world';
import { saveSignature } from '../model/saves/save-header';
import { storyRecords } from '../model/story/story-records';

export const worldFileNames = {
  map: 'StartingMap.txt',
  items: 'StartingItems.txt',
  puzzles: 'StartingPuzzles.txt',
  story: 'StartingStory.txt',
};

const storyRecord = new RegExp(`^(${Object.keys(storyRecords).join('|')}) *~`, 'i');

/** Guesses from the shape of the records. Most lines must agree, so one odd line cannot decide. */
function recordKind(lines: readonly string[]): WorldPart | undefined {
  const records = lines.filter((line) => line.includes('~'));
  if (records.some((line) => /~ *(true|false) *(~|$)|^\d+ *~.*~ *\d+[, ]+\d+[, ]+\d/i.test(line))) {
    return 'map';
  }
  const isMajority = (count: number): boolean => count > 0 && 2 * count >= records.length;
  if (isMajority(records.filter((line) => storyRecord.test(line)).length)) return 'story';
  // Most lines must be records, although there may be a title or two above them.
  if (2 * records.length < lines.length - 2) return undefined;
  // An item has three fields and a puzzle has four, and both end with a number.
  const rows = records.map((line) => line.replace(/~$/, '').split('~'));
  const withNumberAt = (size: number): number =>
    rows.filter((fields) => /^ *-?\d+ *$/.test(fields[size - 1] ?? '')).length;
  // One line may hold several records.
  const ofLength = (size: number): number =>
    rows.filter(({ length }) => length % size === 0).length;
  if (withNumberAt(3) + withNumberAt(4) === 0)
    return records.some((line) => /^\d+ *~.*~/.test(line)) ? 'map' : undefined;
  return withNumberAt(4) + ofLength(4) > withNumberAt(3) + ofLength(3) ? 'puzzles' : 'items';
}

/** An item with one extra field looks like a puzzle, so the file's name decides between the two. */
function preferFileName(kind: WorldPart | undefined, path: string): WorldPart | undefined {
  const named = (['items', 'puzzles'] as const).filter((each) =>
    basename(path).toLowerCase().includes(each.slice(0, -1)),
  );
  return (kind === 'items' || kind === 'puzzles') && named.length === 1 ? named[0] : kind;
}

function worldFileKind(sample: FileSample): WorldPart | undefined {
  const converted = sampleLines(fromSpreadsheet(sample, '~')?.text ?? sample.text);
  const kind =
    converted.length > 0 ? preferFileName(recordKind(converted), sample.file) : undefined;
  if (kind === 'story' || sample.lines.some((line) => line.includes('~'))) return kind;
  // A file with no ~ may be any spreadsheet, so every row must look like a record.
  const shape = kind === 'map' ? /^\d+~[^~]+~(true|false)~/i : /^(\d*[^~\d][^~]*~){2}([^~]+~)?\d+$/;
  // Skip the first line, which may be a header, and the 40th, where the sample ends.
  const body = converted.length > 1 ? converted.slice(1, 39) : converted;
  return body.every((line) => line.length < 2000 && shape.test(line)) ? kind : undefined;
}

type AdventureKind = FileKind & { readonly name: WorldPart | 'save' };

const worldKind = (name: WorldPart, noun: string, resembles?: WorldPart[]): AdventureKind => ({
  name,
  noun,
  command: `adventure --${name}`,
  fileName: new RegExp(`^${worldFileNames[name].replace('.', '\\.')}$`, 'i'),
  resembles,
  mayBeEmpty: name !== 'map',
  recognise: (sample) => (worldFileKind(sample) === name ? Certainty.possible : Certainty.none),
});

export const adventureKinds: Record<AdventureKind['name'], AdventureKind> = {
  map: worldKind('map', 'an adventure map'),
  items: worldKind('items', 'an items file', ['map', 'puzzles']),
  puzzles: worldKind('puzzles', 'a puzzles file', ['map', 'items']),
  story: worldKind('story', 'a story file'),
  save: {
    name: 'save',
    noun: 'a saved adventure',
    command: 'adventure --load',
    // A save holds four files of up to 8 MB, and each can triple in size when converted to UTF-8.
    maxBytes: 128 * megabyte,
    recognise: ({ text }) =>
      text.toLowerCase().startsWith(saveSignature) ? Certainty.certain : Certainty.none,
  },
};
