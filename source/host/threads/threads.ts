import { join } from 'node:path';
import type { Batch } from '../../island/batch';
import type { Terrain } from '../../island/island';
import type { Solution } from '../../island/odds/solve';
import type { Rules } from '../../island/rules';
import type { Chunk, Ledger, Share } from './batch-share';
import { causeOf, Failure } from '../process/failure';
import { packageRoot } from '../files/paths';

type BatchTask = { readonly type: 'batch'; readonly batch: Batch; readonly ledger: Ledger };

type SolveTask = {
  readonly type: 'solve';
  readonly island: Terrain;
  readonly rules: Rules;
  readonly tolerance?: number;
};

export type Task = BatchTask | SolveTask;

type Listener = { readonly signal?: AbortSignal; readonly onChunk?: (chunk: Chunk) => void };

type Post = { readonly chunk: Chunk } | { readonly result: Share | Solution };

/** Runs a task on a thread of its own. However the thread ends, the promise settles. */
export function onThread(task: BatchTask, listener: Listener): Promise<Share>;
export function onThread(task: SolveTask, listener?: Listener): Promise<Solution>;
export async function onThread(
  task: Task,
  { signal, onChunk }: Listener = {},
): Promise<Share | Solution> {
  const { Worker } = await import('node:worker_threads');
  signal?.throwIfAborted();
  const worker = new Worker(join(packageRoot, 'dist', 'worker.js'), { workerData: task });
  const stop = (): void => void worker.terminate();
  signal?.addEventListener('abort', stop);
  return new Promise((resolve, reject) => {
    const fail = (cause: string): void => reject(new Failure(`A worker thread died: ${cause}.`));
    worker.on('message', (post: Post) =>
      'chunk' in post ? onChunk?.(post.chunk) : resolve(post.result),
    );
    worker.once('error', (error) => fail(causeOf(error)));
    worker.once('exit', (status) => {
      signal?.removeEventListener('abort', stop);
      fail(`it ended with status ${status} and no result`);
    });
  });
}
