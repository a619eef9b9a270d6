import type { Message } from '../core/message';
import { createStore, type Store } from '../core/store';
import { printable } from '../core/text';
import type { Batch } from '../island/batch';
import {
  reduceWatch,
  startWatch,
  type Watch,
  type WatchAction,
  type WatchRequest,
} from '../island/watch';
import { type Run, writeResults } from '../island/write-results';
import { runBatch } from './batch';
import { causeOf } from './failure';
import { saveResults } from './results-file';

export type WatchSetup = {
  readonly run: Run;
  readonly path: string | undefined;
  readonly notes?: readonly Message[];
};

export type WatchHost = {
  readonly outFolder: string;
  readonly threads: number | undefined;
  readonly onWritten: (path: string) => void;
};

export type WatchStore = Store<Watch, WatchAction> & {
  /** Stops any batch, and resolves once what it had done is counted. */
  readonly settle: () => Promise<void>;
};

type Answer = (action: WatchAction) => void;

/** The live view's reducer, joined to the threads and files that its requests are about. */
export function openWatch({ run, path, notes }: WatchSetup, host: WatchHost): WatchStore {
  let stopper: AbortController | undefined;
  let running = Promise.resolve();

  function start(batch: Batch, answer: Answer): void {
    const own = (stopper = new AbortController());
    const unlessAbandoned: Answer = (action) => {
      if (stopper === own) answer(action);
    };
    running = runBatch(batch, {
      threads: host.threads,
      signal: own.signal,
      onProgress: (progress) => unlessAbandoned({ type: 'progress', progress }),
    }).then(
      (share) => unlessAbandoned({ type: 'batchEnded', ...share }),
      (error) => unlessAbandoned({ type: 'batchFailed', reason: causeOf(error) }),
    );
  }

  function write(request: Extract<WatchRequest, { type: 'write' }>): NonNullable<Watch['results']> {
    try {
      const report = writeResults(request.run, request.tally);
      const file = saveResults(request.folder ?? host.outFolder, request.run.seed, report);
      host.onWritten(file);
      return { file: printable(file) };
    } catch (error) {
      return { failure: causeOf(error) };
    }
  }

  function perform(request: WatchRequest, answer: Answer): void {
    if (request.type === 'batch') return start(request.batch, answer);
    if (request.type === 'write') return answer({ type: 'written', results: write(request) });
    stopper?.abort();
    if (request.type === 'abandon') stopper = undefined;
  }

  return {
    ...createStore(reduceWatch, { state: startWatch(run, path), says: notes }, perform),
    settle() {
      stopper?.abort();
      return running;
    },
  };
}
