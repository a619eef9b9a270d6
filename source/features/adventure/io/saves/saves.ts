import { basename, dirname, join, parse } from 'node:path';
import { printable } from '@/core/text/text';
import {
  dataFolder,
  displayPath,
  findIn,
  folderAccessError,
  isFolder,
  namesIn,
  statOf,
} from '@/system/files/paths';
import { createFile, makeFolder, replaceFile } from '@/system/files/write-file';
import { localTime } from '@/system/process/clock';
import type { Game } from '../../model/game';
import { writeSave } from '../../model/saves/write-save';
import type { SaveEntry, SessionAction } from '../../model/session/state';
import { autosaveFolder, withSafeAutosaveId } from './autosaves';
import { loadContinued, type SaveFile, previewSave } from './read-saves';

export const defaultSaveFolder = (): string => join(dataFolder(), 'saves');

/** Treats `named` as the path of a file, or otherwise as the name of a save in `folder`. */
export function savePath(named: string, folder: string): string {
  const exact = join(folder, `${named}.txt`);
  const found = [named, findIn(folder, `${named}.txt`), findIn(folder, named)].find(
    (path) => path !== undefined && statOf(path) && !isFolder(path),
  );
  // If the folder cannot be read, return the expected path, so that opening it reports why.
  return found ?? (named === basename(named) && folderAccessError(folder) ? exact : named);
}

function entryFor(file: SaveFile, folder: string): SaveEntry {
  const { path, stats } = file;
  const isAutosave = dirname(path) === autosaveFolder(folder);
  const { title, summary, isDamaged = false } = previewSave(file);
  const name = isAutosave && title ? `Autosave: ${title}` : printable(parse(path).name);
  const time = localTime(stats.mtime).slice(0, -':ss'.length);
  return { path, name, summary, isDamaged, time };
}

/** A folder that cannot be read gets a row in the list, so that it is not mistaken for empty. */
function unreadableEntries(folder: string): SaveEntry[] {
  const path = [folder, autosaveFolder(folder)].find(folderAccessError);
  if (path === undefined) return [];
  const summary = `this folder cannot be read: ${folderAccessError(path)}`;
  return [{ path, name: printable(basename(path)), summary, isDamaged: true, time: '' }];
}

/** The files in these folders that may be saves, newest first. */
const savesIn = (...folders: string[]): SaveFile[] =>
  folders
    .flatMap((folder) => namesIn(folder).map((name) => join(folder, name)))
    .flatMap((path) => {
      const stats = /\.txt$/i.test(path) ? statOf(path) : undefined;
      return stats?.isFile() ? { path, stats } : [];
    })
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);

export const latestAutosave = (folder = defaultSaveFolder()): SaveFile | undefined =>
  savesIn(autosaveFolder(folder))[0];

/** The named saves and the autosaves together. */
export function listSaves(folder: string): SaveEntry[] {
  const entries = savesIn(folder, autosaveFolder(folder)).map((file) => entryFor(file, folder));
  return [...entries, ...unreadableEntries(folder)];
}

/** Returns the path, or undefined if the name is taken and may not be replaced. */
export function saveGame(
  folder: string,
  name: string,
  game: Game,
  replace: boolean,
): string | undefined {
  const path = join(folder, `${name}.txt`);
  makeFolder(folder);
  if (!replace) return createFile(path, writeSave(game)) ? path : undefined;
  replaceFile(path, writeSave(game));
  return path;
}

/** `named` is a path, or the name of a save in the save folder. */
export function readContinued(
  named: string,
  folder = defaultSaveFolder(),
): Extract<SessionAction, { type: 'loaded' | 'refused' }> {
  const path = savePath(named, folder);
  const { value, ...problemList } = loadContinued(path);
  if (!value) return { type: 'refused', problemList };
  const continued = 'game' in value ? { game: withSafeAutosaveId(folder, value.game) } : value;
  return { type: 'loaded', path: displayPath(path), continued, problemList };
}
