import { basename } from 'node:path';
import { fromSpreadsheet } from '@/core/reading/spreadsheet';
import {
  Certainty,
  type FileKind,
  type FileSample,
  megabyte,
  sampleLines,
} from '@/system/files/file-kinds';
import { saveMark } from '../model/saves/save-header';
import { storyRecords } from '../model/story/story-records';

export const worldFiles = {
  map: 'StartingMap.txt',
  items: 'StartingItems.txt',
  puzzles: 'StartingPuzzles.txt',
  story: 'StartingStory.txt',
};

type WorldFile = keyof typeof worldFiles;

const storyRecord = new RegExp(`^(${Object.keys(storyRecords).join('|')}) *~`, 'i');

/** Most lines of the sample have to agree, so that one odd line does not decide. */
function recordKind(lines: readonly string[]): WorldFile | undefined {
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

/** Items with a field too many look just like puzzles, so between these two the name decides. */
function byName(kind: WorldFile | undefined, path: string): WorldFile | undefined {
  const named = (['items', 'puzzles'] as const).filter((each) =>
    basename(path).toLowerCase().includes(each.slice(0, -1)),
  );
  return (kind === 'items' || kind === 'puzzles') && named.length === 1 ? named[0] : kind;
}

function worldFileKind(sample: FileSample): WorldFile | undefined {
  const converted = sampleLines(fromSpreadsheet(sample, '~')?.text ?? sample.text);
  const kind = converted.length > 0 ? byName(recordKind(converted), sample.file) : undefined;
  if (kind === 'story' || sample.lines.some((line) => line.includes('~'))) return kind;
  // Any table has cells, so one counts as a world's only if every row has the shape of a record.
  const shape = kind === 'map' ? /^\d+~[^~]+~(true|false)~/i : /^(\d*[^~\d][^~]*~){2}([^~]+~)?\d+$/;
  const body = converted.length > 1 ? converted.slice(1, 39) : converted;
  return body.every((line) => line.length < 2000 && shape.test(line)) ? kind : undefined;
}

type AdventureKind = FileKind & { readonly name: WorldFile | 'save' };

const worldKind = (name: WorldFile, noun: string, resembles?: WorldFile[]): AdventureKind => ({
  name,
  noun,
  command: `adventure --${name}`,
  fileName: new RegExp(`^${worldFiles[name].replace('.', '\\.')}$`, 'i'),
  resembles,
  recognise: (sample) => (worldFileKind(sample) === name ? Certainty.possible : Certainty.none),
});

export const adventureKinds: Record<AdventureKind['name'], AdventureKind> = {
  map: worldKind('map', 'an adventure map'),
  // Items and puzzles differ by one field.
  items: worldKind('items', 'an items file', ['map', 'puzzles']),
  puzzles: worldKind('puzzles', 'a puzzles file', ['map', 'items']),
  story: worldKind('story', 'a story file'),
  save: {
    name: 'save',
    noun: 'a saved adventure',
    command: 'adventure --load',
    // Four files of 8 MB, each of which can triple on its way from Windows-1252 to UTF-8.
    mostBytes: 128 * megabyte,
    recognise: ({ text }) =>
      text.toLowerCase().startsWith(saveMark) ? Certainty.certain : Certainty.none,
  },
};
