import { type FileSource, mapParsed, type Parsed, refusal } from '@/core/reading/problem';
import { counted } from '@/core/text/text';
import type { Checker } from '@/features/feature';
import { filesHere, foldersHere } from '@/system/files/listing';
import { isFolder, namesIn, statOf } from '@/system/files/paths';
import { readSource } from '@/system/files/read-file';
import { readResults } from '../model/results/read-results';
import { resultsKind } from './file-kind';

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
