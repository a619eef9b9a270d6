import { basename, join, parse } from 'node:path';
import { printable } from '@/core/text/text';
import {
  dataFolder,
  findIn,
  folderAccessError,
  isFolder,
  displayPath,
  statOf,
} from '@/system/files/paths';
import { createFile, makeFolder, replaceFile } from '@/system/files/write-file';
import { localTime } from '@/system/process/clock';
import type { Game } from '../../model/game';
import { writeSave } from '../../model/saves/write-save';
import type { SaveEntry, SessionAction } from '../../model/session/state';
import { autosaveFolder, withSafeAutosaveId } from './autosaves';
import { loadContinued, type SaveFile, savesIn, previewSave } from './read-saves';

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

function entryFor(file: SaveFile, isAutosave: boolean): SaveEntry {
  const { path, stats } = file;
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

/** The named saves and the autosaves together, newest first. */
export function listSaves(folder: string): SaveEntry[] {
  const named = savesIn(folder).map((file) => ({ file, isAutosave: false }));
  const automatic = savesIn(autosaveFolder(folder)).map((file) => ({ file, isAutosave: true }));
  const entries = [...named, ...automatic]
    .sort((a, b) => b.file.stats.mtimeMs - a.file.stats.mtimeMs)
    .map(({ file, isAutosave }) => entryFor(file, isAutosave));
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
