import { defineTask } from '@/system/threads/tasks';
import type { Terrain } from '../model/map/island';
import type { Rules } from '../model/rules/rules';
import type { Batch, Run } from '../model/simulation/batch';
import { type Board, createBoard } from '../model/simulation/board';
import type { Chunk, WorkCounter } from './batch-chunks';

type Scenario = { readonly island: Terrain; readonly rules: Rules };
const boardOf = ({ island, rules }: Scenario): Board => createBoard(island, rules);

/** The work that can run on a worker thread. Lazy imports keep a thread quick to start. */
export const islandTasks = {
  batch: defineTask(
    'batch',
    async (input: { batch: Batch; counter: WorkCounter }, report: (chunk: Chunk) => void) =>
      (await import('./batch-chunks')).runAllChunks(input.batch, input.counter, report),
  ),
  solve: defineTask('solve', async (input: Scenario & { tolerance?: number }) =>
    (await import('../model/odds/solve')).solve(boardOf(input), input.tolerance),
  ),
  lifetimes: defineTask('lifetimes', async (input: Scenario) =>
    (await import('../model/odds/lifetimes')).exactLifetimes(boardOf(input)),
  ),
  escapeMap: defineTask('escapeMap', async (input: Scenario) =>
    (await import('../model/odds/escape-map')).escapeMap(boardOf(input)),
  ),
  chances: defineTask('chances', async (input: Scenario) =>
    (await import('../model/odds/chances-table')).chancesTable(boardOf(input)),
  ),
  earlyHistory: defineTask('earlyHistory', async (input: Scenario & Pick<Run, 'seed' | 'runs'>) =>
    (await import('../model/live/history')).runEarlyHistory(boardOf(input), input.seed, input.runs),
  ),
};
