// The entry point of a worker thread: it does one task, posts the result and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { createBoard } from '../../island/board';
import { createKernel } from '../../island/kernel';
import type { Solution } from '../../island/odds/solve';
import { type Share, workThrough } from './batch-share';
import type { Task } from './threads';

async function perform(task: Task): Promise<Share | Solution> {
  if (task.type === 'solve') {
    const { solve } = await import('../../island/odds/solve');
    return solve(createBoard(task.island, task.rules), task.tolerance);
  }
  const kernel = createKernel(task.batch.board, task.batch.seed);
  const work = workThrough(task.batch, task.ledger, kernel);
  for (;;) {
    const step = work.next();
    if (step.done) return { tally: kernel.tally(), found: step.value };
    parentPort?.postMessage({ chunk: step.value });
  }
}

parentPort?.postMessage({ result: await perform(workerData as Task) });
