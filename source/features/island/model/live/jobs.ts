// A job runs simulations in the background, either to finish the run or to search for an ending.

import { say } from '@/core/state/reducer';
import { formatNumber } from '@/core/text/text';
import type { Progress } from '../simulation/batch';
import {
  addTotals,
  type Counts,
  type Ending,
  noTotals,
  type Tally,
  type Totals,
} from '../simulation/tally';
import { withMilestone } from './history';
import { addToTally, rejoin, showSimulation } from './playback';
import { isComplete, isFinishing, type LiveState, type LiveStep } from './state';

function startJob(live: LiveState, first: number, sought?: Ending): LiveStep {
  if (live.job) return { state: live };
  const { board, run } = live;
  const progress = { ...noTotals, done: 0, total: run.runs - first + 1, seconds: 0 };
  const job = { ...progress, sought, wasPlaying: live.isPlaying };
  return {
    state: { ...live, job, isPlaying: false },
    effects: [{ type: 'batch', batch: { board, seed: run.seed, first, last: run.runs, sought } }],
  };
}

export function finish(live: LiveState): LiveStep {
  if (isComplete(live)) return { state: rejoin(live) };
  const { state, effects } = startJob({ ...live, wantsResults: true }, live.tally.simulations + 1);
  return { state, effects: effects && [...effects, { type: 'earlyHistory', run: live.run }] };
}

/** A search starts after the mouse on screen, or at the first mouse when the summary is shown. */
export const searchStart = ({ showing, timeline }: LiveState): number =>
  showing === 'summary' ? 1 : timeline.present.number + 1;

const noneFound = ({ run }: LiveState, sought: Ending): string =>
  `Found none that ends up ${sought}. The last mouse is number ${formatNumber(run.runs)}.`;

export function search(live: LiveState, sought: Ending): LiveStep {
  if (searchStart(live) <= live.run.runs) return startJob(live, searchStart(live), sought);
  return { state: { ...live, notice: [say(noneFound(live, sought), 'warning')] } };
}

export function endJob(live: LiveState, tally: Tally, found: number | undefined): LiveStep {
  const { job } = live;
  const idle = { ...live, job: undefined };
  if (!job?.sought) {
    const step = addToTally(idle, tally);
    return { ...step, state: rejoin(step.state) };
  }
  if (found !== undefined) {
    const notice = [
      say(`Found: mouse ${formatNumber(found)}. Press > for its last round.`, 'good'),
    ];
    return { state: { ...showSimulation(idle, found), isPlaying: job.wasPlaying, notice } };
  }
  const text = tally.simulations < job.total ? 'Search cancelled.' : noneFound(live, job.sought);
  return { state: { ...idle, notice: [say(text, 'warning')] } };
}

/** The tally plus the progress of a finishing job. Together they cover simulations 1 to n. */
export function countsSoFar(live: Pick<LiveState, 'tally' | 'job'>): Counts & Totals {
  const { tally, job } = live;
  if (!job || !isFinishing(live)) return tally;
  return { simulations: tally.simulations + job.done, ...addTotals(tally, job) };
}

export function applyProgress(before: LiveState, progress: Progress): LiveState {
  const live = { ...before, job: before.job && { ...before.job, ...progress } };
  return { ...live, history: withMilestone(live.history, countsSoFar(live)) };
}
