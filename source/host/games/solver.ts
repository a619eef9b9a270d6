import type { SolveAnswer, SolveRequest } from '../../island/watch/exact-odds';
import { causeOf } from '../process/failure';
import { onThread } from '../threads/threads';

/** Long enough that a held key does not start a thread for every tile. */
const settleMilliseconds = 60;

export type Solver = {
  /** Stops the request before this one, so that only the latest is ever answered. */
  readonly solve: (request: SolveRequest, answer: (action: SolveAnswer) => void) => void;
  readonly stop: () => void;
};

export function createSolver(): Solver {
  let stop = (): void => {};
  return {
    stop: () => stop(),
    solve({ island, rules }, answer) {
      stop();
      const stopper = new AbortController();
      const { signal } = stopper;
      const timer = setTimeout(() => {
        void onThread({ type: 'solve', island, rules, tolerance: 1e-7 }, { signal })
          .catch((error) => ({ refusal: causeOf(error) }))
          .then((solution) => signal.aborted || answer({ type: 'solved', solution }));
      }, settleMilliseconds);
      stop = () => {
        clearTimeout(timer);
        stopper.abort();
      };
    },
  };
}
