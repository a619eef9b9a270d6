import type { Host, ManagedStore } from '@/core/state/host';
import { createStore } from '@/core/state/store';
import { causeOf } from '@/system/process/exit';
import { createLatest, unlessAborted } from '@/system/threads/latest';
import { reduceVerify, type VerifyAction, type VerifyState } from '../model/reducer';
import { diagnose } from './diagnose';

export type VerifyStore = ManagedStore<VerifyState, VerifyAction>;

export function openVerify(results: string | undefined, { threads }: Host): VerifyStore {
  const work = createLatest();
  const store = createStore(reduceVerify, { state: { subject: { results } } }, (effect, answer) => {
    if (effect.type === 'cancel') return work.cancel();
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
