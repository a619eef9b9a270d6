import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { runOnThread } from '@/system/threads/tasks';
import type { Batch, Progress } from '../model/simulation/batch';
import { createKernel } from '../model/simulation/kernel';
import { addTotals, noTotals } from '../model/simulation/tally';
import {
  type BatchResult,
  type Chunk,
  createWorkCounter,
  joinResults,
  requestStop,
  runChunks,
} from './batch-chunks';
import { islandTasks } from './tasks';

export type BatchOptions = {
  /** The number of threads, including the main one. The default is one for each core. */
  readonly threads?: number | undefined;
  /** Stops the batch early. The result then covers its first simulations, with no gap. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
};

/** A worker takes about 40 ms to start, so workers are used only if this much work is left. */
const minSecondsForWorkers = 0.15;
/** How long the main thread works alone, to estimate how long the batch will take. */
const probeSeconds = 0.012;
const progressSeconds = 0.1;

/** Runs a batch on the main thread without blocking input. A long batch also uses workers. */
export async function runBatch(batch: Batch, options: BatchOptions = {}): Promise<BatchResult> {
  const { threads = availableParallelism(), signal, onProgress } = options;
  const total = batch.last - batch.first + 1;
  const counter = createWorkCounter();
  const kernel = createKernel(batch.board, batch.seed);
  const startTime = performance.now();
  let workers: Promise<BatchResult[]> | undefined;
  let lastReport = 0;

  // Progress must cover simulations with no gap, so a chunk that arrives early waits its turn.
  const waiting = new Map<number, Chunk>();
  let [done, totals] = [0, noTotals];
  function addChunk(chunk: Chunk): void {
    waiting.set(chunk.from, chunk);
    for (let next; (next = waiting.get(batch.first + done));) {
      waiting.delete(next.from);
      done += next.to - next.from + 1;
      totals = addTotals(totals, next);
    }
  }

  async function afterOwnChunk(chunk: Chunk): Promise<void> {
    addChunk(chunk);
    const seconds = (performance.now() - startTime) / 1000;
    const secondsLeft = (seconds / done) * (total - done);
    if (!workers && seconds > probeSeconds && secondsLeft > minSecondsForWorkers) {
      workers = Promise.all(
        Array.from({ length: threads - 1 }, () =>
          runOnThread(islandTasks.batch, { batch, counter }, { onProgress: addChunk }),
        ),
      );
      // If a worker fails, stop the other threads. The error is thrown by the `await` below.
      workers.catch(() => requestStop(counter));
    }
    if (seconds - lastReport >= progressSeconds) {
      lastReport = seconds;
      onProgress?.({ done, total, seconds, ...totals });
    }
    await nextTurn();
    if (signal?.aborted) requestStop(counter);
  }

  const own = await runChunks(batch, counter, afterOwnChunk, kernel);
  return joinResults([own, ...((await workers) ?? [])]);
}
