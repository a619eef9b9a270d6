import {
  previousOf,
  record,
  redo,
  startTimeline,
  type Timeline,
  undo,
} from '@/core/state/timeline';
import { tallyRange } from '../simulation/kernel';
import { playRound, type Simulation, startSimulation } from '../simulation/simulation';
import { addTallies, endings, type Tally } from '../simulation/tally';
import { withMilestone } from './history';
import {
  type EndedSimulation,
  isComplete,
  isFinishing,
  type LiveState,
  type LiveStep,
} from './state';

const maxRecentEndings = 60;

const modeFor = (live: LiveState, number: number): LiveState['showing'] =>
  number === live.tally.simulations + 1 && !isFinishing(live) ? 'run' : 'replay';

export function showSimulation(live: LiveState, number: number): LiveState {
  const timeline = startTimeline(startSimulation(live.board, live.run.seed, number));
  return { ...live, timeline, showing: modeFor(live, number) };
}

/** Leaves a replay for the next uncounted simulation, or for the summary if the run is complete. */
export function rejoin(live: LiveState): LiveState {
  if (isComplete(live)) return { ...live, showing: 'summary', isPlaying: false };
  return showSimulation(live, live.tally.simulations + 1);
}

export function addToTally(live: LiveState, more: Tally): LiveStep {
  const { run, history } = live;
  const tally = addTallies(live.tally, more);
  const state = { ...live, tally, history: withMilestone(history, tally) };
  return { state, effects: isComplete(state) ? [{ type: 'write', run, tally }] : [] };
}

function withEnding(live: LiveState, latest: EndedSimulation): LiveState {
  const earlier = live.ended.filter(({ number }) => number !== latest.number);
  return { ...live, ended: [latest, ...earlier].slice(0, maxRecentEndings) };
}

/**
 * Counts the simulation on screen if it is the next one of the run. It uses the same kernel as
 * `simulate`, so the two cannot give different results.
 */
function countCurrentSimulation(live: LiveState): LiveStep {
  const { number } = live.timeline.present;
  const isDue = live.showing === 'run' && number === live.tally.simulations + 1;
  if (!isDue || isFinishing(live)) return { state: live };
  const one = tallyRange(live.board, live.run.seed, number, number);
  const ending = endings.find((each) => one.outcomes[each] > 0)!;
  return addToTally(withEnding(live, { number, ending, round: one.lifetimes.length }), one);
}

/** Moves on to the next mouse. A mouse that is skipped before its end is still counted. */
export function nextSimulation(live: LiveState): LiveStep {
  const step = countCurrentSimulation(live);
  const { number } = live.timeline.present;
  if (number < live.run.runs) return { ...step, state: showSimulation(step.state, number + 1) };
  if (isComplete(step.state)) return { ...step, state: rejoin(step.state) };
  return { state: { ...live, isPlaying: false } };
}

function playRounds({ board }: LiveState, from: Timeline<Simulation>, rounds: number): typeof from {
  let timeline = from;
  for (let left = rounds; left > 0 && !timeline.present.ending; left--) {
    timeline = redo(timeline) ?? record(timeline, playRound(board, timeline.present));
  }
  return timeline;
}

/** Plays some rounds, or starts the next simulation if this one has ended. */
export function advance(live: LiveState, rounds: number): LiveStep {
  if (live.timeline.present.ending) return nextSimulation(live);
  const timeline = playRounds(live, live.timeline, rounds);
  const { number, ending, round } = timeline.present;
  if (!ending) return { state: { ...live, timeline } };
  // A replay pauses at its ending, which is what the user asked to see.
  const isPlaying = live.isPlaying && live.showing === 'run';
  const ended = withEnding({ ...live, timeline, isPlaying }, { number, ending, round });
  return countCurrentSimulation(ended);
}

/** Goes to a round of the simulation on screen, or to its last round if it ends sooner. */
export function seek(live: LiveState, wanted: number): LiveStep {
  const { number, round, ending } = live.timeline.present;
  const target = Math.max(0, wanted);
  if (target === round || (target > round && ending)) return { state: live };
  if (target > round) return advance(live, target - round);

  let timeline: Timeline<Simulation> | undefined = live.timeline;
  while (timeline && timeline.present.round > target) timeline = undo(timeline);
  // A timeline drops its oldest rounds. If it no longer has the target, or the round before it,
  // which its description needs, play the simulation again from the start.
  if (!timeline || (target > 0 && !previousOf(timeline))) {
    const start = startSimulation(live.board, live.run.seed, number);
    timeline = playRounds(live, startTimeline(start), target);
  }
  return { state: { ...live, timeline, showing: modeFor(live, number) } };
}

/** Steps back one round. From round 0, it goes to the last round of the previous mouse. */
export function stepBack(live: LiveState): LiveStep {
  const { number, round } = live.timeline.present;
  if (round > 0 || number === 1) return seek(live, round - 1);
  return seek(showSimulation(live, number - 1), Infinity);
}
