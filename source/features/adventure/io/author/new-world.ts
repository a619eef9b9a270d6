import { join } from 'node:path';
import { trimTrailing } from '@/core/text/text';
import { folderFault, isFolder, namesIn, statOf } from '@/system/files/paths';
import { makeFolder } from '@/system/files/write-file';
import { addRecord, applyChanges, rewrite } from '../../model/author/changes';
import { roomLine } from '../../model/author/edits';
import {
  readManuscript,
  recordsOfKind,
  worldParts,
  type WorldTexts,
} from '../../model/author/manuscript';
import { worldFiles } from '../file-kinds';
import { builtInWorlds, filesOf } from '../world-files';
import { openWorldBytes, readWorldBytes, writeWorldBytes } from './stored-files';

const longestFolderName = 40;

/** A folder's name for a world's: its letters and digits alone, so that it can be no path. */
export function folderNameFor(title: string): string {
  const words = title
    .normalize('NFC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const name = trimTrailing(
    [...(words ?? ['world']).join('-')].slice(0, longestFolderName).join(''),
    '-',
  );
  // Windows keeps these names for devices.
  return /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/.test(name) ? `${name}-world` : name;
}

/** Whether a world can be started there: the folder is missing, or holds only hidden files. */
export function isFreeForWorld(folder: string): boolean {
  if (!statOf(folder)) return true;
  return (
    isFolder(folder) &&
    !folderFault(folder) &&
    namesIn(folder).every((name) => name.startsWith('.'))
  );
}

function startingTexts(builtIn: string | undefined): WorldTexts {
  if (builtIn === undefined)
    return applyChanges({ map: '', items: '', puzzles: '', story: '' }, [
      roomLine(1, 'First Room'),
    ]);
  const { paths } = filesOf({ place: join(builtInWorlds, builtIn) });
  return openWorldBytes(readWorldBytes(paths)).manuscript!.texts;
}

function withTitle(texts: WorldTexts, title: string): WorldTexts {
  const [record] = recordsOfKind(readManuscript(texts).value!, 'title');
  return applyChanges(texts, [
    record ? rewrite('story', record.fields[1]!, title) : addRecord('story', 'title', title),
  ]);
}

/** Writes one room, or a copy of a built-in world. Without a title, the folder's name serves. */
export function createWorld(folder: string, title?: string, builtIn?: string): void {
  const start = startingTexts(builtIn);
  const texts = title === undefined ? start : withTitle(start, title);
  const paths = worldParts.map((part) => join(folder, worldFiles[part]));
  makeFolder(folder);
  writeWorldBytes(
    paths,
    [],
    worldParts.map((part) => (texts[part] === '' ? undefined : Buffer.from(texts[part]))),
  );
}
