import type { Host, ManagedStore } from '@/core/state/host';
import { createStore } from '@/core/state/store';
import { causeOf } from '@/system/process/exit';
import { createLatest, unlessAborted } from '@/system/threads/latest';
import { type CheckAction, type CheckState, type CheckSubject, reduceCheck } from '../model/check';
import type { Marks } from '../model/requirements';
import { loadPlan } from '../plans/io/load-plan';
import { type JobWatch, markFolder } from './mark';
import { builtInPlan } from '../plans/io/named-games';
import { loadSuites } from './suites';

export type CheckStore = ManagedStore<CheckState, CheckAction>;

async function check(
  { game, folder, command, build, input }: CheckSubject & { readonly command: string },
  threads: number | undefined,
  watch: JobWatch,
): Promise<Marks> {
  const source = game === 'island' ? game : loadPlan(builtInPlan).value!;
  const suitesFor = await loadSuites([source], { rules: {}, threads });
  const program = { command, build, inputs: input === undefined ? [] : [input] };
  return markFolder(folder, { program, suitesFor }, watch);
}

export function openCheck({ threads }: Host): CheckStore {
  const work = createLatest();
  const state: CheckState = { subject: { game: 'coffee', folder: '.' } };
  const store = createStore(reduceCheck, { state }, (effect, answer) => {
    if (effect.type === 'cancel') return work.cancel();
    const signal = work.start();
    const tell = unlessAborted(signal, answer);
    void check(effect, threads, {
      signal,
      onProgress: (share) => tell({ type: 'progress', share }),
      onResult: (result) => tell({ type: 'result', result }),
    })
      .catch((error): Marks => ({
        name: '',
        results: [],
        problem: { message: causeOf(error), output: '' },
      }))
      .then((marks) => tell({ type: 'marked', marks }));
  });
  return { ...store, close: work.cancel };
}
