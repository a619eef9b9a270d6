// Threads share a batch by claiming chunks of simulations from a counter in shared memory.

import type { Batch } from '../model/simulation/batch';
import { createKernel, type Kernel } from '../model/simulation/kernel';
import { addTallies, type Tally, type Totals, totalsSince } from '../model/simulation/tally';

/** The result of a batch, or of one thread's part of it. `found` is the result of a search. */
export type BatchResult = { readonly tally: Tally; readonly found: number | undefined };

/** Several threads may find a match before they stop. The lowest number is the answer. */
export function joinResults(shares: readonly BatchResult[]): BatchResult {
  const finds = shares.flatMap(({ found }) => found ?? []);
  return {
    tally: shares.map(({ tally }) => tally).reduce(addTallies),
    found: finds.length > 0 ? Math.min(...finds) : undefined,
  };
}

/** A range of consecutive simulations that one thread has finished. */
export type Chunk = Totals & { readonly from: number; readonly to: number };

/** Two numbers in shared memory: how many simulations are claimed, and a flag to stop. */
export type Ledger = BigInt64Array;

export const createLedger = (): Ledger => new BigInt64Array(new SharedArrayBuffer(16));

export const stopClaims = (ledger: Ledger): void => void Atomics.store(ledger, 1, 1n);

/** Long enough that claiming costs almost nothing, and short enough that keys feel instant. */
const chunkMilliseconds = 6;

/**
 * Runs and yields one chunk at a time, and returns what a search found. Chunks are claimed in order
 * and always finished, so a stopped batch has run its first n simulations with no gap.
 */
export function* workThrough(
  { first, last, sought }: Batch,
  ledger: Ledger,
  kernel: Kernel,
): Generator<Chunk, number | undefined> {
  let size = 1;
  let before = kernel.totals();
  while (Atomics.load(ledger, 1) === 0n) {
    const from = first + Number(Atomics.add(ledger, 0, BigInt(size)));
    if (from > last) break;
    const to = Math.min(from + size - 1, last);
    const began = performance.now();
    const found = kernel.run(from, to, sought);
    if (found !== undefined) {
      stopClaims(ledger);
      return found;
    }
    const growth = Math.min(4, chunkMilliseconds / (performance.now() - began));
    size = Math.ceil(size * growth);
    const now = kernel.totals();
    yield { from, to, ...totalsSince(before, now) };
    before = now;
  }
  return undefined;
}

/** Runs chunks on a worker thread until none are left. */
export function workToEnd(
  batch: Batch,
  ledger: Ledger,
  report: (chunk: Chunk) => void,
): BatchResult {
  const kernel = createKernel(batch.board, batch.seed);
  for (const work = workThrough(batch, ledger, kernel); ;) {
    const step = work.next();
    if (step.done) return { tally: kernel.tally(), found: step.value };
    report(step.value);
  }
}
