import {
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { randomSeed } from '../process/entropy';
import { causeOf, codeOf, Failure } from '../process/failure';
import { discard } from './discard';
import { stampOf, statOf } from './paths';
import { retry } from './retry';

function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'no such folder' : causeOf(error);
    throw new Failure(`Cannot write ${path}: ${cause}.`);
  }
}

const rename = (from: string, to: string): void => retry(() => renameSync(from, to));

/** Gives a file its name unless that is taken. A link does both in one step, where links exist. */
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
      // Only root may give a file away, and a memory stick has no modes at all.
    }
  }
}

/**
 * Writes a file whole beside its place, then lets `install` put it there, so no half appears.
 * write-file-atomic would do, but it takes the short write of a full disk for success.
 */
function viaTempFile<T>(
  path: string,
  text: string,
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

/** A rename asks only the folder for leave, so the file's own is asked for here. */
function overwrite<T>(
  path: string,
  text: string,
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
export function replaceUnchanged(path: string, text: string, stamp?: string): string | undefined {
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
  text: string,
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
