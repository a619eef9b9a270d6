// A thread that stays, for work that gets quicker by remembering what it has done.
import type { Worker } from 'node:worker_threads';
import { causeOf } from '../process/exit';
import { startWorker, type Task, workerDeath } from './tasks';

/** A task that never ends. Its `run` only carries the types of a question and of its answer. */
export type Service<Question, Answer> = Task<Question, Answer>;

export const defineService = <Question, Answer>(
  name: string,
  load: () => Promise<(question: Question) => Answer>,
): Service<Question, Answer> => ({
  name,
  async run() {
    const [{ parentPort }, answer] = await Promise.all([import('node:worker_threads'), load()]);
    parentPort!.on('message', (question: Question) => parentPort!.postMessage(answer(question)));
    return new Promise(() => {});
  },
});

/**
 * Questions are answered in turn. The thread starts at the first, and keeps the process alive only
 * while one is open.
 */
export function connectTo<Question, Answer>({
  name,
}: Service<Question, Answer>): (question: Question) => Promise<Answer> {
  const waiting: { resolve: (answer: Answer) => void; reject: (error: Error) => void }[] = [];
  let thread: Promise<Worker> | undefined;

  async function start(): Promise<Worker> {
    const worker = await startWorker(name);
    worker.on('message', (answer: Answer) => {
      waiting.shift()!.resolve(answer);
      if (waiting.length === 0) worker.unref();
    });
    worker.once('error', (error) => {
      thread = undefined;
      for (const { reject } of waiting.splice(0)) reject(workerDeath(causeOf(error)));
    });
    return worker;
  }

  return async (question) => {
    const worker = await (thread ??= start());
    worker.ref();
    worker.postMessage(question);
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  };
}
