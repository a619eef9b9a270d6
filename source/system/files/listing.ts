import { basename, extname, join } from 'node:path';
import { printable } from '@/core/text/text';
import type { FileKind } from './file-kinds';
import { builtInFolders, isFolder, namesIn, statOf, typedPath } from './paths';
import { readEnds } from './read-ends';
import { kindOfBytes } from './read-file';
import { worldFileIn, worldFiles } from '@/features/adventure/io/world-files';

/** To open a file can mean to fetch it, on a network or a cloud drive. */
const mostOpened = 40;
const mostCompletions = 2000;

const textExtensions = [
  '',
  '.txt',
  '.text',
  '.csv',
  '.tsv',
  '.map',
  '.island',
  '.dat',
  '.in',
  '.out',
  '.log',
];

const entriesOf = (folder: string): string[] =>
  namesIn(folder)
    .filter((name) => !name.startsWith('.'))
    .map((name) => join(folder, name));

/** The files that we write, and those of a world, are known by their names. */
function kindByName(path: string): string | undefined {
  const name = basename(path).toLowerCase();
  if (/^results - -?\d+ - .*\.txt$/.test(name)) return 'results';
  return Object.entries(worldFiles).find(([, known]) => known.toLowerCase() === name)?.[0];
}

function looksLike(path: string, size: number, kind: FileKind): boolean {
  try {
    return kindOfBytes(readEnds(path, size).start) === kind;
  } catch {
    return false;
  }
}

/**
 * The files here that are of a kind, and then those that may be. Only the newest of the text files
 * whose names say nothing are looked into, so a crowded folder hides nothing and costs little.
 */
function filesHere(kind: FileKind): string[] {
  const texts = entriesOf('.').filter((path) =>
    textExtensions.includes(extname(path).toLowerCase()),
  );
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
    ...texts.filter((path) => kindByName(path) === kind),
    ...seen.map(({ path }) => path),
  ];
  return [
    ...sure.sort(),
    ...unnamed
      .slice(mostOpened)
      .map(({ path }) => path)
      .sort(),
  ];
}

const foldersHere = (): string[] => entriesOf('.').filter(isFolder);

/** What each picker offers: the built-in files, then those of the current directory. */
export const listings = {
  islands: (): string[] => [...entriesOf(builtInFolders.islands), ...filesHere('island')],
  worlds: (): string[] => [
    ...entriesOf(builtInFolders.worlds),
    ...foldersHere().filter((folder) => worldFileIn(folder, 'map')),
    ...filesHere('map'),
  ],
  houses: (): string[] => [
    ...entriesOf(builtInFolders.houses),
    ...entriesOf('.').filter((path) => /\.config$/i.test(path) && statOf(path)?.isFile()),
  ],
  results: (): string[] => [...filesHere('results'), ...foldersHere(), '.'],
};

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
