// Lists files for the file picker, and completes the paths that users type.
import { extname, join } from 'node:path';
import { orUndefined } from '@/core/or-undefined';
import { printable } from '@/core/text/text';
import { type FileKind, kindByName } from './file-kinds';
import { isFolder, namesIn, statOf, parseTypedPath } from './paths';
import { kindOfBytes, readEnds } from './read-file';

/** On a network or cloud drive, opening a file downloads it, so only this many are opened. */
const maxFilesOpened = 40;
const maxCompletions = 2000;

const textExtension = /^(\.(txt|text|csv|tsv|map|island|dat|in|out|log))?$/i;

/** Lists the paths in a folder, except the hidden ones. */
export const entriesOf = (folder: string): string[] =>
  namesIn(folder)
    .filter((name) => !name.startsWith('.'))
    .map((name) => join(folder, name));

/**
 * Lists the files of one kind in the current folder. Only the newest files are opened to check their
 * kind. The older ones might be of that kind too, so they are listed at the end.
 */
export function filesInCurrentFolder(kind: FileKind): string[] {
  const textFiles = entriesOf('.').filter((path) => textExtension.test(extname(path)));
  const matchesByName = textFiles.filter((path) => kindByName(path)?.name === kind.name);
  const candidates = textFiles
    .flatMap((path) => {
      const stats = kindByName(path) ? undefined : statOf(path);
      // Only regular files are opened, because reading a pipe would block.
      return stats?.isFile() && stats.size > 0 ? { path, stats } : [];
    })
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  const matchesByContent = candidates.slice(0, maxFilesOpened).flatMap(({ path, stats }) => {
    const found = orUndefined(() => kindOfBytes(readEnds(path, stats.size).start));
    return found?.name === kind.name ? path : [];
  });
  const unopened = candidates.slice(maxFilesOpened).map(({ path }) => path);
  return [...[...matchesByName, ...matchesByContent].sort(), ...unopened.sort()];
}

export const foldersInCurrentFolder = (): string[] => entriesOf('.').filter(isFolder);

/** Lists the paths that start with what has been typed, ignoring letter case. */
export function pathCompletions(typed: string): string[] {
  const folderAndName = process.platform === 'win32' ? /^(.*[/\\])?(.*)$/s : /^(.*\/)?(.*)$/s;
  const [, folder = '', start = ''] = folderAndName.exec(typed) ?? [];
  const searched = parseTypedPath(folder) || '.';
  const prefix = start.replace(/\\(.)/g, '$1').toLowerCase();
  return namesIn(searched)
    .filter((name) => name === printable(name) && name.toLowerCase().startsWith(prefix))
    .filter((name) => start !== '' || !name.startsWith('.'))
    .slice(0, maxCompletions)
    .map((name) => folder + name + (isFolder(join(searched, name)) ? '/' : ''));
}
