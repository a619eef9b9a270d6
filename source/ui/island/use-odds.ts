import { useEffect, useState } from 'react';
import { causeOf } from '../../host/process/failure';
import { onThread } from '../../host/threads/threads';
import type { Island } from '../../island/island';
import type { Odds, Solution } from '../../island/odds/solve';
import type { Rules } from '../../island/rules';

export type OddsState = {
  /** Of this very island; undefined while it is being solved, or if it cannot be. */
  readonly odds: Odds | undefined;
  readonly refusal: string | undefined;
  /** Of the last other island that was solved. */
  readonly earlier: Odds | undefined;
};

type Solved = {
  readonly rows: Island['rows'];
  readonly rules: Rules;
  readonly solution: Solution;
  readonly earlier: Odds | undefined;
};

/** Long enough that a held key does not start a thread for every tile. */
const settleMilliseconds = 60;

const oddsIn = (solved: Solved | undefined): Odds | undefined =>
  solved && 'odds' in solved.solution ? solved.solution.odds : undefined;

/** Solves on a worker thread, which is stopped as soon as the island changes. */
export function useOdds({ rows }: Island, rules: Rules): OddsState {
  const [solved, setSolved] = useState<Solved>();
  useEffect(() => {
    const stopper = new AbortController();
    const timer = setTimeout(() => {
      void onThread(
        { type: 'solve', island: { rows }, rules, tolerance: 1e-7 },
        { signal: stopper.signal },
      )
        .catch((error) => ({ refusal: causeOf(error) }))
        .then((solution) => {
          if (!stopper.signal.aborted)
            setSolved((last) => ({ rows, rules, solution, earlier: oddsIn(last) }));
        });
    }, settleMilliseconds);
    return () => {
      clearTimeout(timer);
      stopper.abort();
    };
  }, [rows, rules]);

  if (solved?.rows !== rows || solved.rules !== rules)
    return { odds: undefined, refusal: undefined, earlier: oddsIn(solved) };
  return {
    odds: oddsIn(solved),
    refusal: 'refusal' in solved.solution ? solved.solution.refusal : undefined,
    earlier: solved.earlier,
  };
}
