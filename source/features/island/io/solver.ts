import type { Refusal } from '../model/odds/workload';
import type { ExactOdds, SolveAnswer, SolveEffect } from '../model/odds/exact-odds';
import { causeOf } from '@/system/process/failure';
import { onThread } from '@/system/threads/tasks';

/** Long enough that a held key does not start a thread for every tile. */
const settleMilliseconds = 60;

/** One seed, so that an edit moves the simulated odds only where it changes a life. */
const sample = { seed: '1', runs: 1_000_000 };

export const refusalOf = (error: unknown): Refusal => ({ refusal: causeOf(error) });

/** One thread after another, the most wanted figures first. */
async function* solveInStages(effect: SolveEffect, signal: AbortSignal): AsyncGenerator<ExactOdds> {
  const { island, rules, purpose } = effect;
  const given = { island, rules };
  const solution = await onThread({ type: 'solve', ...given, tolerance: 1e-7 }, { signal }).catch(
    refusalOf,
  );
  yield solution;
  if ('refusal' in solution) {
    if (purpose === 'watching') return;
    const task = { type: 'trace', island, rules, ...sample } as const;
    yield await onThread(task, { signal }).then((simulated) => ({ simulated }), refusalOf);
    return;
  }
  if (purpose === 'watching') {
    yield { chances: await onThread({ type: 'chances', ...given }, { signal }).catch(refusalOf) };
  }
  yield { escapes: await onThread({ type: 'escapeMap', ...given }, { signal }).catch(refusalOf) };
  if (purpose === 'watching') {
    yield {
      lifetimes: await onThread({ type: 'lifetimes', ...given }, { signal }).catch(() => undefined),
    };
  }
}

export type Solver = {
  /** Stops the request before this one, so that only the latest is ever answered. */
  readonly solve: (effect: SolveEffect, answer: (action: SolveAnswer) => void) => void;
  readonly stop: () => void;
};

export function createSolver(): Solver {
  let stop = (): void => {};
  return {
    stop: () => stop(),
    solve(effect, answer) {
      stop();
      const stopper = new AbortController();
      async function work(): Promise<void> {
        for await (const solution of solveInStages(effect, stopper.signal)) {
          if (stopper.signal.aborted) return;
          answer({ type: 'solved', solution });
        }
      }
      const timer = setTimeout(() => void work(), settleMilliseconds);
      stop = () => {
        clearTimeout(timer);
        stopper.abort();
      };
    },
  };
}
