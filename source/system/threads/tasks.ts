import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { packageRoot } from '../files/paths';
import { causeOf, Failure } from '../process/exit';

/** Work for a thread. The worker finds it by its name, among those that the features list. */
export type Task<Input = unknown, Result = unknown, Progress = unknown> = {
  readonly name: string;
  run(input: Input, report: (progress: Progress) => void): Promise<Result>;
};

export const defineTask = <Input, Result, Progress = never>(
  name: string,
  run: Task<Input, Result, Progress>['run'],
): Task<Input, Result, Progress> => ({ name, run });

type Listener<Progress> = {
  /** Ends the thread at once, and rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
};

export async function startWorker(name: string, input?: unknown): Promise<Worker> {
  const threads = await import('node:worker_threads');
  return new threads.Worker(join(packageRoot, 'dist', 'worker.js'), {
    workerData: { name, input },
  });
}

export const workerDeath = (cause: string): Failure =>
  new Failure(`A worker thread died: ${cause}.`);

/** Runs a task on a thread of its own. However the thread ends, the promise settles. */
export async function onThread<Input, Result, Progress>(
  { name }: Task<Input, Result, Progress>,
  input: Input,
  { signal, onProgress }: Listener<Progress> = {},
): Promise<Result> {
  signal?.throwIfAborted();
  const worker = await startWorker(name, input);
  return new Promise((resolve, reject) => {
    const fail = (cause: string): void => reject(workerDeath(cause));
    function stop(): void {
      reject(signal?.reason as Error);
      worker.removeAllListeners('message');
      void worker.terminate();
    }
    if (signal?.aborted) return stop();
    signal?.addEventListener('abort', stop);
    worker.on('message', (post: { progress: Progress } | { result: Result }) =>
      'progress' in post ? onProgress?.(post.progress) : resolve(post.result),
    );
    worker.once('error', (error) => fail(causeOf(error)));
    worker.once('exit', (status) => {
      signal?.removeEventListener('abort', stop);
      fail(`it ended with status ${status} and no result`);
    });
  });
}
