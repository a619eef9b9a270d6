import { join } from 'node:path';
import type { Host, ManagedStore } from '@/core/state/host';
import { createStore } from '@/core/state/store';
import { writeIsland } from '@/features/island/model/map/write-island';
import { statOf } from '@/system/files/paths';
import { readSource } from '@/system/files/read-file';
import { createNumbered } from '@/system/files/write-file';
import { causeOf } from '@/system/process/exit';
import { createLatest, unlessAborted } from '@/system/threads/latest';
import { reduceVerify, type VerifyAction, type VerifyState } from '../model/reducer';
import { diagnose } from './diagnose';
import { loadExam } from './exam';

export type VerifyStore = ManagedStore<VerifyState, VerifyAction>;

/** It never overwrites: a file that already holds the exam is used, and any other is left alone. */
function writeExam(folder: string): VerifyAction {
  const island = loadExam();
  const text = writeIsland(island);
  const usual = join(folder, 'exam.txt');
  try {
    const isThere = statOf(usual)?.isFile() && readSource(usual).value?.text === text;
    const path = isThere ? usual : createNumbered(folder, 'exam', text);
    return { type: 'exam written', map: { island, path } };
  } catch (error) {
    return { type: 'exam refused', cause: causeOf(error) };
  }
}

export function openVerify(results: string | undefined, { threads, outFolder }: Host): VerifyStore {
  const work = createLatest();
  const store = createStore(reduceVerify, { state: { subject: { results } } }, (effect, answer) => {
    if (effect.type === 'cancel') return work.cancel();
    if (effect.type === 'write exam') return answer(writeExam(outFolder));
    const { map, strict, pool } = effect;
    const signal = work.start();
    const tell = unlessAborted(signal, answer);
    diagnose([effect.results], map.island, {
      strict,
      pool,
      except: map.path === undefined ? [] : [map.path],
      threads,
      signal,
      onProgress: (progress) => tell({ type: 'progress', progress }),
    }).then(
      (diagnoses) => tell({ type: 'diagnosed', diagnoses }),
      (error) => tell({ type: 'failed', failure: causeOf(error) }),
    );
  });
  return { ...store, close: work.cancel };
}
