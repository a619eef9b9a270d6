import type { LoadedFile } from '@/core/reading/problem';
import type { Message, Step } from '@/core/state/reducer';
import { previousOf, startTimeline, type Timeline } from '@/core/state/timeline';
import type { Island } from '../map/island';
import type { ExactOdds, SolveAnswer, SolveEffect } from '../odds/exact-odds';
import type { Batch, Progress, Run } from '../simulation/batch';
import { type Board, createBoard } from '../simulation/board';
import { describeRound } from '../simulation/narration';
import { type Simulation, startSimulation } from '../simulation/simulation';
import { emptyTally, type Ending, type Tally } from '../simulation/tally';
import type { EarlyHistory, History } from './history';
import { startingSpeed } from './speed';

/** A batch in the background. It searches for `sought` if that is set, or else finishes the run. */
export type Job = Progress & { readonly sought?: Ending; readonly wasPlaying: boolean };

export type LiveSetup = {
  readonly run: Run;
  /** The file that the island came from, if any. */
  readonly path: string | undefined;
  readonly notice?: readonly Message[];
};

export type WriteResult = { readonly file: string } | { readonly failure: string };

export type EndedSimulation = {
  readonly number: number;
  readonly ending: Ending;
  readonly round: number;
};

/** The state of the live view, in which a run is played on screen. */
export type LiveState = Required<LiveSetup> & {
  readonly board: Board;
  readonly exact: ExactOdds;
  /** Always covers simulations 1 to n with no gap, so that `--runs n` gives the same counts. */
  readonly tally: Tally;
  /** Samples for the convergence chart. They may cover more simulations than the tally does. */
  readonly history: History;
  /** The simulation on screen. */
  readonly timeline: Timeline<Simulation>;
  /** A replay is a simulation reached by going back, jumping or searching. It is not counted. */
  readonly showing: 'run' | 'replay' | 'summary';
  readonly isPlaying: boolean;
  readonly speed: number;
  /** The simulations that were watched to their end or skipped, the latest first. */
  readonly ended: readonly EndedSimulation[];
  readonly job: Job | undefined;
  /** A restart that waits for the job to stop. */
  readonly pendingRestart?: LiveSetup | undefined;
  /** The user asked to finish the run, so its results are written even if it is stopped early. */
  readonly wantsResults: boolean;
  readonly results: WriteResult | undefined;
};

export type LiveAction =
  | { readonly type: 'tick' | 'togglePlay' | 'forward' | 'back' | 'next' | 'previous' }
  | { readonly type: 'rejoin' | 'finish' | 'cancel' }
  | { readonly type: 'speed'; readonly by: number }
  | { readonly type: 'open'; readonly number: number }
  | { readonly type: 'seek'; readonly round: number }
  | { readonly type: 'search'; readonly sought: Ending }
  | { readonly type: 'write'; readonly folder: string }
  | { readonly type: 'restart'; readonly setup: LiveSetup }
  /** Restarts with the same seed and rules, and the new island's number of runs. */
  | { readonly type: 'changeIsland'; readonly file: LoadedFile<Island> }
  | { readonly type: 'leave'; readonly isInterrupted: boolean }
  // The results of effects:
  | { readonly type: 'progress'; readonly progress: Progress }
  | { readonly type: 'batchEnded'; readonly tally: Tally; readonly found: number | undefined }
  | { readonly type: 'earlyHistoryRun'; readonly run: Run; readonly early: EarlyHistory }
  | { readonly type: 'batchFailed'; readonly reason: string }
  | { readonly type: 'written' | 'kept'; readonly results: WriteResult }
  | SolveAnswer;

export type LiveEffect =
  | SolveEffect
  | { readonly type: 'batch'; readonly batch: Batch }
  | { readonly type: 'earlyHistory'; readonly run: Run }
  | { readonly type: 'cancel' }
  /** Both write a results file. `keep` is for a run being left, so the user cannot retry it. */
  | {
      readonly type: 'write' | 'keep';
      readonly run: Run;
      readonly tally: Tally;
      readonly folder?: string;
    };

export type LiveStep = Step<LiveState, LiveEffect>;

/** The view opens paused, unless this run replaces one that was playing. */
export function startLive(
  { run, path, notice = [] }: LiveSetup,
  { speed = startingSpeed, isPlaying = false } = {},
): LiveStep {
  const board = createBoard(run.island, run.rules);
  const state: LiveState = {
    run,
    path,
    notice,
    board,
    exact: {},
    tally: emptyTally(board),
    history: [],
    timeline: startTimeline(startSimulation(board, run.seed, 1)),
    showing: 'run',
    isPlaying,
    speed,
    ended: [],
    job: undefined,
    wantsResults: false,
    results: undefined,
  };
  return { state, effects: [{ type: 'solve', island: run.island, rules: run.rules }] };
}

export const isComplete = ({ tally, run }: LiveState): boolean => tally.simulations === run.runs;

export const isFinishing = ({ job }: Pick<LiveState, 'job'>): boolean =>
  job !== undefined && !job.sought;

/** Describes the current round in words. */
export function describeCurrentRound({ board, timeline }: LiveState): string {
  return describeRound(board, previousOf(timeline), timeline.present);
}
