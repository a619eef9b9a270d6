import {
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  linkSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  type Stats,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { randomSeed } from '../process/clock';
import { causeOf, codeOf, Failure } from '../process/exit';
import { stampOf, statOf } from './paths';

/** In milliseconds, and under a second in all. */
const waits = [10, 20, 40, 80, 160, 320];

/** On Windows a virus scanner or an indexer holds a new file for a moment, and then lets it go. */
function retry(change: () => void): void {
  for (const wait of process.platform === 'win32' ? waits : []) {
    try {
      return change();
    } catch (error) {
      if (!['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  change();
}

/**
 * Removes a file or a folder that is no longer needed. It never throws, since a failed clean-up
 * must not hide the work that was done. `rmSync` is avoided: on Windows, Node 23 to 24.13 get it
 * wrong for a path that is not ASCII.
 */
export function discard(path: string): void {
  try {
    const isFolder = lstatSync(path).isDirectory();
    if (isFolder) for (const name of readdirSync(path)) discard(join(path, name));
    retry(() => (isFolder ? rmdirSync : unlinkSync)(path));
  } catch {
    // A leftover file does no harm.
  }
}

export function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'no such folder' : causeOf(error);
    throw new Failure(`Cannot write ${path}: ${cause}.`);
  }
}

const rename = (from: string, to: string): void => retry(() => renameSync(from, to));

/**
 * Moves a file to `path` unless that exists. link() does so atomically, where the file system has
 * it.
 */
function claim(temporary: string, path: string): boolean {
  try {
    linkSync(temporary, path);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST' || statOf(path)) return false;
    rename(temporary, path);
    return true;
  }
}

function inherit(descriptor: number, { uid, gid, mode }: Stats): void {
  const changes = [
    () => fchownSync(descriptor, -1, gid),
    () => fchownSync(descriptor, uid, -1),
    () => fchmodSync(descriptor, mode),
  ];
  for (const change of changes) {
    try {
      change();
    } catch {
      // Only root may change an owner, and some file systems have no modes.
    }
  }
}

/**
 * Writes a temporary file beside `path`, which `install` then moves into place, so that no half-
 * written file is ever seen. write-file-atomic would do, but it takes the short write of a full
 * disk for success.
 */
function viaTempFile<T>(
  path: string,
  text: string | Uint8Array,
  install: (temporary: string) => T,
  old?: Stats,
): T {
  const temporary = join(dirname(path), `.mice-tui-${randomSeed()}.tmp`);
  const descriptor = openSync(temporary, 'wx', old?.mode);
  try {
    try {
      if (old) inherit(descriptor, old);
      writeFileSync(descriptor, text);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    return install(temporary);
  } finally {
    discard(temporary);
  }
}

/** rename() ignores the target's permissions, so check them first. */
function overwrite<T>(
  path: string,
  text: string | Uint8Array,
  install: (temporary: string, to: string) => T,
): T {
  const old = statOf(path);
  if (old && (old.mode & 0o222) === 0) throw new Error('it is read-only');
  if (old) retry(() => closeSync(openSync(path, constants.O_WRONLY)));
  const target = old ? realpathSync(path) : path;
  return viaTempFile(target, text, (temporary) => install(temporary, target), old);
}

/** Keeps the file's mode and owner. A device or a pipe is written to, and not replaced. */
export function replaceFile(path: string, text: string): void {
  const isSpecial = statOf(path)?.isFile() === false;
  writing(path, () => (isSpecial ? writeFileSync(path, text) : overwrite(path, text, rename)));
}

/** Returns the new stamp, or undefined if a file is there that does not have `stamp`. */
export function replaceUnchanged(
  path: string,
  text: string | Uint8Array,
  stamp?: string,
): string | undefined {
  return writing(path, () =>
    overwrite(path, text, (temporary, target) => {
      const written = stampOf(temporary);
      if (stamp === undefined || stampOf(target) !== stamp) {
        return claim(temporary, target) ? written : undefined;
      }
      rename(temporary, target);
      return written;
    }),
  );
}

/** Returns false, and changes nothing, if the file exists. */
export const createFile = (path: string, text: string): boolean =>
  writing(path, () => viaTempFile(path, text, (temporary) => claim(temporary, path)));

/** Writes `name.txt`, or failing that `name (2).txt` and so on, and returns the path used. */
export function createNumbered(
  folder: string,
  name: string,
  text: string | Uint8Array,
  extension = '.txt',
): string {
  const pathFor = (copy: number): string =>
    join(folder, `${name}${copy > 1 ? ` (${copy})` : ''}${extension}`);
  return writing(pathFor(1), () =>
    viaTempFile(pathFor(1), text, (temporary) => {
      let copy = 1;
      while (!claim(temporary, pathFor(copy))) copy++;
      return pathFor(copy);
    }),
  );
}

export function makeFolder(folder: string): void {
  writing(folder, () => mkdirSync(folder, { recursive: true }));
}

export function makeScratchFolder(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), 'mice-tui-test-')));
  } catch (error) {
    throw new Failure(`Cannot make a temporary folder in ${tmpdir()}: ${causeOf(error)}.`);
  }
}
