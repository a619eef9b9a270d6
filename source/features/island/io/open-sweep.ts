import type { ManagedStore } from '@/core/state/host';
import { createStore } from '@/core/state/store';
import { createLatest, unlessAborted } from '@/system/threads/latest';
import { onThread } from '@/system/threads/tasks';
import type { Island } from '../model/map/island';
import type { Rules } from '../model/rules/rules';
import {
  firstSweep,
  reduceSweep,
  solveNext,
  type SweepAction,
  sweepParser,
  type SweepState,
} from '../model/sweep/sweep';
import { refusalOf } from './solver';
import { islandTasks } from './tasks';

export type SweepStore = ManagedStore<SweepState, SweepAction>;

export function openSweep(island: Island, rules: Rules): SweepStore {
  const opening = solveNext({ island, rules, sweep: sweepParser.parse(firstSweep)!, points: [] });
  const solver = createLatest();
  const store = createStore(reduceSweep, opening, (effect, answer) => {
    const signal = solver.start();
    const tell = unlessAborted(signal, answer);
    void onThread(islandTasks.solve, effect, { signal })
      .catch(refusalOf)
      .then((solution) => tell({ type: 'solved', rules: effect.rules, solution }));
  });
  return { ...store, close: solver.cancel };
}
