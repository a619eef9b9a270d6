import { type BigIntStats, readdirSync, type Stats, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { split } from 'shlex';
import { orUndefined } from '@/core/or-undefined';
import { printable } from '@/core/text/text';
import { causeOf, errorCodeOf } from '../process/exit';

/** Resolving the package by its own name works from both the bundle and the source files. */
export const packageRoot = dirname(createRequire(import.meta.url).resolve('mice-tui/package.json'));

const fixtures = join(packageRoot, 'fixtures');

/** Returns the path of one folder of the files that ship with the program. */
export const builtInFolder = (name: string): string => join(fixtures, name);

export const dataFolder = (): string => envPaths('mice-tui', { suffix: '' }).data;

export const isBuiltIn = (path: string): boolean => resolve(path).startsWith(fixtures + sep);

/** Makes a path safe to print, and shortens it if the file ships with the program. */
export function displayPath(path: string): string {
  return isBuiltIn(path)
    ? `built-in ${relative(fixtures, resolve(path)).split(sep).slice(1).join('/')}`
    : printable(path);
}

/** When a file is dragged into a terminal, its path arrives quoted for the shell or as a URL. */
function unquoted(text: string): string {
  const plain = text.replace(/^(["'])(.*)\1$/, '$2');
  if (plain.startsWith('file://')) return orUndefined(() => fileURLToPath(plain)) ?? plain;
  if (process.platform === 'win32') {
    // PowerShell writes & 'path', and doubles each quote inside the path.
    return /^(?:& )?'(.*)'$/.exec(text)?.[1]!.replaceAll("''", "'") ?? plain;
  }
  return /^["']|\\/.test(text) ? (orUndefined(() => split(text).join(' ')) ?? plain) : text;
}

/** Does a shell's job for a path typed or dragged into the app: removes quotes and expands `~`. */
export function parseTypedPath(text: string): string {
  const expanded = (path: string): string =>
    /^~($|[/\\])/.test(path) ? join(homedir(), path.slice(1)) : path;
  const literal = expanded(text.trim());
  return statOf(literal) ? literal : expanded(unquoted(text.trim()));
}

export const statOf = (path: string): Stats | undefined => orUndefined(() => statSync(path));

export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

/** Uses BigInt, because file IDs on Windows have 64 bits and two could round to the same number. */
const exactStatOf = (path: string): BigIntStats | undefined =>
  orUndefined(() => statSync(path, { bigint: true }));

/**
 * Returns the same string for all paths that lead to one file, including paths through links. A
 * file that does not exist yet is identified by its folder and its name.
 */
export function identityOf(path: string): string {
  const stats = exactStatOf(path);
  if (stats) return `${stats.dev} ${stats.ino}`;
  return dirname(path) === path ? path : `${identityOf(dirname(path))}/${basename(path)}`;
}

/** A fingerprint that changes when the file is written or replaced, but not when it is renamed. */
export function stampOf(path: string): string | undefined {
  const stats = exactStatOf(path);
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
}

/** A fingerprint that changes when the contents or the permissions of any of the files change. */
export const stampOfAll = (paths: readonly string[]): string =>
  paths.map((path) => [path, stampOf(path), statOf(path)?.ctimeMs]).join('\n');

/** Explains why a folder cannot be read. A folder that does not exist yet counts as empty. */
export function folderAccessError(folder: string): string | undefined {
  try {
    readdirSync(folder);
    // Permission to list a folder is separate from permission to open the files in it.
    statSync(`${folder}${sep}.`);
    return undefined;
  } catch (error) {
    return errorCodeOf(error) === 'ENOENT' ? undefined : causeOf(error);
  }
}

export const namesIn = (folder: string): string[] =>
  orUndefined(() => readdirSync(folder).sort()) ?? [];

/** Finds a name in a folder, ignoring letter case but preferring an exact match. */
export function findIn(folder: string, name: string): string | undefined {
  const matches = namesIn(folder).filter((other) => other.toLowerCase() === name.toLowerCase());
  const match = matches.includes(name) ? name : matches[0];
  return match && join(folder, match);
}

/** Returns the path if it exists, or else the built-in file of that name, such as `lagoon`. */
export function pathOrBuiltIn(path: string, folder: string, extension = ''): string {
  // An extension means that the caller wants a file, so a folder of that name does not count.
  const fits = (one: string): boolean => statOf(one) !== undefined && !(extension && isFolder(one));
  return (
    [path, path + extension].find(fits) ??
    findIn(folder, path + extension) ??
    findIn(folder, path) ??
    path
  );
}

/** Hidden files, and the folder that macOS adds to a zip file, are not part of anyone's work. */
export const isJunkName = (name: string): boolean => name.startsWith('.') || name === '__MACOSX';
