// Remembers the user's own files, so that the launcher and the file pickers can offer them again.
import { dirname, isAbsolute, resolve } from 'node:path';
import { orUndefined } from '@/core/or-undefined';
import { isBuiltIn, statOf } from './paths';
import { readSource } from './read-file';
import { makeFolder, replaceFile } from './write-file';

const version = 1;
const maxFiles = 20;

/** `kind` says which feature opens the file, such as "island". The path is absolute. */
export type RecentFile = { readonly kind: string; readonly path: string };

export type RecentFiles = {
  /** Lists the files that still exist, starting with the one that was opened last. */
  readonly list: () => RecentFile[];
  readonly remember: (kind: string, path: string | undefined) => void;
};

type Stored = { readonly version?: unknown; readonly files?: unknown };

function isRecentFile(value: unknown): value is RecentFile {
  const { kind, path } = (value ?? {}) as Record<string, unknown>;
  return typeof kind === 'string' && typeof path === 'string' && isAbsolute(path);
}

/** A pipe or a device could not be opened again, and reading one might never end. */
function canReopen(path: string): boolean {
  const stats = statOf(path);
  return stats !== undefined && (stats.isFile() || stats.isDirectory());
}

/** Leaves out whatever is damaged. Returns undefined for a list that a later release wrote. */
function readList(listPath: string): RecentFile[] | undefined {
  const text = canReopen(listPath) ? readSource(listPath).value?.text : undefined;
  const stored = orUndefined(() => JSON.parse(text ?? '') as Stored | null);
  if (typeof stored?.version === 'number' && stored.version > version) return undefined;
  return Array.isArray(stored?.files) ? stored.files.filter(isRecentFile).slice(0, maxFiles) : [];
}

/**
 * The list is only a convenience, so no problem with it is ever reported. It is read at each use,
 * because another copy of the program may have added to it. A missing file stays in the list, as it
 * may be on a drive that is not connected.
 */
export function openRecentFiles(listPath: string): RecentFiles {
  return {
    list: () => (readList(listPath) ?? []).filter(({ path }) => canReopen(path)),
    remember(kind, named) {
      if (named === undefined || isBuiltIn(named) || !canReopen(named)) return;
      const path = resolve(named);
      const earlier = readList(listPath);
      if (!earlier || earlier[0]?.path === path) return;
      const others = earlier.filter((file) => file.path !== path);
      const files = [{ kind, path }, ...others].slice(0, maxFiles);
      orUndefined(() => {
        makeFolder(dirname(listPath));
        replaceFile(listPath, `${JSON.stringify({ version, files }, undefined, 2)}\n`);
      });
    },
  };
}

export const recentPaths = (recent: RecentFiles, kind: string): string[] =>
  recent.list().flatMap((file) => (file.kind === kind ? file.path : []));
