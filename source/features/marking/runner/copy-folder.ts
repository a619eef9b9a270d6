// Copies a student's folder so that nothing in the copy leads back to an original file.
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { namesIn, statOf } from '@/system/files/paths';
import { causeOf, errorCodeOf, Failure } from '@/system/process/exit';
import { CannotStart } from './program';

export const maxFolderBytes = 1024 ** 3;
/** Even an empty file counts as this large, so the limit on size also limits the number of files. */
export const diskBlockBytes = 4096;

/** Something to create in a copy. `path` and `linkTo` are relative to the copy. */
export type Entry = { readonly path: string } & (
  { readonly linkTo: string } | { readonly source: string; readonly stats: fs.Stats }
);

export const isWithin = (path: string, folder: string): boolean =>
  join(path, sep).startsWith(join(folder, sep));

/**
 * Lists what a copy of `root` must hold, parents first. A link within the folder stays a link, and
 * any other link is replaced by its target. `root` must be a real path.
 */
export function listFolder(root: string): Entry[] {
  const entries: Entry[] = [];
  let bytes = 0;

  function add(path: string, source: string, parents: readonly string[]): void {
    const stats = statOf(source);
    // Windows lets only administrators link to a file, so there the file is copied instead.
    const canLink = process.platform !== 'win32' || stats?.isDirectory();
    if (canLink && fs.lstatSync(source).isSymbolicLink()) {
      const target = resolve(dirname(source), fs.readlinkSync(source));
      if (isWithin(target, root))
        return void entries.push({ path, linkTo: relative(root, target) });
    }
    if (!stats?.isFile() && !stats?.isDirectory()) return;
    const folder = stats.isDirectory() ? fs.realpathSync(source) : undefined;
    // Following a link to a folder above would never end.
    if (folder && parents.some((parent) => isWithin(parent, folder))) return;
    bytes += Math.max(stats.size, diskBlockBytes);
    if (bytes > maxFolderBytes) {
      throw new CannotStart(
        "The program's folder is over 1 GB, which is too large to copy. Remove the files and links that the program does not need.",
      );
    }
    entries.push({ path, source, stats });
    if (folder) addChildren(path, folder, [...parents, folder]);
  }

  function addChildren(path: string, folder: string, parents: readonly string[]): void {
    // The folder may contain the system's temporary folder, and so our other copies.
    for (const name of namesIn(folder).filter((name) => !name.startsWith('mice-tui-test-'))) {
      skipUnreadable(() => add(join(path, name), join(folder, name), parents));
    }
  }

  addChildren('.', root, [root]);
  return entries;
}

export function copyEntry(entry: Entry, copy: string): void {
  const path = join(copy, entry.path);
  skipUnreadable(() => {
    if ('linkTo' in entry) return fs.symlinkSync(join(copy, entry.linkTo), path, 'junction');
    if (entry.stats.isDirectory()) return void fs.mkdirSync(path, { recursive: true });
    // The flag asks for copy-on-write, where the file system has it.
    fs.copyFileSync(entry.source, path, fs.constants.COPYFILE_FICLONE);
    // Tools such as make compare times to decide whether an old binary must be rebuilt.
    fs.utimesSync(path, entry.stats.atime, entry.stats.mtime);
  });
}

/** Ignores a file that is gone, locked or forbidden. The program could not read such a file either. */
export function skipUnreadable<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (['ENOENT', 'EBUSY', 'EACCES', 'EPERM'].includes(errorCodeOf(error) ?? '')) return undefined;
    throw error;
  }
}

const cannotWriteTemporaryFiles = (error: unknown): Failure =>
  new Failure(`Cannot write to the temporary folder ${tmpdir()}: ${causeOf(error)}.`);

/** Reports an error as a problem with the temporary folder, so that no student is blamed for it. */
export function writingTemporaryFiles<T>(write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw cannotWriteTemporaryFiles(error);
  }
}

/** A full or read-only disk would fail every student, so it stops the whole run. */
export function rethrowIfDiskIsFull(error: unknown): void {
  if (['ENOSPC', 'EDQUOT', 'EROFS', 'EFBIG'].includes(errorCodeOf(error) ?? '')) {
    throw cannotWriteTemporaryFiles(error);
  }
}

/** Reports an error while reading or copying a student's file as a problem of that student only. */
export function readingSubmission<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Failure) throw error;
    rethrowIfDiskIsFull(error);
    throw new CannotStart(`Cannot read ${name}: ${causeOf(error)}. Get a new copy of it.`);
  }
}
