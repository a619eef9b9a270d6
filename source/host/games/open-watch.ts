import { createStore, type Store } from '../../core/state/store';
import { printable } from '../../core/text/text';
import { reduceWatch } from '../../island/watch/reduce';
import {
  startWatch,
  type Watch,
  type WatchAction,
  type WatchRequest,
  type WatchSetup,
} from '../../island/watch/watch';
import { writeResults } from '../../island/write-results';
import { runBatch } from '../threads/batch';
import { causeOf } from '../process/failure';
import { saveResults } from '../files/results-file';

export type WatchHost = {
  readonly outFolder: string;
  readonly threads: number | undefined;
  readonly onWritten: (path: string) => void;
  /** Takes results that have no other place left to go. */
  readonly onUnwritten: (report: string) => void;
};

export type WatchStore = Store<Watch, WatchAction> & {
  /** Stops any batch, counts what it had done, and keeps the results if they are wanted. */
  readonly close: (isInterrupted: boolean) => Promise<void>;
};

/** The live view's reducer, joined to the threads and files that its requests are about. */
export function openWatch(setup: WatchSetup, host: WatchHost): WatchStore {
  let stopper = new AbortController();
  let running = Promise.resolve();

  function perform(request: WatchRequest, answer: (action: WatchAction) => void): void {
    if (request.type === 'cancel') return stopper.abort();
    if (request.type === 'batch') {
      stopper = new AbortController();
      running = runBatch(request.batch, {
        threads: host.threads,
        signal: stopper.signal,
        onProgress: (progress) => answer({ type: 'progress', progress }),
      }).then(
        (share) => answer({ type: 'batchEnded', ...share }),
        (error) => answer({ type: 'batchFailed', reason: causeOf(error) }),
      );
      return;
    }
    const report = writeResults(request.run, request.tally);
    const saved = saveResults(request.folder ?? host.outFolder, request.run.seed, report);
    if ('file' in saved) host.onWritten(saved.file);
    else if (request.type === 'keep') host.onUnwritten(report + saved.failure);
    const results = 'file' in saved ? { file: printable(saved.file) } : saved;
    answer({ type: request.type === 'keep' ? 'kept' : 'written', results });
  }

  const store = createStore(reduceWatch, { state: startWatch(setup) }, perform);
  return {
    ...store,
    async close(isInterrupted) {
      stopper.abort();
      await running;
      store.dispatch({ type: 'leave', isInterrupted });
    },
  };
}
