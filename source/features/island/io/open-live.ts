import { tellProblems } from '@/core/reading/problem';
import type {
  GameDefinition,
  GameFile,
  GameFiles,
  GameStore,
  Host,
  Reloader,
} from '@/core/state/host';
import { createStore } from '@/core/state/store';
import { printable } from '@/core/text/text';
import type { Island } from '../model/map/island';
import { reduceLive } from '../model/live/reducer';
import { startLive, type LiveState, type LiveAction, type LiveEffect } from '../model/live/state';
import { writeResults } from '../model/simulation/write-results';
import { islandPath, loadIsland, newRun } from './islands';
import { listings } from '@/system/files/listing';
import { saveResults } from './results-file';
import { causeOf } from '@/system/process/failure';
import { runBatch } from './run-batch';
import { onThread } from '@/system/threads/tasks';
import { createSolver } from './solver';

type Options = NonNullable<Parameters<typeof newRun>[1]>;

export const islandFiles: GameFiles<Island, object> = {
  noun: 'an island',
  list: listings.islands,
  load(named) {
    const path = islandPath(named);
    return { ...loadIsland(path), path };
  },
};

function open(
  file: GameFile<Island>,
  host: Host,
  options?: Options,
): GameStore<LiveState, LiveAction> {
  const solver = createSolver();
  let stopper = new AbortController();
  const closer = new AbortController();
  let running = Promise.resolve();

  function handleEffect(effect: LiveEffect, answer: (action: LiveAction) => void): void {
    if (effect.type === 'solve') return solver.solve(effect, answer);
    if (effect.type === 'cancel') return stopper.abort();
    if (effect.type === 'trace') {
      const { run } = effect;
      // Without its trace a chart lacks some points, which is not worth a notice.
      return void onThread({ type: 'trace', ...run }, closer).then(
        (early) => answer({ type: 'traced', run, early }),
        () => {},
      );
    }
    if (effect.type === 'batch') {
      stopper = new AbortController();
      running = runBatch(effect.batch, {
        threads: host.threads,
        signal: stopper.signal,
        onProgress: (progress) => answer({ type: 'progress', progress }),
      }).then(
        (share) => answer({ type: 'batchEnded', ...share }),
        (error) => answer({ type: 'batchFailed', reason: causeOf(error) }),
      );
      return;
    }
    const report = writeResults(effect.run, effect.tally);
    const saved = saveResults(effect.folder ?? host.outFolder, effect.run.seed, report);
    const results = 'file' in saved ? { file: printable(saved.file) } : saved;
    if ('file' in results) host.noteForExit(`Wrote ${results.file}`);
    // These results have no other place left to go.
    else if (effect.type === 'keep') host.noteForExit(report + results.failure);
    answer({ type: effect.type === 'keep' ? 'kept' : 'written', results });
  }

  const setup = { run: newRun(file.value, options), path: file.path, notice: tellProblems(file) };
  const store = createStore(reduceLive, startLive(setup), handleEffect);
  return {
    ...store,
    async close(isInterrupted) {
      solver.stop();
      closer.abort();
      stopper.abort();
      await running;
      store.dispatch({ type: 'leave', isInterrupted });
    },
  };
}

const reloader: Reloader<LiveState, LiveAction> = {
  paths: ({ path }) => (path === undefined ? [] : [path]),
  isBusy: ({ job }) => job !== undefined,
  reload({ path, run }) {
    const { value: island, ...problemList } = islandFiles.load(path);
    if (!island) return { ...problemList, action: undefined };
    // A number that was chosen in place of the map's own stays.
    const runs = run.runs === run.island.runs ? island.runs : run.runs;
    return {
      ...problemList,
      action: { type: 'restart', setup: { run: { ...run, island, runs }, path } },
    };
  },
};

export const islandGame: GameDefinition<Island, LiveState, LiveAction, Options> = {
  files: islandFiles,
  open,
  reloader,
};
