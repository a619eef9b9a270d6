import { say } from '@/core/state/message';
import { grouped } from '@/core/text/numbers';
import type { Progress } from '../simulation/batch';
import {
  addTotals,
  byEnding,
  type Counts,
  type Ending,
  noTotals,
  type Tally,
  type Totals,
} from '../simulation/tally';
import { withMilestone } from './history';
import { count, open, rejoin } from './playback';
import { isComplete, isFinishing, type Watch, type WatchStep } from './state';

function startJob(watch: Watch, first: number, sought?: Ending): WatchStep {
  if (watch.job) return { state: watch };
  const { board, run } = watch;
  const job = {
    done: 0,
    total: run.runs - first + 1,
    seconds: 0,
    outcomes: byEnding(() => 0),
    sought,
  };
  return {
    state: { ...watch, job, isPlaying: false },
    requests: [{ type: 'batch', batch: { board, seed: run.seed, first, last: run.runs, sought } }],
  };
}

export function finish(watch: Watch): WatchStep {
  if (isComplete(watch)) return { state: rejoin(watch) };
  const { state, requests } = startJob(
    { ...watch, wantsResults: true },
    watch.tally.simulations + 1,
  );
  return { state, requests: requests && [...requests, { type: 'trace', run: watch.run }] };
}

/** From the summary, a search covers the whole run. */
export const searchStart = ({ showing, timeline }: Watch): number =>
  showing === 'summary' ? 1 : timeline.present.number + 1;

const noneFound = ({ run }: Watch, sought: Ending): string =>
  `Found none that ends up ${sought}, up to the last simulation (${grouped(run.runs)}).`;

export function search(watch: Watch, sought: Ending): WatchStep {
  if (searchStart(watch) <= watch.run.runs) return startJob(watch, searchStart(watch), sought);
  return { state: { ...watch, notice: [say(noneFound(watch, sought), 'warning')] } };
}

export function endJob(watch: Watch, tally: Tally, found: number | undefined): WatchStep {
  const { job } = watch;
  const idle = { ...watch, job: undefined };
  if (!job?.sought) {
    const step = count(idle, tally);
    return { ...step, state: rejoin(step.state) };
  }
  if (found !== undefined) {
    const notice = [
      say(`The next mouse that ends up ${job.sought} is number ${grouped(found)}.`, 'good'),
    ];
    return { state: { ...open(idle, found), isPlaying: true, notice } };
  }
  const text = tally.simulations < job.total ? 'Search cancelled.' : noneFound(watch, job.sought);
  return { state: { ...idle, notice: [say(text, 'warning')] } };
}

/** The tally, with what a finishing batch has done so far. That too starts at 1 and has no gap. */
export function countsSoFar(watch: Pick<Watch, 'tally' | 'job'>): Counts & Totals {
  const { tally, job } = watch;
  if (!job || !isFinishing(watch)) return tally;
  const done = { outcomes: job.outcomes, lifetimes: job.lifetimes ?? noTotals.lifetimes };
  return { simulations: tally.simulations + job.done, ...addTotals(tally, done) };
}

export function progressed(before: Watch, progress: Progress): Watch {
  const watch = { ...before, job: before.job && { ...before.job, ...progress } };
  return { ...watch, history: withMilestone(watch.history, countsSoFar(watch)) };
}
