import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type { FileKind } from './file-kind';
import { printable } from '../../core/text/text';
import { builtInFolders, findIn, isFolder, namesIn, statOf, typedPath } from './paths';
import { kindOfBytes, sampleBytes } from './read-file';
import { worldFiles } from './worlds';

const mostEntries = 2000;

/** Only regular files are opened: reading a pipe would block. */
function looksLike(path: string, kind: FileKind): boolean {
  if (!statOf(path)?.isFile()) return false;
  try {
    const descriptor = openSync(path, 'r');
    const start = Buffer.alloc(sampleBytes);
    const length = readSync(descriptor, start);
    closeSync(descriptor);
    return kindOfBytes(start.subarray(0, length)) === kind;
  } catch {
    return false;
  }
}

const entriesOf = (folder: string): string[] =>
  namesIn(folder)
    .filter((name) => !name.startsWith('.'))
    .slice(0, mostEntries)
    .map((name) => join(folder, name));

const isWorld = (path: string): boolean =>
  isFolder(path) ? findIn(path, worldFiles.map) !== undefined : looksLike(path, 'map');

/** What each picker offers: the built-in files, then those of the current directory. */
export const listings = {
  islands: (): string[] => [
    ...entriesOf(builtInFolders.islands),
    ...entriesOf('.').filter((path) => looksLike(path, 'island')),
  ],
  worlds: (): string[] => [...entriesOf(builtInFolders.worlds), ...entriesOf('.').filter(isWorld)],
  houses: (): string[] => [
    ...entriesOf(builtInFolders.houses),
    ...entriesOf('.').filter((path) => /\.config$/i.test(path) && statOf(path)?.isFile()),
  ],
};

/** The paths that a half-typed one could become. */
export function pathCompletions(typed: string): string[] {
  const [, folder = '', start = ''] = /^(.*[/\\])?(.*)$/s.exec(typed) ?? [];
  const place = typedPath(folder) || '.';
  return namesIn(place)
    .filter(
      (name) => name === printable(name) && name.toLowerCase().startsWith(start.toLowerCase()),
    )
    .filter((name) => start !== '' || !name.startsWith('.'))
    .slice(0, mostEntries)
    .map((name) => folder + name + (isFolder(join(place, name)) ? '/' : ''));
}
