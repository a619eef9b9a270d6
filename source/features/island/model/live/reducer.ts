import { say } from '@/core/state/message';
import { clamp } from '@/core/text/numbers';
import { withTrace } from './history';
import { endJob, finish, progressed, search } from './jobs';
import { changedSpeed, roundsPerTick } from './pace';
import { advance, back, next, open, rejoin } from './playback';
import {
  isComplete,
  startWatch,
  type Watch,
  type WatchAction,
  type WatchRequest,
  type WatchStep,
} from './state';

/** The one rule for a run that is left: a tally that was asked for, or interrupted, is written. */
function keeping(watch: Watch, isInterrupted: boolean): WatchRequest[] {
  const { run, tally, results, wantsResults } = watch;
  const isWanted = isInterrupted || wantsResults || isComplete(watch);
  const isWritten = results !== undefined && 'file' in results;
  return isWanted && !isWritten && tally.simulations > 0 ? [{ type: 'keep', run, tally }] : [];
}

const playingActions: readonly WatchAction['type'][] = [
  'togglePlay',
  'forward',
  'next',
  'previous',
];

export function reduceWatch(before: Watch, action: WatchAction): WatchStep {
  // A notice stays until the user does something.
  const isUnasked = ['tick', 'progress', 'traced', 'written', 'solved'].includes(action.type);
  const watch = isUnasked ? before : { ...before, notice: [] };
  const { number } = watch.timeline.present;
  const { run, tally, speed, job } = watch;

  // The summary shows no simulation to go on with, so these keys start a replay at one end of it.
  if (watch.showing === 'summary' && playingActions.includes(action.type)) {
    const replay = open(watch, action.type === 'previous' ? run.runs : 1);
    return { state: { ...replay, isPlaying: action.type === 'togglePlay' } };
  }
  switch (action.type) {
    case 'tick':
      return watch.isPlaying ? advance(watch, roundsPerTick(speed)) : { state: watch };
    case 'togglePlay':
      return { state: { ...watch, isPlaying: !watch.isPlaying } };
    case 'forward':
      return advance({ ...watch, isPlaying: false }, 1);
    case 'back':
      return { state: back({ ...watch, isPlaying: false }) };
    case 'next':
      return next(watch);
    case 'previous':
      return { state: number > 1 ? open(watch, number - 1) : watch };
    case 'open':
      return { state: open(watch, clamp(action.number, 1, run.runs)) };
    case 'rejoin':
      return { state: rejoin(watch) };
    case 'speed':
      return { state: { ...watch, speed: changedSpeed(speed, action.by) } };
    case 'finish':
      return finish(watch);
    case 'search':
      return search(watch, action.sought);
    case 'cancel':
      return { state: watch, requests: [{ type: 'cancel' }] };
    case 'write':
      return { state: watch, requests: [{ type: 'write', run, tally, folder: action.folder }] };
    case 'restart': {
      if (job) return { state: watch };
      const { state, requests = [] } = startWatch(action.setup, speed);
      return { state, requests: [...keeping(watch, false), ...requests] };
    }
    case 'solved':
      return { state: { ...watch, exact: { ...watch.exact, ...action.solution } } };
    case 'leave':
      return { state: watch, requests: keeping(watch, action.isInterrupted) };
    case 'progress':
      return { state: progressed(watch, action.progress) };
    case 'traced':
      if (action.run !== run) return { state: watch };
      return { state: { ...watch, history: withTrace(watch.history, action.trace) } };
    case 'batchEnded':
      return endJob(watch, action.tally, action.found);
    case 'batchFailed':
      return { state: { ...watch, job: undefined, notice: [say(action.reason, 'bad')] } };
    case 'written':
      return { state: { ...watch, results: action.results } };
    case 'kept': {
      const { results } = action;
      const news =
        'file' in results
          ? say(`The run before this one is in ${results.file}`, 'good')
          : say(`${results.failure} Its report is printed when you quit.`, 'bad');
      return { state: { ...before, notice: [news, ...before.notice] } };
    }
  }
}
