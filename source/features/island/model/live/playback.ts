import { record, redo, startTimeline, type Timeline, undo } from '@/core/state/timeline';
import { tallyRange } from '../simulation/kernel';
import { playRound, type Simulation, startSimulation } from '../simulation/simulation';
import { addTallies, endings, type Tally } from '../simulation/tally';
import { withMilestone } from './history';
import { type Ended, isComplete, isFinishing, type Watch, type WatchStep } from './state';

const mostEndings = 60;

export function open(watch: Watch, number: number): Watch {
  const timeline = startTimeline(startSimulation(watch.board, watch.run.seed, number));
  const isNext = number === watch.tally.simulations + 1 && !isFinishing(watch);
  return { ...watch, timeline, showing: isNext ? 'run' : 'replay' };
}

/** Goes to where the run stands: its next simulation, or after the last its summary. */
export function rejoin(watch: Watch): Watch {
  if (isComplete(watch)) return { ...watch, showing: 'summary', isPlaying: false };
  return open(watch, watch.tally.simulations + 1);
}

export function count(watch: Watch, more: Tally): WatchStep {
  const { run, history } = watch;
  const tally = addTallies(watch.tally, more);
  const state = { ...watch, tally, history: withMilestone(history, tally) };
  return { state, requests: isComplete(state) ? [{ type: 'write', run, tally }] : [] };
}

function withEnding(watch: Watch, latest: Ended): Watch {
  const earlier = watch.ended.filter(({ number }) => number !== latest.number);
  return { ...watch, ended: [latest, ...earlier].slice(0, mostEndings) };
}

/** The kernel does the counting, so that a watched run cannot differ from a headless one. */
function countShown(watch: Watch): WatchStep {
  const { number } = watch.timeline.present;
  const isDue = watch.showing === 'run' && number === watch.tally.simulations + 1;
  if (!isDue || isFinishing(watch)) return { state: watch };
  const one = tallyRange(watch.board, watch.run.seed, number, number);
  const ending = endings.find((each) => one.outcomes[each] > 0)!;
  return count(withEnding(watch, { number, ending, round: one.lifetimes.length }), one);
}

export function next(watch: Watch): WatchStep {
  const step = countShown(watch);
  const { number } = watch.timeline.present;
  if (number < watch.run.runs) return { ...step, state: open(step.state, number + 1) };
  return {
    ...step,
    state: isComplete(step.state) ? rejoin(step.state) : { ...watch, isPlaying: false },
  };
}

function playRounds({ board }: Watch, from: Timeline<Simulation>, rounds: number): typeof from {
  let timeline = from;
  for (let left = rounds; left > 0 && !timeline.present.ending; left--) {
    timeline = redo(timeline) ?? record(timeline, playRound(board, timeline.present));
  }
  return timeline;
}

export function advance(watch: Watch, rounds: number): WatchStep {
  if (watch.timeline.present.ending) return next(watch);
  const timeline = playRounds(watch, watch.timeline, rounds);
  const { number, ending, round } = timeline.present;
  if (!ending) return { state: { ...watch, timeline } };
  // Whoever asked for a replay came to see this ending, so it stays on screen.
  const isPlaying = watch.isPlaying && watch.showing === 'run';
  return countShown(withEnding({ ...watch, timeline, isPlaying }, { number, ending, round }));
}

export function back(watch: Watch): Watch {
  const { number, round } = watch.timeline.present;
  if (round === 0) return watch;
  const restarted = open(watch, number);
  // Beyond the timeline's memory, the round is found again from the start.
  const timeline = undo(watch.timeline) ?? playRounds(watch, restarted.timeline, round - 1);
  return { ...restarted, timeline };
}
