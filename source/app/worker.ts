// The entry point of a worker thread: it does one task, posts the result and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { createBoard } from '@/features/island/model/simulation/board';
import { createKernel } from '@/features/island/model/simulation/kernel';
import { workThrough } from '@/features/island/io/batch-ledger';
import type { Task, Tasks, TaskType } from '@/features/island/io/tasks';

type EffectHandler<Type extends TaskType> = (
  task: Task<Type>,
  tell: (news: Tasks[Type]['news']) => void,
) => Tasks[Type]['result'] | Promise<Tasks[Type]['result']>;

/** All but a batch load their code late, so that a helper of `simulate` starts quickly. */
const performers: { [Type in TaskType]: EffectHandler<Type> } = {
  batch({ batch, ledger }, tell) {
    const kernel = createKernel(batch.board, batch.seed);
    const work = workThrough(batch, ledger, kernel);
    for (;;) {
      const step = work.next();
      if (step.done) return { tally: kernel.tally(), found: step.value };
      tell(step.value);
    }
  },
  async solve({ island, rules, tolerance }) {
    const { solve } = await import('@/features/island/model/odds/solve');
    return solve(createBoard(island, rules), tolerance);
  },
  async lifetimes({ island, rules }) {
    const { exactLifetimes } = await import('@/features/island/model/odds/lifetimes');
    return exactLifetimes(createBoard(island, rules));
  },
  async escapeMap({ island, rules }) {
    const { escapeMap } = await import('@/features/island/model/odds/escape-map');
    return escapeMap(createBoard(island, rules));
  },
  async chances({ island, rules }) {
    const { chancesTable } = await import('@/features/island/model/odds/chances-table');
    return chancesTable(createBoard(island, rules));
  },
  async trace({ island, rules, seed, runs }) {
    const { runEarlyHistory } = await import('@/features/island/model/live/history');
    return runEarlyHistory(createBoard(island, rules), seed, runs);
  },
  verify: async (task, tell) =>
    (await import('@/features/verify/io/verify-task')).performVerify(task, tell),
};

const handleEffect = <Type extends TaskType>(task: Task<Type>): ReturnType<EffectHandler<Type>> =>
  performers[task.type](task, (news) => parentPort?.postMessage({ news }));

parentPort?.postMessage({ result: await handleEffect(workerData as Task<TaskType>) });
