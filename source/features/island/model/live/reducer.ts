import { problemMessages } from '@/core/reading/problem';
import { say } from '@/core/state/reducer';
import { clamp } from '@/core/text/numbers';
import { withEarlyHistory } from './history';
import { endJob, finish, applyProgress, search } from './jobs';
import { nextSpeed, roundsPerTick } from './speed';
import { advance, nextSimulation, rejoin, seek, showSimulation, stepBack } from './playback';
import {
  isComplete,
  type LiveAction,
  type LiveEffect,
  type LiveSetup,
  type LiveState,
  type LiveStep,
  startLive,
} from './state';

/** Leaving a run writes its results if it is complete, was being finished or is interrupted. */
function resultsOnLeaving(live: LiveState, isInterrupted: boolean): LiveEffect[] {
  const { run, tally, results, wantsResults } = live;
  const isWanted = isInterrupted || wantsResults || isComplete(live);
  const isWritten = results !== undefined && 'file' in results;
  return isWanted && !isWritten && tally.simulations > 0 ? [{ type: 'keep', run, tally }] : [];
}

/** A running job is cancelled first, and the restart waits for it so that its counts are kept. */
function restart(live: LiveState, setup: LiveSetup): LiveStep {
  if (live.job) return { state: { ...live, pendingRestart: setup }, effects: [{ type: 'cancel' }] };
  const { state, effects = [] } = startLive(setup, live);
  return { state, effects: [...resultsOnLeaving(live, false), ...effects] };
}

/** Drops the effects of `step`, because the restart itself writes the old run's results. */
const withPendingRestart = (step: LiveStep): LiveStep =>
  step.state.pendingRestart ? restart(step.state, step.state.pendingRestart) : step;

const backgroundActions = ['tick', 'progress', 'earlyHistoryRun', 'written', 'kept', 'solved'];

export function reduceLive(before: LiveState, action: LiveAction): LiveStep {
  // A notice stays until the user does something.
  const isBackground = backgroundActions.includes(action.type);
  const live = isBackground ? before : { ...before, notice: [] };
  const { number } = live.timeline.present;
  const { run, tally, speed } = live;

  if (live.showing === 'summary' && action.type === 'back')
    return seek(showSimulation(live, run.runs), Infinity);
  // The summary has no current simulation, so these keys replay the first or the last one.
  const isPlayback = ['togglePlay', 'forward', 'next', 'previous'].includes(action.type);
  if (live.showing === 'summary' && isPlayback) {
    const replay = showSimulation(live, action.type === 'previous' ? run.runs : 1);
    return { state: { ...replay, isPlaying: action.type === 'togglePlay' } };
  }
  switch (action.type) {
    case 'tick':
      return live.isPlaying ? advance(live, roundsPerTick(speed)) : { state: live };
    case 'togglePlay':
      // Play one round at once, because the first tick may be seconds away.
      return live.isPlaying
        ? { state: { ...live, isPlaying: false } }
        : advance({ ...live, isPlaying: true }, 1);
    case 'forward':
      return advance({ ...live, isPlaying: false }, 1);
    case 'back':
      return stepBack({ ...live, isPlaying: false });
    case 'seek':
      return seek({ ...live, isPlaying: false }, action.round);
    case 'next':
      return nextSimulation(live);
    case 'previous':
      return { state: number > 1 ? showSimulation(live, number - 1) : live };
    case 'open':
      return { state: showSimulation(live, clamp(action.number, 1, run.runs)) };
    case 'rejoin':
      return { state: rejoin(live) };
    case 'speed':
      return { state: { ...live, speed: nextSpeed(speed, action.by) } };
    case 'finish':
      return finish(live);
    case 'search':
      return search(live, action.sought);
    case 'cancel':
      return { state: live, effects: [{ type: 'cancel' }] };
    case 'write':
      return { state: live, effects: [{ type: 'write', run, tally, folder: action.folder }] };
    case 'restart':
      return restart(live, action.setup);
    case 'changeIsland': {
      const { value: island, path } = action.file;
      const notice = problemMessages(action.file);
      return restart(live, { run: { ...run, island, runs: island.runs }, path, notice });
    }
    case 'solved':
      return { state: { ...live, exact: { ...live.exact, ...action.solution } } };
    case 'leave':
      return { state: live, effects: resultsOnLeaving(live, action.isInterrupted) };
    case 'progress':
      return { state: applyProgress(live, action.progress) };
    case 'earlyHistoryRun':
      if (action.run !== run) return { state: live };
      return { state: { ...live, history: withEarlyHistory(live.history, action.early) } };
    case 'batchEnded':
      return withPendingRestart(endJob(live, action.tally, action.found));
    case 'batchFailed':
      return withPendingRestart({
        state: { ...live, job: undefined, notice: [say(action.reason, 'bad')] },
      });
    case 'written':
      return { state: { ...live, results: action.results } };
    case 'kept': {
      const { results } = action;
      const message =
        'file' in results
          ? say(`The results of the previous run are in ${results.file}`, 'good')
          : say(`${results.failure} Its report is printed when you quit.`, 'bad');
      return { state: { ...live, notice: [message, ...live.notice] } };
    }
  }
}
