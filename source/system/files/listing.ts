import { extname, join } from 'node:path';
import { printable } from '@/core/text/text';
import { type FileKind, kindByName } from './file-kinds';
import { isFolder, namesIn, statOf, typedPath } from './paths';
import { kindOfBytes, readEnds } from './read-file';

/** Opening a file can download it, on a network or cloud drive. */
const mostOpened = 40;
const mostCompletions = 2000;

const textExtension = /^(\.(txt|text|csv|tsv|map|island|dat|in|out|log))?$/i;

export const entriesOf = (folder: string): string[] =>
  namesIn(folder)
    .filter((name) => !name.startsWith('.'))
    .map((name) => join(folder, name));

function looksLike(path: string, size: number, kind: FileKind): boolean {
  try {
    return kindOfBytes(readEnds(path, size).start)?.name === kind.name;
  } catch {
    return false;
  }
}

/**
 * The files in this folder that are of a kind, followed by those not looked into. Only the newest
 * text files with unknown names are opened, so a crowded folder stays quick.
 */
export function filesHere(kind: FileKind): string[] {
  const texts = entriesOf('.').filter((path) => textExtension.test(extname(path)));
  const unnamed = texts
    .flatMap((path) => {
      const stats = kindByName(path) ? undefined : statOf(path);
      // Reading a pipe would block.
      return stats?.isFile() && stats.size > 0 ? { path, stats } : [];
    })
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  const seen = unnamed
    .slice(0, mostOpened)
    .filter(({ path, stats }) => looksLike(path, stats.size, kind));
  const sure = [
    ...texts.filter((path) => kindByName(path)?.name === kind.name),
    ...seen.map(({ path }) => path),
  ];
  const unopened = unnamed.slice(mostOpened).map(({ path }) => path);
  return [...sure.sort(), ...unopened.sort()];
}

export const foldersHere = (): string[] => entriesOf('.').filter(isFolder);

/** The paths that a half-typed one could become. */
export function pathCompletions(typed: string): string[] {
  const parts = process.platform === 'win32' ? /^(.*[/\\])?(.*)$/s : /^(.*\/)?(.*)$/s;
  const [, folder = '', start = ''] = parts.exec(typed) ?? [];
  const place = typedPath(folder) || '.';
  const begun = start.replace(/\\(.)/g, '$1');
  return namesIn(place)
    .filter(
      (name) => name === printable(name) && name.toLowerCase().startsWith(begun.toLowerCase()),
    )
    .filter((name) => start !== '' || !name.startsWith('.'))
    .slice(0, mostCompletions)
    .map((name) => folder + name + (isFolder(join(place, name)) ? '/' : ''));
}
