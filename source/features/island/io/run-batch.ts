import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { onThread } from '@/system/threads/tasks';
import type { Batch, Progress } from '../model/simulation/batch';
import { createKernel } from '../model/simulation/kernel';
import { addTotals, noTotals, type Totals } from '../model/simulation/tally';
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

type OrderedTotals = { done: number; totals: Totals; readonly add: (chunk: Chunk) => void };

/** Adds up chunks in order. One that arrives early waits until all earlier ones have arrived. */
function createOrderedTotals(first: number): OrderedTotals {
  const waiting = new Map<number, Chunk>();
  const ordered: OrderedTotals = {
    done: 0,
    totals: noTotals,
    add(chunk) {
      waiting.set(chunk.from, chunk);
      for (let next; (next = waiting.get(first + ordered.done));) {
        const { from, to } = next;
        waiting.delete(from);
        ordered.done += to - from + 1;
        ordered.totals = addTotals(ordered.totals, next);
      }
    },
  };
  return ordered;
}

/** Runs a batch on the main thread without blocking input. A long batch also uses workers. */
export async function runBatch(batch: Batch, options: BatchOptions = {}): Promise<BatchResult> {
  const { threads = availableParallelism(), signal, onProgress } = options;
  const total = batch.last - batch.first + 1;
  const counter = createWorkCounter();
  const kernel = createKernel(batch.board, batch.seed);
  const startTime = performance.now();
  let workers: Promise<BatchResult[]> | undefined;
  let lastReport = 0;
  const ordered = createOrderedTotals(batch.first);

  const work = runChunks(batch, counter, kernel);
  let step = work.next();
  for (; !step.done; step = work.next()) {
    ordered.add(step.value);
    const { done, totals } = ordered;
    const seconds = (performance.now() - startTime) / 1000;
    if (
      !workers &&
      seconds > probeSeconds &&
      (seconds / done) * (total - done) > minSecondsForWorkers
    ) {
      workers = Promise.all(
        Array.from({ length: threads - 1 }, () =>
          onThread(islandTasks.batch, { batch, counter }, { onProgress: ordered.add }),
        ),
      );
      workers.catch(() => requestStop(counter));
    }
    if (seconds - lastReport >= progressSeconds) {
      lastReport = seconds;
      onProgress?.({ done, total, seconds, ...totals });
    }
    await nextTurn();
    if (signal?.aborted) requestStop(counter);
  }

  return joinResults([{ tally: kernel.tally(), found: step.value }, ...((await workers) ?? [])]);
}
