import { join, resolve } from 'node:path';
import { type FileSource, mapParsed, type Parsed, refusal } from '@/core/reading/problem';
import { counted } from '@/core/text/text';
import type { Checker } from '@/features/feature';
import { filesHere, foldersHere } from '@/system/files/listing';
import { isFolder, namesIn, statOf } from '@/system/files/paths';
import { readSource } from '@/system/files/read-file';
import { Failure } from '@/system/process/exit';
import { readResults } from '../model/results/read-results';
import { resultsKind } from './file-kind';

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

/** The first lines of a file, or the names in a folder. Only the thread reads them as results. */
export type ResultsPreview = readonly string[];

const previewLimits = { lines: 100, bytes: 100_000 };

function previewOf(path: string): Parsed<ResultsPreview> {
  const stats = statOf(path);
  const value = isFolder(path) ? namesIn(path).filter((name) => !name.startsWith('.')) : [];
  if (stats && !stats.isFile() && !stats.isDirectory())
    return refusal(path, 'is no file or folder');
  if (stats?.isDirectory() || (stats?.size ?? 0) > previewLimits.bytes) {
    return { value: value.slice(0, previewLimits.lines), problems: [], omitted: 0 };
  }
  const source = readSource(path, resultsKind);
  return { ...source, value: source.value?.text.split('\n', previewLimits.lines) };
}

export const resultsFiles: FileSource<ResultsPreview> = {
  noun: 'a results file or a folder',
  list: () => [...filesHere(resultsKind), ...foldersHere(), '.'],
  load: (path = '.') => ({ ...previewOf(path), path }),
};

export const checkResults: Checker = (source) =>
  mapParsed(
    readResults(source),
    ({ simulations }) =>
      `the results of ${counted(simulations, 'simulation')}, whose figures "mice-tui verify" can check`,
  );
