import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { onThread } from '@/system/threads/tasks';
import type { Batch, Progress } from '../model/simulation/batch';
import { createKernel } from '../model/simulation/kernel';
import { addTotals, noTotals, type Totals } from '../model/simulation/tally';
import {
  type BatchResult,
  type Chunk,
  createLedger,
  joinResults,
  stopClaims,
  workThrough,
} from './batch-ledger';
import { islandTasks } from './tasks';

export type BatchOptions = {
  /** The number of threads, including the main one. The default is one for each core. */
  readonly threads?: number | undefined;
  /** Stops the batch early. The result then covers its first simulations, with no gap. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
};

/** A worker takes about 40 ms to start, so workers are used only if this much work is left. */
const worthAWorker = 0.15;
/** How long the main thread works alone, to estimate how long the batch will take. */
const probeSeconds = 0.012;
const progressSeconds = 0.1;

type Prefix = { done: number; totals: Totals; readonly add: (chunk: Chunk) => void };

/** Adds up chunks in order. One that arrives early waits until all earlier ones have arrived. */
function gaplessPrefix(first: number): Prefix {
  const waiting = new Map<number, Chunk>();
  const prefix: Prefix = {
    done: 0,
    totals: noTotals,
    add(chunk) {
      waiting.set(chunk.from, chunk);
      for (let due; (due = waiting.get(first + prefix.done));) {
        const { from, to } = due;
        waiting.delete(from);
        prefix.done += to - from + 1;
        prefix.totals = addTotals(prefix.totals, due);
      }
    },
  };
  return prefix;
}

/** Runs a batch on the main thread without blocking input. A long batch also uses workers. */
export async function runBatch(batch: Batch, options: BatchOptions = {}): Promise<BatchResult> {
  const { threads = availableParallelism(), signal, onProgress } = options;
  const total = batch.last - batch.first + 1;
  const ledger = createLedger();
  const kernel = createKernel(batch.board, batch.seed);
  const began = performance.now();
  let helpers: Promise<BatchResult[]> | undefined;
  let reported = 0;
  const prefix = gaplessPrefix(batch.first);

  const work = workThrough(batch, ledger, kernel);
  let step = work.next();
  for (; !step.done; step = work.next()) {
    prefix.add(step.value);
    const { done, totals } = prefix;
    const seconds = (performance.now() - began) / 1000;
    if (!helpers && seconds > probeSeconds && (seconds / done) * (total - done) > worthAWorker) {
      helpers = Promise.all(
        Array.from({ length: threads - 1 }, () =>
          onThread(islandTasks.batch, { batch, ledger }, { onProgress: prefix.add }),
        ),
      );
      helpers.catch(() => stopClaims(ledger));
    }
    if (seconds - reported >= progressSeconds) {
      reported = seconds;
      onProgress?.({ done, total, seconds, ...totals });
    }
    await nextTurn();
    if (signal?.aborted) stopClaims(ledger);
  }

  return joinResults([{ tally: kernel.tally(), found: step.value }, ...((await helpers) ?? [])]);
}
