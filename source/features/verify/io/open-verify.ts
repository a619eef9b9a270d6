import { type Reading, refusal } from '@/core/reading/problem';
import type { GameDefinition } from '@/core/state/host';
import { createStore } from '@/core/state/store';
import { type Inquiry, type InquiryAction, reduceInquiry } from '../model/reducer';
import { listings } from '@/system/files/listing';
import { isFolder, namesIn, statOf } from '@/system/files/paths';
import { readSource } from '@/system/files/read-file';
import { causeOf } from '@/system/process/failure';
import { diagnose } from './diagnose';

/** The first lines of a file, or the names in a folder. Only the thread reads them as results. */
export type Glimpse = readonly string[];

const glimpse = { lines: 100, bytes: 100_000 };

function glimpseOf(path: string): Reading<Glimpse> {
  const stats = statOf(path);
  const value = isFolder(path) ? namesIn(path).filter((name) => !name.startsWith('.')) : [];
  if (stats && !stats.isFile() && !stats.isDirectory())
    return refusal(path, 'is no file or folder');
  if (stats?.isDirectory() || (stats?.size ?? 0) > glimpse.bytes) {
    return { value: value.slice(0, glimpse.lines), problems: [], omitted: 0 };
  }
  const source = readSource(path, 'results');
  return { ...source, value: source.value?.text.split('\n', glimpse.lines) };
}

export const diagnosisGame: GameDefinition<Glimpse, Inquiry, InquiryAction> = {
  files: {
    noun: 'a results file or a folder',
    list: listings.results,
    load: (path) => ({
      ...(path === undefined ? { value: [], problems: [], omitted: 0 } : glimpseOf(path)),
      path,
    }),
  },
  open(file, { threads }) {
    let stopper = new AbortController();
    const opening: Inquiry = { subject: { results: file.path } };
    const store = createStore(reduceInquiry, { state: opening }, (request, answer) => {
      if (request.type === 'cancel') return stopper.abort();
      const { results, map, strict, pool } = request;
      const { signal } = (stopper = new AbortController());
      const tell = (action: InquiryAction): void => void (signal.aborted || answer(action));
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
