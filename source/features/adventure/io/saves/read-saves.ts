import type { Stats } from 'node:fs';
import { firstError, mapParsed, type Parsed } from '@/core/reading/problem';
import { pluralise, formatNumber, printable, printableLines, shorten } from '@/core/text/text';
import { guessKind } from '@/system/files/file-kinds';
import { kindOfBytes, readDecoded, readEnds, readSource } from '@/system/files/read-file';
import { causeOf } from '@/system/process/exit';
import { summaryOf } from '../../model/play/describe';
import { readSave } from '../../model/saves/read-save';
import { peekSave, saveSignature } from '../../model/saves/save-header';
import { saveEnd } from '../../model/saves/write-save';
import type { Continued } from '../../model/session/state';
import { adventureKinds } from '../file-kinds';
import { loadWorldOfMap } from '../worlds';

/** Reads what the player chose to continue: a save, or a map file with visited flags. */
export function loadContinued(path: string): Parsed<Continued> {
  const decoded = readSource(path);
  return decoded.value && guessKind(decoded.value)?.name === 'map'
    ? mapParsed(loadWorldOfMap(path, decoded), (world) => ({ world }))
    : mapParsed(readDecoded(decoded, adventureKinds.save, readSave), (game) => ({ game }));
}

export type SaveFile = { readonly path: string; readonly stats: Stats };

/** What a list of saves shows about one file. If it is damaged, `summary` says how. */
type SavePreview = { readonly title?: string; readonly summary: string; readonly isDamaged?: true };

/** A file up to this size is read whole, which finds any damage. Larger ones would be slow. */
const maxBytesReadWhole = 16 * 1024;

/** Version 1 has no summary, but it starts with the title and the number of moves. */
const firstVersionHead = new RegExp(`^${saveSignature} 1\\n\\[game\\]\\n.+~(.+)~\\d+~(\\d+)\\n`);

function readWhole(path: string): SavePreview {
  const { value, ...problemList } = loadContinued(path);
  if (!value) return { summary: firstError(problemList)!.message, isDamaged: true };
  if (!('game' in value)) return { summary: 'a map with visited flags' };
  return { title: value.game.title, summary: summaryOf(value.game) };
}

/** Previews a large file from its first and last few kilobytes. */
function readFromEnds({ path, stats: { size } }: SaveFile): SavePreview {
  const { start, end } = readEnds(path, size);
  const head = printableLines(start.toString()).replaceAll('\r\n', '\n');
  if (head.startsWith(saveSignature) && !end.toString().toLowerCase().includes(saveEnd)) {
    return { summary: 'this save is damaged: it is cut off', isDamaged: true };
  }
  const summary = peekSave(head);
  if (summary) return summary;
  const kilobytes = `${formatNumber(size / 1024)} KB`;
  const [, title, moves] = firstVersionHead.exec(head) ?? [];
  if (title !== undefined) {
    const played = pluralise(Number(moves), 'move');
    return { title: shorten(printable(title), 200), summary: `${played} · ${kilobytes}` };
  }
  const kind = kindOfBytes(start)?.name;
  if (kind === 'map') return { summary: 'a map with visited flags' };
  if (kind === 'save') return { summary: `a save of ${kilobytes}` };
  return { summary: 'this does not look like a save', isDamaged: true };
}

export function previewSave(file: SaveFile): SavePreview {
  try {
    return file.stats.size > maxBytesReadWhole ? readFromEnds(file) : readWhole(file.path);
  } catch (error) {
    return { summary: `cannot be read: ${causeOf(error)}`, isDamaged: true };
  }
}
