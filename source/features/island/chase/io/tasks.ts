import { defineTask } from '@/system/threads/tasks';
import type { Terrain } from '../../model/map/island';

/** The editor solves on a thread, so that painting a large island stays smooth. */
export const solveChaseTask = defineTask('solveChase', async (island: Terrain) => {
  const { cellsOf } = await import('../../model/rules/cells');
  return (await import('../model/solve')).solveChase(cellsOf(island));
});
