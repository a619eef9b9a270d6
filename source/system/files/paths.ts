import { type BigIntStats, readdirSync, type Stats, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { split } from 'shlex';
import { printable } from '@/core/text/text';
import { causeOf, codeOf } from '../process/exit';

/** Found through the package's own name, so that it holds for the bundle and the source alike. */
export const packageRoot = dirname(createRequire(import.meta.url).resolve('mice-tui/package.json'));

const fixtures = join(packageRoot, 'fixtures');

/** A folder of the files that ship with the program. */
export const builtInFolder = (name: string): string => join(fixtures, name);

export const dataFolder = (): string => envPaths('mice-tui', { suffix: '' }).data;

export const isBuiltIn = (path: string): boolean => resolve(path).startsWith(fixtures + sep);

/** A path as it is shown: safe to print, and short for a file that ships with the program. */
export function shownPath(path: string): string {
  return isBuiltIn(path)
    ? `built-in ${relative(fixtures, resolve(path)).split(sep).slice(1).join('/')}`
    : printable(path);
}

/** A terminal quotes a dragged path for its shell, or gives it as a URL. */
function unquoted(text: string): string {
  const plain = text.replace(/^(["'])(.*)\1$/, '$2');
  try {
    if (plain.startsWith('file://')) return fileURLToPath(plain);
    if (process.platform === 'win32') {
      return /^(?:& )?'(.*)'$/.exec(text)?.[1]!.replaceAll("''", "'") ?? plain;
    }
    return /^["']|\\/.test(text) ? split(text).join(' ') : text;
  } catch {
    return plain;
  }
}

/** A path typed or dragged into the app, where no shell has removed quotes or expanded `~`. */
export function typedPath(text: string): string {
  const expanded = (path: string): string =>
    /^~($|[/\\])/.test(path) ? join(homedir(), path.slice(1)) : path;
  const literal = expanded(text.trim());
  return statOf(literal) ? literal : expanded(unquoted(text.trim()));
}

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

/** File IDs on Windows have 64 bits. Rounded to a number, two of them could look the same. */
function exactStatOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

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

/** Why the files of a folder are out of reach. One that does not exist yet is merely empty. */
export function folderFault(folder: string): string | undefined {
  try {
    readdirSync(folder);
    // A folder can allow its names to be listed, and still not be entered.
    statSync(`${folder}${sep}.`);
    return undefined;
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? undefined : causeOf(error);
  }
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** The entry of a folder with this name in any letter case, the exact spelling first. */
export function findIn(folder: string, name: string): string | undefined {
  const matches = namesIn(folder).filter((other) => other.toLowerCase() === name.toLowerCase());
  const match = matches.includes(name) ? name : matches[0];
  return match && join(folder, match);
}

/**
 * A bare name that is no file here may be that of a built-in one, as in `mice-tui island lagoon`.
 */
export function orBuiltIn(path: string, folder: string, extension = ''): string {
  // With an extension a file is wanted, so a folder of the same name does not count.
  const fits = (one: string): boolean => statOf(one) !== undefined && !(extension && isFolder(one));
  return (
    [path, path + extension].find(fits) ??
    findIn(folder, path + extension) ??
    findIn(folder, path) ??
    path
  );
}

/** Hidden, or left by an archiver, and so nobody's work. */
export const isLitter = (name: string): boolean => name.startsWith('.') || name === '__MACOSX';
