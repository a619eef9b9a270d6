import { join, resolve } from 'node:path';
import type { Seed } from '@/core/state/random';
import type { Written } from '../model/live/state';
import { localTime } from '@/system/process/clock';
import { causeOf, Failure } from '@/system/process/failure';
import { isFolder, namesIn, statOf } from '@/system/files/paths';
import { createNumbered } from '@/system/files/write-file';

/** The time in the name has no colons, which Windows forbids. */
export function saveResults(folder: string, seed: Seed, report: string): Written {
  const name = `Results - ${seed} - ${localTime(new Date()).replaceAll(':', '-')}`;
  try {
    return { file: createNumbered(folder, name, report) };
  } catch (error) {
    return { failure: causeOf(error) };
  }
}

/** Deep enough for a student's project folder, and an end to links that go round. */
const deepestFolder = 6;

function filesIn(folder: string, depth: number): string[] {
  return namesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    if (name.startsWith('.')) return [];
    if (isFolder(path)) return depth < deepestFolder ? filesIn(path, depth + 1) : [];
    // A pipe would block. A broken link is kept, to be reported as unreadable.
    const isFile = statOf(path)?.isFile() ?? true;
    return isFile && (depth === 0 || /result/i.test(name)) ? [path] : [];
  });
}

/** A file itself; or all the files of a folder, and from its subfolders those named as results. */
export function resultsIn(path: string, except: readonly string[]): string[] {
  if (!isFolder(path)) return [path];
  const others = new Set(except.map((other) => resolve(other)));
  const files = filesIn(path, 0).filter((file) => !others.has(resolve(file)));
  if (files.length === 0) throw new Failure(`No results files were found in the folder ${path}.`);
  return files;
}
