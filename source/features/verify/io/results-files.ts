import { accepted, type FileSource, mapParsed, type Parsed, refusal } from '@/core/reading/problem';
import { pluralise } from '@/core/text/text';
import type { Checker } from '@/features/feature';
import { filesInCurrentFolder, foldersInCurrentFolder } from '@/system/files/listing';
import { namesIn, statOf } from '@/system/files/paths';
import { readSource } from '@/system/files/read-file';
import { readResults } from '../model/results/read-results';
import { resultsKind } from './file-kind';

/** The first lines of a file, or the names in a folder. Parsing is left to the worker thread. */
export type ResultsPreview = readonly string[];

const previewLimits = { lines: 100, bytes: 100_000 };

function previewOf(path: string): Parsed<ResultsPreview> {
  const stats = statOf(path);
  if (stats?.isDirectory()) {
    const names = namesIn(path).filter((name) => !name.startsWith('.'));
    return accepted(names.slice(0, previewLimits.lines));
  }
  if (stats && !stats.isFile()) return refusal(path, 'this is not a file or a folder');
  if (stats && stats.size > previewLimits.bytes) return accepted([]);
  const source = readSource(path, resultsKind);
  return { ...source, value: source.value?.text.split('\n', previewLimits.lines) };
}

/** What the file picker offers and previews. */
export const resultsFiles: FileSource<ResultsPreview> = {
  noun: 'a results file or a folder',
  list: () => [...filesInCurrentFolder(resultsKind), ...foldersInCurrentFolder(), '.'],
  load: (path = '.') => ({ ...previewOf(path), path }),
};

export const checkResults: Checker = (source) =>
  mapParsed(
    readResults(source),
    ({ simulations }) =>
      `the results of ${pluralise(simulations, 'simulation')}, whose figures "mice-tui verify" can check`,
  );
