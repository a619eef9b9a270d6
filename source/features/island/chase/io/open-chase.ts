import type { ManagedStore } from '@/core/state/host';
import { createStore } from '@/core/state/store';
import { runOnThread } from '@/system/threads/tasks';
import { islandTasks } from '../../io/tasks';
import type { Island } from '../../model/map/island';
import { defaultRules } from '../../model/rules/rules';
import { type Chase, type ChaseAction, reduceChase, startChase } from '../model/reducer';
import { bestOn, type ProgressStore } from './progress-file';

export type ChaseStore = ManagedStore<Chase, ChaseAction>;

/** Creates the game's store, and works out the odds for its end card while the user plays. */
export function openChase(island: Island, progress: ProgressStore): ChaseStore {
  const store = createStore(reduceChase, startChase(island), ({ score }, answer) => {
    answer({ type: 'recorded', earlierBest: bestOn(progress.snapshot().state, island) });
    progress.record(island, score);
  });
  const solver = new AbortController();
  runOnThread(islandTasks.solve, { island, rules: defaultRules }, { signal: solver.signal }).then(
    (solution) =>
      'odds' in solution &&
      store.dispatch({ type: 'oddsSolved', randomChance: solution.odds.chances.escaped }),
    // The end card is complete enough without the odds.
    () => {},
  );
  return { ...store, close: () => solver.abort() };
}
