import type { Stats } from 'node:fs';
import { join } from 'node:path';
import { mapParsed, mergeProblems, type Parsed } from '@/core/reading/problem';
import { counted, grouped, printable, printableLines, shorten } from '@/core/text/text';
import { guessKind } from '@/system/files/file-kinds';
import { namesIn, statOf } from '@/system/files/paths';
import { kindOfBytes, readAs, readEnds, readSource } from '@/system/files/read-file';
import { causeOf } from '@/system/process/exit';
import { readMap } from '../../model/files/read-map';
import { summaryOf } from '../../model/play/describe';
import { readSave } from '../../model/saves/read-save';
import { peekSave, saveMark, type SaveSummary } from '../../model/saves/save-header';
import { saveEnd } from '../../model/saves/write-save';
import type { Continued } from '../../model/session/state';
import { adventureKinds } from '../file-kinds';
import { worldAroundMap } from '../worlds';

export function loadContinued(path: string): Parsed<Continued> {
  const decoded = readSource(path);
  const source = decoded.value;
  if (!source) return { ...decoded, value: undefined };
  const parsed: Parsed<Continued> =
    guessKind(source)?.name === 'map'
      ? mapParsed(worldAroundMap(path, readMap(source)), (world) => ({ world }))
      : mapParsed(readAs(source, adventureKinds.save, readSave), (game) => ({ game }));
  return { ...parsed, ...mergeProblems([decoded, parsed]) };
}

export type SaveFile = { readonly path: string; readonly stats: Stats };

/** What can be told of a save at a cost that does not grow with its size. */
export type Skimmed = Partial<SaveSummary> & {
  readonly summary: string;
  readonly isDamaged?: true;
};

/** A file this small is read whole, which finds any damage. */
const smallBytes = 16 * 1024;

/** Version 1 has no summary, but it starts with the title and the number of moves. */
const firstVersionHead = new RegExp(`^${saveMark} 1\\n\\[game\\]\\n.+~(.+)~\\d+~(\\d+)\\n`);

export const savesIn = (folder: string): SaveFile[] =>
  namesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    const stats = /\.txt$/i.test(name) ? statOf(path) : undefined;
    return stats?.isFile() ? { path, stats } : [];
  });

function readWhole(path: string): Skimmed {
  const { value, problems } = loadContinued(path);
  if (!value) {
    const { message } = problems.find(({ severity }) => severity === 'error')!;
    return { summary: message, isDamaged: true };
  }
  if (!('game' in value)) return { summary: 'a map with visited flags' };
  const { id, title, moves, roomsSeen, puzzlesSolved } = value.game;
  return { id, title, moves, summary: summaryOf(value.game), progress: roomsSeen + puzzlesSolved };
}

function readFromEnds({ path, stats: { size } }: SaveFile): Skimmed {
  const { start, end } = readEnds(path, size);
  const head = printableLines(start.toString()).replaceAll('\r\n', '\n');
  if (head.startsWith(saveMark) && !end.toString().toLowerCase().includes(saveEnd)) {
    return { summary: 'this save is damaged: it is cut off', isDamaged: true };
  }
  const summary = peekSave(head);
  if (summary) return summary;
  const kilobytes = `${grouped(size / 1024)} KB`;
  const [, title, moves] = firstVersionHead.exec(head) ?? [];
  if (title !== undefined) {
    const played = counted(Number(moves), 'move');
    return { title: shorten(printable(title), 200), summary: `${played} · ${kilobytes}` };
  }
  const kind = kindOfBytes(start)?.name;
  if (kind === 'map') return { summary: 'a map with visited flags' };
  if (kind === 'save') return { summary: `a save of ${kilobytes}` };
  return { summary: 'this does not look like a save', isDamaged: true };
}

/** With `trustsSummary`, even a small save is not read whole if it starts with a summary. */
export function skimSave(file: SaveFile, trustsSummary = false): Skimmed {
  try {
    const ends = readFromEnds(file);
    const isEnough = file.stats.size > smallBytes || (trustsSummary && ends.id !== undefined);
    return isEnough ? ends : readWhole(file.path);
  } catch (error) {
    return { summary: `cannot be read: ${causeOf(error)}`, isDamaged: true };
  }
}
