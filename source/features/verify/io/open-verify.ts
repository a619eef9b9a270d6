import { type Parsed, refusal } from '@/core/reading/problem';
import type { GameDefinition } from '@/core/state/host';
import { createStore } from '@/core/state/store';
import { type VerifyState, type VerifyAction, reduceVerify } from '../model/reducer';
import { listings } from '@/system/files/listing';
import { isFolder, namesIn, statOf } from '@/system/files/paths';
import { readSource } from '@/system/files/read-file';
import { causeOf } from '@/system/process/failure';
import { diagnose } from './diagnose';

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
  const source = readSource(path, 'results');
  return { ...source, value: source.value?.text.split('\n', previewLimits.lines) };
}

export const diagnosisGame: GameDefinition<ResultsPreview, VerifyState, VerifyAction> = {
  files: {
    noun: 'a results file or a folder',
    list: listings.results,
    load: (path) => ({
      ...(path === undefined ? { value: [], problems: [], omitted: 0 } : previewOf(path)),
      path,
    }),
  },
  open(file, { threads }) {
    let stopper = new AbortController();
    const opening: VerifyState = { subject: { results: file.path } };
    const store = createStore(reduceVerify, { state: opening }, (effect, answer) => {
      if (effect.type === 'cancel') return stopper.abort();
      const { results, map, strict, pool } = effect;
      const { signal } = (stopper = new AbortController());
      const tell = (action: VerifyAction): void => void (signal.aborted || answer(action));
      const except = map.path === undefined ? [] : [map.path];
      diagnose([results], map.island, {
        strict,
        pool,
        except,
        threads,
        signal,
        onProgress: (progress) => tell({ type: 'progress', progress }),
      }).then(
        (diagnoses) => tell({ type: 'diagnosed', diagnoses }),
        (error) => tell({ type: 'failed', failure: causeOf(error) }),
      );
    });
    return { ...store, close: () => stopper.abort() };
  },
};
