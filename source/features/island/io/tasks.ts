import { defineTask } from '@/system/threads/tasks';
import type { EarlyHistoryInput } from '../model/live/history';
import { cellsOf } from '../model/rules/cells';
import { arenaOf, type Scenario } from '../model/rules/round';
import type { Batch } from '../model/simulation/batch';
import type { Chunk, WorkCounter } from './batch-chunks';

/** The work that can run on a worker thread. Lazy imports keep a thread quick to start. */
export const islandTasks = {
  batch: defineTask(
    'batch',
    async (input: { batch: Batch; counter: WorkCounter }, report: (chunk: Chunk) => void) =>
      (await import('./batch-chunks')).runChunks(input.batch, input.counter, report),
  ),
  solve: defineTask('solve', async (input: Scenario & { tolerance?: number }) =>
    (await import('../model/odds/solve')).solve(arenaOf(input), input.tolerance),
  ),
  lifetimes: defineTask('lifetimes', async (input: Scenario) =>
    (await import('../model/odds/lifetimes')).exactLifetimes(arenaOf(input)),
  ),
  escapeMap: defineTask('escapeMap', async (input: Scenario) =>
    (await import('../model/odds/escape-map')).escapeMap(arenaOf(input)),
  ),
  chances: defineTask('chances', async (input: Scenario) =>
    (await import('../model/odds/chances-table')).chancesTable(arenaOf(input)),
  ),
  earlyHistory: defineTask('earlyHistory', async (run: EarlyHistoryInput) =>
    (await import('../model/live/history')).runEarlyHistory(run),
  ),
  solveChase: defineTask('solveChase', async ({ island }: Scenario) =>
    (await import('../chase/model/solve')).solveChase(cellsOf(island)),
  ),
};
