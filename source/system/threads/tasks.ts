import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { packageRoot } from '../files/paths';
import { causeOf, Failure } from '../process/exit';

/** Work for a thread. A function cannot be sent to a thread, so `app/worker.ts` finds it by name. */
export type Task<Input = unknown, Result = unknown, Progress = unknown> = {
  readonly name: string;
  run(input: Input, report: (progress: Progress) => void): Promise<Result>;
};

export const defineTask = <Input, Result, Progress = never>(
  name: string,
  run: Task<Input, Result, Progress>['run'],
): Task<Input, Result, Progress> => ({ name, run });

type TaskOptions<Progress> = {
  /** Aborting ends the thread at once, and rejects the promise with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
};

export async function startWorker(name: string, input?: unknown): Promise<Worker> {
  const threads = await import('node:worker_threads');
  return new threads.Worker(join(packageRoot, 'dist', 'worker.js'), {
    workerData: { name, input },
  });
}

export const workerFailure = (cause: string): Failure =>
  new Failure(`A worker thread died: ${cause}.`);

/** Runs a task on a new thread. The promise is rejected if the thread ends without a result. */
export async function runOnThread<Input, Result, Progress>(
  { name }: Task<Input, Result, Progress>,
  input: Input,
  { signal, onProgress }: TaskOptions<Progress> = {},
): Promise<Result> {
  signal?.throwIfAborted();
  const worker = await startWorker(name, input);
  return new Promise((resolve, reject) => {
    const fail = (cause: string): void => reject(workerFailure(cause));
    function stop(): void {
      reject(signal?.reason as Error);
      worker.removeAllListeners('message');
      void worker.terminate();
    }
    if (signal?.aborted) return stop();
    signal?.addEventListener('abort', stop);
    worker.on('message', (message: { progress: Progress } | { result: Result }) =>
      'progress' in message ? onProgress?.(message.progress) : resolve(message.result),
    );
    worker.once('error', (error) => fail(causeOf(error)));
    worker.once('exit', (status) => {
      signal?.removeEventListener('abort', stop);
      fail(`it ended with status ${status} and no result`);
    });
  });
}
