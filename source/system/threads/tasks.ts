import { join } from 'node:path';
import { packageRoot } from '../files/paths';
import { causeOf, Failure } from '../process/failure';
import type { Post, Task, Tasks, TaskType } from '@/features/island/io/tasks';

export type Listener<News> = {
  /** Ends the thread at once, and rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onNews?: ((news: News) => void) | undefined;
};

/** Runs a task on a thread of its own. However the thread ends, the promise settles. */
export async function onThread<Type extends TaskType>(
  task: Task<Type>,
  { signal, onNews }: Listener<Tasks[Type]['news']> = {},
): Promise<Tasks[Type]['result']> {
  const { Worker } = await import('node:worker_threads');
  signal?.throwIfAborted();
  const worker = new Worker(join(packageRoot, 'dist', 'worker.js'), { workerData: task });
  return new Promise((resolve, reject) => {
    const fail = (cause: string): void => reject(new Failure(`A worker thread died: ${cause}.`));
    function stop(): void {
      reject(signal?.reason as Error);
      worker.removeAllListeners('message');
      void worker.terminate();
    }
    signal?.addEventListener('abort', stop);
    worker.on('message', (post: Post<Type>) =>
      'news' in post ? onNews?.(post.news) : resolve(post.result),
    );
    worker.once('error', (error) => fail(causeOf(error)));
    worker.once('exit', (status) => {
      signal?.removeEventListener('abort', stop);
      fail(`it ended with status ${status} and no result`);
    });
  });
}
