import { readdirSync, type Stats, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import envPaths from 'env-paths';
import { printable } from '../../core/text/text';

/** Found through the package's own name, so that it holds for the bundle and the source alike. */
export const packageRoot = dirname(createRequire(import.meta.url).resolve('mice-tui/package.json'));

const fixtures = join(packageRoot, 'fixtures');

export const builtInFolders = {
  islands: join(fixtures, 'islands'),
  worlds: join(fixtures, 'worlds'),
  houses: join(fixtures, 'houses'),
  plans: join(fixtures, 'plans'),
};

export const dataFolder = (): string => envPaths('mice-tui', { suffix: '' }).data;

export const isBuiltIn = (path: string): boolean => resolve(path).startsWith(fixtures + sep);

/** A path as it is shown: safe to print, and short for a file that ships with the program. */
export function shownPath(path: string): string {
  return isBuiltIn(path)
    ? `built-in ${relative(fixtures, resolve(path)).split(sep).slice(1).join('/')}`
    : printable(path);
}

/** A path typed in the app, where no shell has removed quotes or expanded `~`. */
export function typedPath(text: string): string {
  const path = text.trim().replace(/^(["'])(.*)\1$/, '$2');
  return /^~($|[/\\])/.test(path) ? join(homedir(), path.slice(1)) : path;
}

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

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
  return (
    [path, path + extension].find(statOf) ??
    findIn(folder, path + extension) ??
    findIn(folder, path) ??
    path
  );
}
