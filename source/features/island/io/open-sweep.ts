import type { GameDefinition } from '@/core/state/host';
import { createStore } from '@/core/state/store';
import type { Island } from '../model/map/island';
import { type Rules, withDefaults } from '../model/rules/rules';
import { firstSweep, sweepParser } from '../model/sweep/sweep';
import { reduceSweep, solveNext, type SweepAction, type SweepState } from '../model/sweep/reducer';
import { onThread } from '@/system/threads/tasks';
import { refusalOf } from './solver';

export const sweepGame: GameDefinition<
  Island,
  SweepState,
  SweepAction,
  { readonly rules?: Partial<Rules> }
> = {
  open({ value: island }, _, options) {
    const sweep = sweepParser.parse(firstSweep)!;
    const opening = solveNext({ island, rules: withDefaults(options?.rules), sweep, points: [] });
    let stopper = new AbortController();
    const store = createStore(reduceSweep, opening, (effect, answer) => {
      stopper.abort();
      stopper = new AbortController();
      const { signal } = stopper;
      void onThread({ type: 'solve', ...effect }, { signal })
        .catch(refusalOf)
        .then(
          (solution) => signal.aborted || answer({ type: 'solved', rules: effect.rules, solution }),
        );
    });
    return { ...store, close: () => stopper.abort() };
  },
};
