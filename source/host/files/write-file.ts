import {
  closeSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { printable } from '../../core/text/text';
import { randomSeed } from '../process/entropy';
import { causeOf, codeOf, Failure } from '../process/failure';
import { statOf } from './paths';

function writeFailure(path: string, error: unknown): Failure {
  const cause = codeOf(error) === 'ENOENT' ? 'no such folder' : causeOf(error);
  return new Failure(`Cannot write ${printable(path)}: ${cause}.`);
}

/** Gives a file its name unless that is taken. A link does both in one step, where links exist. */
function claim(draft: string, path: string): boolean {
  try {
    linkSync(draft, path);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST' || statOf(path)) return false;
    renameSync(draft, path);
    return true;
  }
}

/**
 * Writes a file whole beside its place, then lets `install` put it there, so no half appears.
 * write-file-atomic would do, but it takes the short write of a full disk for success.
 */
function viaDraft<T>(path: string, text: string, install: (draft: string) => T): T {
  const draft = join(dirname(path), `.mice-tui-${randomSeed()}.tmp`);
  try {
    const descriptor = openSync(draft, 'wx', statOf(path)?.mode);
    try {
      writeFileSync(descriptor, text);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    return install(draft);
  } catch (error) {
    throw writeFailure(path, error);
  } finally {
    if (statOf(draft)) rmSync(draft);
  }
}

export function replaceFile(path: string, text: string): void {
  const target = statOf(path) ? realpathSync(path) : path;
  viaDraft(target, text, (draft) => renameSync(draft, target));
}

/** Returns false, and changes nothing, if the file exists. */
export function createFile(path: string, text: string): boolean {
  return viaDraft(path, text, (draft) => claim(draft, path));
}

/** Writes `name.txt`, or failing that `name (2).txt` and so on, and returns the path used. */
export function createNumbered(
  folder: string,
  name: string,
  text: string,
  extension = '.txt',
): string {
  const pathFor = (copy: number): string =>
    join(folder, `${name}${copy > 1 ? ` (${copy})` : ''}${extension}`);
  return viaDraft(pathFor(1), text, (draft) => {
    let copy = 1;
    while (!claim(draft, pathFor(copy))) copy++;
    return pathFor(copy);
  });
}

export function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw writeFailure(folder, error);
  }
}
