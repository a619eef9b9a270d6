import type { Step } from '@/core/state/reducer';
import { nextSpeed, roundsPerTick } from '../live/speed';
import type { Run } from '../simulation/batch';
import type { Board } from '../simulation/board';
import type { Counts, Totals } from '../simulation/tally';
import { type Crowd, type CrowdRound, maxCrowdSize, playCrowdRound, startCrowd } from './crowd';

/** A round takes up to 40 kB, so only this many are kept. Older ones are replayed if needed. */
export const keptRounds = 1000;

/** One action plays at most this many moves, so that a long jump never blocks the keys. */
const maxMovesAtOnce = 50_000;

/** In rounds per second. */
const crowdSpeed = 1;

export type CrowdState = {
  readonly board: Board;
  readonly run: Run;
  readonly crowd: Crowd;
  /** The rounds that are kept, oldest first. The last is the crowd's latest. */
  readonly rounds: readonly CrowdRound[];
  /** How many mice ended in each round played so far. Index 0 is round 1. */
  readonly lifetimes: readonly number[];
  readonly shown: CrowdRound;
  /** The round that an unfinished jump is heading for. Each tick plays more of the way. */
  readonly goal: number | undefined;
  readonly isPlaying: boolean;
  readonly speed: number;
};

export type CrowdAction =
  | { readonly type: 'tick' | 'togglePlay' | 'forward' | 'back' }
  | { readonly type: 'seek'; readonly round: number }
  | { readonly type: 'speed'; readonly by: number };

export function openCrowd(board: Board, run: Run): CrowdState {
  const crowd = startCrowd(board, run.seed, Math.min(run.runs, maxCrowdSize));
  const played = { crowd, rounds: [crowd.latest], lifetimes: [], shown: crowd.latest };
  return { board, run, ...played, goal: undefined, isPlaying: false, speed: crowdSpeed };
}

/** Shows the wanted round, or gets as near to it as one action may. */
function seek(state: CrowdState, wanted: number): CrowdState {
  const { board, run, isPlaying, speed } = state;
  const target = Math.max(0, wanted);
  if (target < state.rounds[0]!.round)
    return seek({ ...openCrowd(board, run), isPlaying, speed }, target);

  let { crowd } = state;
  const added: CrowdRound[] = [];
  const isBehind = (): boolean => crowd.latest.round < target && crowd.walkers.length > 0;
  while (isBehind() && added.length * crowd.latest.cells.length < maxMovesAtOnce) {
    crowd = playCrowdRound(board, crowd);
    added.push(crowd.latest);
  }
  const rounds = [...state.rounds, ...added].slice(-keptRounds);
  const shown = rounds[target - rounds[0]!.round] ?? crowd.latest;
  return {
    ...state,
    crowd,
    rounds,
    lifetimes: state.lifetimes.concat(added.map(({ endings }) => endings.size)),
    shown,
    goal: isBehind() ? target : undefined,
    isPlaying: isPlaying && shown.walking > 0,
  };
}

function reduce(state: CrowdState, action: CrowdAction): CrowdState {
  const { shown, goal, isPlaying, speed } = state;
  const paused = { ...state, isPlaying: false, goal: undefined };
  switch (action.type) {
    case 'tick':
      return seek(state, goal ?? shown.round + (isPlaying ? roundsPerTick(speed) : 0));
    case 'togglePlay':
      if (isPlaying || goal !== undefined) return paused;
      // After the last round, playing starts again from the beginning.
      return seek({ ...state, isPlaying: true }, shown.walking > 0 ? shown.round + 1 : 0);
    case 'forward':
      return seek(paused, shown.round + 1);
    case 'back':
      return seek(paused, shown.round - 1);
    case 'seek':
      return seek(paused, action.round);
    case 'speed':
      return { ...state, speed: nextSpeed(speed, action.by) };
  }
}

export const reduceCrowd = (state: CrowdState, action: CrowdAction): Step<CrowdState> => ({
  state: reduce(state, action),
});

/** The round before the one that is shown, or the shown round itself if no earlier one is kept. */
export const previousRound = ({ rounds, shown }: CrowdState): CrowdRound =>
  rounds[shown.round - 1 - rounds[0]!.round] ?? shown;

/** The endings up to the round that is shown, out of the whole crowd. */
export const crowdCounts = ({ shown, lifetimes }: CrowdState): Counts & Totals => ({
  simulations: shown.cells.length,
  outcomes: shown.outcomes,
  lifetimes: Float64Array.from(lifetimes.slice(0, shown.round)),
});
