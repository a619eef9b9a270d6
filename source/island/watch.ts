import type { Step } from '../core/game';
import { type Message, say } from '../core/message';
import { clamp, grouped } from '../core/numbers';
import { record, startTimeline, type Timeline, undo } from '../core/timeline';
import type { Batch, Progress } from './batch';
import { type Board, createBoard } from './board';
import { tallyRange } from './kernel';
import { playRound, type Simulation, startSimulation } from './simulation';
import { addTallies, emptyTally, type Ending, type Tally } from './tally';
import type { Run } from './write-results';

/** Rounds a second. */
export const speeds = [1, 2, 4, 8, 15, 30, 120, 600] as const;

const framesPerSecond = 30;

/** A batch in the background: the rest of the run, or with `sought` a search. */
export type Job = Progress & { readonly sought?: Ending };

/** A run as it is watched. */
export type Watch = {
  readonly run: Run;
  /** The file that the island came from, if any. */
  readonly path: string | undefined;
  readonly board: Board;
  /** Always simulations 1 to n, with no gap. */
  readonly tally: Tally;
  /** The simulation on screen. */
  readonly timeline: Timeline<Simulation>;
  /** It was reached by going back, jumping or searching, and its ending will not be counted. */
  readonly isReplay: boolean;
  readonly isPlaying: boolean;
  readonly speed: number;
  readonly lastEnded: Simulation | undefined;
  readonly job: Job | undefined;
  readonly results: { readonly file: string } | { readonly failure: string } | undefined;
};

export type WatchAction =
  | { readonly type: 'tick' | 'togglePlay' | 'forward' | 'back' | 'next' | 'previous' }
  | { readonly type: 'rejoin' | 'finish' | 'cancel' }
  | { readonly type: 'speed'; readonly by: number }
  | { readonly type: 'open'; readonly number: number }
  | { readonly type: 'search'; readonly sought: Ending }
  | { readonly type: 'write'; readonly folder?: string }
  | {
      readonly type: 'restart';
      readonly run: Run;
      readonly path: string | undefined;
      readonly notes?: readonly Message[];
    }
  // The answers to requests:
  | { readonly type: 'progress'; readonly progress: Progress }
  | { readonly type: 'batchEnded'; readonly tally: Tally; readonly found: number | undefined }
  | { readonly type: 'batchFailed'; readonly reason: string }
  | { readonly type: 'written'; readonly results: NonNullable<Watch['results']> };

export type WatchRequest =
  | { readonly type: 'batch'; readonly batch: Batch }
  /** Both stop the batch. A cancelled one still reports what it did. */
  | { readonly type: 'cancel' | 'abandon' }
  | { readonly type: 'write'; readonly run: Run; readonly tally: Tally; readonly folder?: string };

type WatchStep = Step<Watch, WatchRequest>;

export function startWatch(run: Run, path: string | undefined, speed: number = speeds[3]): Watch {
  const board = createBoard(run.island, run.rules);
  return {
    run,
    path,
    board,
    tally: emptyTally(board),
    timeline: startTimeline(startSimulation(board, run.seed, 1)),
    isReplay: false,
    isPlaying: true,
    speed,
    lastEnded: undefined,
    job: undefined,
    results: undefined,
  };
}

export const isComplete = ({ tally, run }: Watch): boolean => tally.simulations === run.runs;

/** The run is over, and no simulation of it is being replayed. */
export const isSummary = (watch: Watch): boolean => isComplete(watch) && !watch.isReplay;

export const isFinishing = ({ job }: Watch): boolean => job !== undefined && !job.sought;

/** Milliseconds until the next `tick`. An ending is held for some rounds' time. */
export function tickDelay({ speed, timeline }: Watch): number {
  const frame = 1000 / Math.min(speed, framesPerSecond);
  return timeline.present.ending ? clamp(7000 / speed, frame, 1500) : frame;
}

function open(watch: Watch, number: number): Watch {
  const timeline = startTimeline(startSimulation(watch.board, watch.run.seed, number));
  const isReplay = isFinishing(watch) || number !== watch.tally.simulations + 1;
  return { ...watch, timeline, isReplay };
}

function count(watch: Watch, more: Tally): WatchStep {
  const state = { ...watch, tally: addTallies(watch.tally, more) };
  if (!isComplete(state)) return { state };
  const requests = [{ type: 'write', run: state.run, tally: state.tally } as const];
  return { state: { ...state, isPlaying: false, isReplay: false }, requests };
}

/** The kernel does the counting, so that a watched run cannot differ from a headless one. */
function countShown(watch: Watch): WatchStep {
  const { number } = watch.timeline.present;
  if (watch.isReplay || number !== watch.tally.simulations + 1) return { state: watch };
  return count(watch, tallyRange(watch.board, watch.run.seed, number, number));
}

function next(watch: Watch): WatchStep {
  const step = countShown(watch);
  const { number } = watch.timeline.present;
  return number < watch.run.runs ? { ...step, state: open(step.state, number + 1) } : step;
}

function playRounds({ board }: Watch, from: Timeline<Simulation>, rounds: number): typeof from {
  let timeline = from;
  for (let left = rounds; left > 0 && !timeline.present.ending; left--) {
    timeline = record(timeline, playRound(board, timeline.present));
  }
  return timeline;
}

function advance(watch: Watch, rounds: number): WatchStep {
  if (watch.timeline.present.ending) {
    const isLast = watch.timeline.present.number === watch.run.runs;
    return isLast ? { state: { ...watch, isPlaying: false } } : next(watch);
  }
  const timeline = playRounds(watch, watch.timeline, rounds);
  if (!timeline.present.ending) return { state: { ...watch, timeline } };
  // Whoever asked for a replay came to see this ending, so it stays on screen.
  const isPlaying = watch.isPlaying && !watch.isReplay;
  return countShown({ ...watch, timeline, isPlaying, lastEnded: timeline.present });
}

function back(watch: Watch): Watch {
  const { number, round } = watch.timeline.present;
  if (round === 0) return watch;
  const restarted = open(watch, number);
  // Beyond the timeline's memory, the round is found again from the start.
  const timeline = undo(watch.timeline) ?? playRounds(watch, restarted.timeline, round - 1);
  return { ...restarted, timeline };
}

function rejoin(watch: Watch): Watch {
  if (isComplete(watch)) return { ...watch, isReplay: false, isPlaying: false };
  return watch.isReplay ? open(watch, watch.tally.simulations + 1) : watch;
}

/** From the summary, a search covers the whole run. */
export const searchStart = (watch: Watch): number =>
  isSummary(watch) ? 1 : watch.timeline.present.number + 1;

function startJob(watch: Watch, first: number, sought?: Ending): WatchStep {
  const { board, run } = watch;
  const job = { done: 0, total: run.runs - first + 1, seconds: 0, sought };
  const isReplay = watch.isReplay || !sought;
  return {
    state: { ...watch, job, isReplay, isPlaying: false },
    requests: [{ type: 'batch', batch: { board, seed: run.seed, first, last: run.runs, sought } }],
  };
}

function endSearch(watch: Watch, job: Job, searched: number, found?: number): WatchStep {
  if (found !== undefined) {
    const says = [
      say(`The next mouse that ends up ${job.sought} is number ${grouped(found)}.`, 'good'),
    ];
    return { state: { ...open(watch, found), isPlaying: true }, says };
  }
  const text =
    searched < job.total
      ? 'Search cancelled.'
      : `Found none that ends up ${job.sought}, up to the last simulation (${grouped(watch.run.runs)}).`;
  return { state: watch, says: [say(text, 'note')] };
}

const playing: readonly WatchAction['type'][] = ['togglePlay', 'forward', 'next', 'previous'];

export function reduceWatch(watch: Watch, action: WatchAction): WatchStep {
  // The summary shows no simulation to go on with, so these keys start a replay at one end of it.
  if (isSummary(watch) && playing.includes(action.type)) {
    const replay = open(watch, action.type === 'previous' ? watch.run.runs : 1);
    return { state: { ...replay, isPlaying: action.type === 'togglePlay' } };
  }
  const { number } = watch.timeline.present;
  const paused = { ...watch, isPlaying: false };
  const idle = { ...watch, job: undefined };
  switch (action.type) {
    case 'tick':
      return advance(watch, Math.ceil(watch.speed / framesPerSecond));
    case 'togglePlay':
      return { state: { ...watch, isPlaying: !watch.isPlaying } };
    case 'forward':
      return advance(paused, 1);
    case 'back':
      return { state: back(paused) };
    case 'next':
      return next(watch);
    case 'previous':
      return { state: number > 1 ? open(watch, number - 1) : watch };
    case 'open':
      return { state: open(watch, clamp(action.number, 1, watch.run.runs)) };
    case 'rejoin':
      return { state: rejoin(watch) };
    case 'speed': {
      const index = speeds.findIndex((speed) => speed === watch.speed) + action.by;
      return { state: { ...watch, speed: speeds[index] ?? watch.speed } };
    }
    case 'finish':
      if (watch.job || isComplete(watch)) return { state: watch };
      return startJob(watch, watch.tally.simulations + 1);
    case 'search':
      return watch.job ? { state: watch } : startJob(watch, searchStart(watch), action.sought);
    case 'cancel':
      return { state: watch, requests: [{ type: 'cancel' }] };
    case 'restart':
      return {
        state: startWatch(action.run, action.path, watch.speed),
        says: action.notes,
        requests: [{ type: 'abandon' }],
      };
    case 'progress':
      return { state: { ...watch, job: watch.job && { ...watch.job, ...action.progress } } };
    case 'batchEnded': {
      if (watch.job?.sought)
        return endSearch(idle, watch.job, action.tally.simulations, action.found);
      const step = count({ ...idle, lastEnded: undefined }, action.tally);
      return { ...step, state: rejoin(step.state) };
    }
    case 'batchFailed':
      return { state: rejoin(idle), says: [say(action.reason, 'bad')] };
    case 'write': {
      const { run, tally, results } = watch;
      if (tally.simulations === 0 || (results && 'file' in results)) return { state: watch };
      return { state: watch, requests: [{ type: 'write', run, tally, folder: action.folder }] };
    }
    case 'written':
      return { state: { ...watch, results: action.results } };
  }
}
