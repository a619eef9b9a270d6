import { type LoadedFile, problemMessages } from '@/core/reading/problem';
import type { Host, ManagedStore } from '@/core/state/host';
import { createStore } from '@/core/state/store';
import { printable } from '@/core/text/text';
import { type Reloader, withReloading } from '@/system/files/reloading';
import { causeOf } from '@/system/process/exit';
import { createLatest } from '@/system/threads/latest';
import { runOnThread } from '@/system/threads/tasks';
import { reduceLive } from '../model/live/reducer';
import {
  isComplete,
  type LiveAction,
  type LiveEffect,
  type LiveState,
  startLive,
} from '../model/live/state';
import type { Island } from '../model/map/island';
import { writeResults } from '../model/simulation/write-results';
import { islandFiles, newRun, type RunOptions } from './islands';
import { saveResults } from './results-file';
import { runBatch } from './run-batch';
import { solveInBackground } from './background-solver';
import { islandTasks } from './tasks';

const reloader: Reloader<LiveState, LiveAction> = {
  paths: ({ path }) => (path === undefined ? [] : [path]),
  isBusy: ({ job }) => job !== undefined,
  reload({ path, run }) {
    const { value: island, ...problemList } = islandFiles.load(path);
    if (!island) return { ...problemList, action: undefined };
    // If the user chose a different number of runs from the map's, keep it.
    const runs = run.runs === run.island.runs ? island.runs : run.runs;
    return {
      ...problemList,
      action: { type: 'restart', setup: { run: { ...run, island, runs }, path } },
    };
  },
};

export type LiveStore = ManagedStore<LiveState, LiveAction>;
export type LiveOptions = RunOptions & { readonly watch?: true; readonly crowd?: true };

/** Creates the live view's store, which solves, runs batches and writes the results file. */
export function openLive(
  file: LoadedFile<Island>,
  host: Host,
  options: LiveOptions = {},
): LiveStore {
  const [solver, batch, history] = [createLatest(), createLatest(), createLatest()];
  let running = Promise.resolve();

  function handleEffect(effect: LiveEffect, answer: (action: LiveAction) => void): void {
    if (effect.type === 'solve')
      return void solveInBackground('live', effect, answer, solver.start());
    if (effect.type === 'cancel') return batch.cancel();
    if (effect.type === 'earlyHistory') {
      const { run } = effect;
      // If this fails, the chart only lacks its first points, so the error is ignored.
      return void runOnThread(islandTasks.earlyHistory, run, { signal: history.start() }).then(
        (early) => answer({ type: 'earlyHistoryRun', run, early }),
        () => {},
      );
    }
    if (effect.type === 'batch') {
      running = runBatch(effect.batch, {
        threads: host.threads,
        signal: batch.start(),
        onProgress: (progress) => answer({ type: 'progress', progress }),
      }).then(
        (result) => answer({ type: 'batchEnded', ...result }),
        (error) => answer({ type: 'batchFailed', reason: causeOf(error) }),
      );
      return;
    }
    const report = writeResults(effect.run, effect.tally);
    const saved = saveResults(effect.folder ?? host.outFolder, effect.run.seed, report);
    const results = 'file' in saved ? { file: printable(saved.file) } : saved;
    if ('file' in results) host.printAfterExit(`Wrote ${results.file}`);
    // The run is being left, so the user cannot try again. Print the results on exit instead.
    else if (effect.type === 'keep') host.printAfterExit(report + results.failure);
    answer({ type: effect.type === 'keep' ? 'kept' : 'written', results });
  }

  const setup = {
    run: newRun(file.value, options),
    path: file.path,
    notice: problemMessages(file),
  };
  const store = createStore(reduceLive, startLive(setup), handleEffect);
  async function close(isInterrupted: boolean): Promise<void> {
    for (const work of [solver, batch, history]) work.cancel();
    // A cancelled batch still adds its counts to the tally, and leaving may write them to a file.
    await running;
    store.dispatch({ type: 'leave', isInterrupted });
  }
  const managed = { ...store, close, isOver: () => isComplete(store.snapshot().state) };
  return options.watch ? withReloading(managed, reloader, file) : managed;
}
