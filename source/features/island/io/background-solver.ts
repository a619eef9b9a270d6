// Computes the odds for the live view and the editor, starting with the figures that they need first.

import { setTimeout as delay } from 'node:timers/promises';
import { causeOf } from '@/system/process/exit';
import { unlessAborted } from '@/system/threads/latest';
import { runOnThread, type Task } from '@/system/threads/tasks';
import type { ExactOdds, SolveAnswer } from '../model/odds/exact-odds';
import type { Refusal } from '../model/odds/workload';
import type { Scenario } from '../model/rules/round';
import { islandTasks } from './tasks';

/** Without this delay, holding a key in the editor would start a thread for every tile. */
const debounceMilliseconds = 60;
/** The screens show only a few decimals, so the solver can stop early with lasting cheese. */
const tolerance = 1e-7;

/** The seed is fixed, so that the simulated odds change only because of the user's edit. */
const sample = { seed: '1', runs: 1_000_000 };

/** Runs a task on a thread. If it fails or is cancelled, the result is a refusal that says why. */
export const tryOnThread = <Input, Result>(
  task: Task<Input, Result, never>,
  input: Input,
  signal: AbortSignal,
): Promise<Result | Refusal> =>
  runOnThread(task, input, { signal }).catch((error) => ({ refusal: causeOf(error) }));

/** Dispatches each figure as soon as it is ready, until the signal cancels the work. */
export async function solveInBackground(
  screen: 'live' | 'editor',
  scenario: Scenario,
  answer: (action: SolveAnswer) => void,
  signal: AbortSignal,
): Promise<void> {
  const report = unlessAborted(signal, (solution: ExactOdds) =>
    answer({ type: 'solved', solution }),
  );
  const input = { ...scenario, ...sample, tolerance };
  const run = <Result>(task: Task<typeof input, Result, never>): Promise<Result | Refusal> =>
    tryOnThread(task, input, signal);
  const isLive = screen === 'live';

  // If the work is cancelled during the delay, no task below starts a thread.
  await delay(debounceMilliseconds, undefined, { signal }).catch(() => {});
  if (!isLive)
    void run(islandTasks.solveChase).then((chase) => 'escape' in chase && report({ chase }));
  const solution = await run(islandTasks.solve);
  report(solution);
  if ('refusal' in solution) {
    // The editor falls back on simulated odds. The live view already shows its own counts.
    if (isLive) return;
    const simulated = await run(islandTasks.earlyHistory);
    return report('refusal' in simulated ? simulated : { simulated });
  }
  if (isLive) report({ chances: await run(islandTasks.chances) });
  report({ escapes: await run(islandTasks.escapeMap) });
  if (!isLive) return;
  const lifetimes = await run(islandTasks.lifetimes);
  if (lifetimes instanceof Float64Array) report({ lifetimes });
}
