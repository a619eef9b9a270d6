// Threads share a batch by claiming chunks of simulations from a counter in shared memory.

import type { Batch } from '../model/simulation/batch';
import { createKernel } from '../model/simulation/kernel';
import { addTallies, type Tally, type Totals, totalsSince } from '../model/simulation/tally';

/** The result of a batch, or of one thread's part of it. `found` is the result of a search. */
export type BatchResult = { readonly tally: Tally; readonly found: number | undefined };

/** Several threads may find a match before they stop. The lowest number is the answer. */
export function joinResults(results: readonly BatchResult[]): BatchResult {
  const matches = results.flatMap(({ found }) => found ?? []);
  return {
    tally: results.map(({ tally }) => tally).reduce(addTallies),
    found: matches.length > 0 ? Math.min(...matches) : undefined,
  };
}

/** A range of consecutive simulations that one thread has finished. */
export type Chunk = Totals & { readonly from: number; readonly to: number };

/** Two numbers in shared memory: how many simulations are claimed, and a flag to stop. */
export type WorkCounter = BigInt64Array;

export const createWorkCounter = (): WorkCounter => new BigInt64Array(new SharedArrayBuffer(16));

export const requestStop = (counter: WorkCounter): void => void Atomics.store(counter, 1, 1n);

/** Long enough that claiming costs almost nothing, and short enough that keys feel instant. */
const chunkMilliseconds = 6;

/**
 * Runs and reports one chunk at a time, until none are left. Chunks are claimed in order and always
 * finished, so a stopped batch has run its first n simulations with no gap.
 */
export async function runChunks(
  { board, seed, first, last, sought }: Batch,
  counter: WorkCounter,
  report: (chunk: Chunk) => void | Promise<void>,
  kernel = createKernel(board, seed),
): Promise<BatchResult> {
  let size = 1;
  let before = kernel.totals();
  while (Atomics.load(counter, 1) === 0n) {
    const from = first + Number(Atomics.add(counter, 0, BigInt(size)));
    if (from > last) break;
    const to = Math.min(from + size - 1, last);
    const startTime = performance.now();
    const found = kernel.run(from, to, sought);
    if (found !== undefined) {
      requestStop(counter);
      return { tally: kernel.tally(), found };
    }
    // Size the next chunk to take `chunkMilliseconds`, but make it at most four times larger.
    const growth = Math.min(4, chunkMilliseconds / (performance.now() - startTime));
    size = Math.ceil(size * growth);
    const now = kernel.totals();
    await report({ from, to, ...totalsSince(before, now) });
    before = now;
  }
  return { tally: kernel.tally(), found: undefined };
}
