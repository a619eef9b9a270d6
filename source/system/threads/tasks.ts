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

type Thread<Input, Result, Progress> = {
  readonly run: (input: Input, onProgress?: (progress: Progress) => void) => Promise<Result>;
  /** Ends the thread at once, and rejects the runs that have no result yet. */
  readonly stop: (reason?: unknown) => void;
};

/**
 * A thread that can run a task many times, and so can cache results between the runs. It starts
 * with the first run, and keeps the process alive only while a run is waiting for its result.
 */
export function threadFor<Input, Result, Progress>({
  name,
}: Task<Input, Result, Progress>): Thread<Input, Result, Progress> {
  const waiting: {
    resolve: (result: Result) => void;
    reject: (reason: unknown) => void;
    onProgress?: (progress: Progress) => void;
  }[] = [];
  let current: Worker | undefined;

  function stop(reason?: unknown): void {
    void current?.terminate();
    current = undefined;
    for (const { reject } of waiting.splice(0)) reject(reason);
  }

  function start(): Worker {
    // Most commands use no threads, so the module is loaded only now.
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    const worker = new Worker(join(packageRoot, 'dist', 'worker.js'), { workerData: name });
    function fail(cause: string): void {
      if (worker === current) stop(new Failure(`A worker thread died: ${cause}.`));
    }
    worker.once('error', (error) => fail(causeOf(error)));
    worker.once('exit', (status) => fail(`it ended with status ${status} and no result`));
    return worker.on('message', (message: { progress: Progress } | { result: Result }) => {
      if (worker !== current) return;
      if ('progress' in message) return waiting[0]!.onProgress?.(message.progress);
      waiting.shift()!.resolve(message.result);
      if (waiting.length === 0) worker.unref();
    });
  }

  return {
    stop,
    run(input, onProgress) {
      current ??= start();
      current.ref();
      current.postMessage(input);
      return new Promise((resolve, reject) => waiting.push({ resolve, reject, onProgress }));
    },
  };
}

/** Runs a task once, on a new thread. */
export async function runOnThread<Input, Result, Progress>(
  task: Task<Input, Result, Progress>,
  input: Input,
  { signal, onProgress }: TaskOptions<Progress> = {},
): Promise<Result> {
  signal?.throwIfAborted();
  const thread = threadFor(task);
  const abort = (): void => thread.stop(signal?.reason);
  signal?.addEventListener('abort', abort);
  try {
    return await thread.run(input, onProgress);
  } finally {
    signal?.removeEventListener('abort', abort);
    thread.stop();
  }
}
