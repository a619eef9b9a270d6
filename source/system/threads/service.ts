// A service is a worker thread that answers many requests, so that it can cache results between them.
import type { Worker } from 'node:worker_threads';
import { causeOf } from '../process/exit';
import { startWorker, type Task, workerFailure } from './tasks';

/** A task that never finishes. The type of its `run` only records the request and response types. */
type Service<Request, Response> = Task<Request, Response>;

export const defineService = <Request, Response>(
  name: string,
  load: () => Promise<(request: Request) => Response>,
): Service<Request, Response> => ({
  name,
  async run() {
    const [{ parentPort }, answer] = await Promise.all([import('node:worker_threads'), load()]);
    parentPort!.on('message', (request: Request) => parentPort!.postMessage(answer(request)));
    return new Promise(() => {});
  },
});

/**
 * Returns a function that sends a request. The thread starts with the first request, answers them in
 * order, and keeps the process alive only while a request is waiting.
 */
export function connectToService<Request, Response>({
  name,
}: Service<Request, Response>): (request: Request) => Promise<Response> {
  const waiting: { resolve: (response: Response) => void; reject: (error: Error) => void }[] = [];
  let thread: Promise<Worker> | undefined;

  async function start(): Promise<Worker> {
    const worker = await startWorker(name);
    worker.on('message', (response: Response) => {
      waiting.shift()!.resolve(response);
      if (waiting.length === 0) worker.unref();
    });
    worker.once('error', (error) => {
      thread = undefined;
      for (const { reject } of waiting.splice(0)) reject(workerFailure(causeOf(error)));
    });
    return worker;
  }

  return async (request) => {
    const worker = await (thread ??= start());
    worker.ref();
    worker.postMessage(request);
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  };
}
