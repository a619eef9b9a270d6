// Writes files so that a crash or a full disk never leaves one half written: the data goes to a
// temporary file in the same folder, which is then renamed.
import {
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  linkSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  type Stats,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { orUndefined } from '@/core/or-undefined';
import { randomSeed } from '../process/clock';
import { causeOf, errorCodeOf, Failure } from '../process/exit';
import { sleepSync } from '../process/sleep';
import { stampOf, statOf } from './paths';

type Data = string | Uint8Array;

const retryDelaysMs = [10, 20, 40, 80, 160, 320];

/** On Windows, a virus scanner or an indexer often locks a new file for a moment. */
function retry(change: () => void): void {
  for (const delayMs of process.platform === 'win32' ? retryDelaysMs : []) {
    try {
      return change();
    } catch (error) {
      if (!['EPERM', 'EBUSY', 'EACCES'].includes(errorCodeOf(error) ?? '')) throw error;
      sleepSync(delayMs);
    }
  }
  change();
}

/**
 * Removes a file or a folder that is no longer needed. It never throws, because a failed clean-up
 * must not hide work that succeeded. It avoids `rmSync`, which mishandles non-ASCII paths on
 * Windows in Node 23 to 24.13.
 */
export function discard(path: string): void {
  orUndefined(() => {
    const isFolder = lstatSync(path).isDirectory();
    if (isFolder) for (const name of readdirSync(path)) discard(join(path, name));
    retry(() => (isFolder ? rmdirSync : unlinkSync)(path));
  });
}

/** Runs `write`, and turns any error into a message that names the file. */
export function withWriteErrors<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    const cause = errorCodeOf(error) === 'ENOENT' ? 'no such folder' : causeOf(error);
    throw new Failure(`Cannot write ${path}: ${cause}.`);
  }
}

const rename = (from: string, to: string): void => retry(() => renameSync(from, to));

/** Puts a file at `path` unless one is there. A hard link does that atomically, where supported. */
function placeIfAbsent(temporary: string, path: string): boolean {
  try {
    linkSync(temporary, path);
    return true;
  } catch (error) {
    if (errorCodeOf(error) === 'EEXIST' || statOf(path)) return false;
    rename(temporary, path);
    return true;
  }
}

/** Each change may fail, because only root may change an owner and some file systems have no modes. */
function copyOwnerAndMode(descriptor: number, { uid, gid, mode }: Stats): void {
  orUndefined(() => fchownSync(descriptor, -1, gid));
  orUndefined(() => fchownSync(descriptor, uid, -1));
  orUndefined(() => fchmodSync(descriptor, mode));
}

/** Writes a temporary file that can replace `target`, which is `path` or the file that it links to. */
type Stage = (path: string, data: Data) => [temporary: string, target: string];

/**
 * Runs `work`, and then removes the temporary files that it has not moved. The package
 * write-file-atomic is not used, because it mistakes the short write of a full disk for success.
 */
function withTempFiles<T>(work: (stage: Stage) => T): T {
  const created: string[] = [];
  try {
    return work((path, data) => {
      const old = statOf(path);
      // Renaming ignores the permissions of the file that it replaces, so check them first.
      if (old && (old.mode & 0o222) === 0) throw new Error('it is read-only');
      if (old) retry(() => closeSync(openSync(path, constants.O_WRONLY)));
      const target = old ? realpathSync(path) : path;
      const temporary = join(dirname(target), `.mice-tui-${randomSeed()}.tmp`);
      const descriptor = openSync(temporary, 'wx', old?.mode);
      created.push(temporary);
      try {
        if (old) copyOwnerAndMode(descriptor, old);
        writeFileSync(descriptor, data);
        fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
      return [temporary, target];
    });
  } finally {
    created.forEach(discard);
  }
}

/** Keeps the file's mode and owner. A device or a pipe is written to, and not replaced. */
export function replaceFile(path: string, text: string): void {
  if (statOf(path)?.isFile() === false) withWriteErrors(path, () => writeFileSync(path, text));
  else withWriteErrors(path, () => withTempFiles((stage) => rename(...stage(path, text))));
}

/**
 * Writes a file only if it is missing, or still has this `stamp` (see `stampOf`). Returns the new
 * stamp, or undefined if nothing was written.
 */
export function replaceIfUnchanged(path: string, data: Data, stamp?: string): string | undefined {
  return withTempFiles((stage) =>
    withWriteErrors(path, () => {
      const [temporary, target] = stage(path, data);
      const written = stampOf(temporary);
      if (stamp === undefined || stampOf(target) !== stamp)
        return placeIfAbsent(temporary, target) ? written : undefined;
      rename(temporary, target);
      return written;
    }),
  );
}

/** The contents of a file before and after. Undefined means that the file does not exist. */
type FileChange = { readonly path: string; readonly from?: Buffer; readonly to?: Buffer };

/**
 * Changes all of the files or none. The new and the old contents of every file are written before
 * any file is replaced, so that both applying and rolling back work even if the disk is then full.
 */
export function replaceFiles(changes: readonly FileChange[]): void {
  withTempFiles((stage) => {
    function prepare(path: string, data: Buffer | undefined): () => void {
      const staged = data && withWriteErrors(path, () => stage(path, data));
      return () => (staged ? rename(...staged) : retry(() => unlinkSync(path)));
    }
    const steps = changes.map(({ path, from, to }) => ({
      path,
      from,
      apply: prepare(path, to),
      rollBack: prepare(path, from),
    }));
    for (const [index, { path, from, apply }] of steps.entries()) {
      try {
        const isUnchanged = statOf(path) ? from?.equals(readFileSync(path)) : !from;
        if (!isUnchanged) throw new Failure(`Cannot write ${path}: another program changed it.`);
        withWriteErrors(path, apply);
      } catch (error) {
        for (const done of steps.slice(0, index)) withWriteErrors(done.path, done.rollBack);
        throw error;
      }
    }
  });
}

/** Returns false, and changes nothing, if the file exists. */
export const createFile = (path: string, data: Data): boolean =>
  !statOf(path) && replaceIfUnchanged(path, data) !== undefined;

/** Writes `name.txt`, or `name (2).txt` if that exists, and so on. Returns the path it used. */
export function createNumbered(folder: string, name: string, data: Data, suffix = '.txt'): string {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${name}${copy > 1 ? ` (${copy})` : ''}${suffix}`);
    if (createFile(path, data)) return path;
  }
}

export function makeFolder(folder: string): void {
  withWriteErrors(folder, () => mkdirSync(folder, { recursive: true }));
}
