import { openStream, resumeStream, type Seed, streamKey } from '@/core/state/random';
import type { Step } from '@/core/state/reducer';
import { applyRound, type Position, startingPosition } from '../rules/round';
import { type Board, catMove, mouseMove } from './board';
import { catChoice, mouseChoice, nextDigit, roundsPerDraw } from './draws';
import type { Ending } from './tally';

/** The state of one simulation at the end of a round. */
export type Simulation = Position & {
  /** Which simulation of the run this is, from 1. */
  readonly number: number;
  readonly round: number;
  /** The state of this simulation's own random number generator. */
  readonly generator: readonly number[];
  /** The latest random number, which serves three rounds (see `draws.ts`). */
  readonly draw: number;
  /** The part of `draw` that holds the cat's remaining choices. */
  readonly digits: number;
  readonly ending: Ending | undefined;
};

export function startSimulation(board: Board, seed: Seed, number: number): Simulation {
  return {
    number,
    round: 0,
    ...startingPosition(board),
    generator: openStream(streamKey(seed), number).getState(),
    draw: 0,
    digits: 0,
    ending: undefined,
  };
}

function withDraw(before: Simulation): Simulation {
  const stream = resumeStream(before.generator);
  return { ...before, draw: stream.next(), generator: stream.getState() };
}

/** Picks both animals' moves at random, and plays the next round. */
export function playRound(board: Board, before: Simulation): Step<Simulation> {
  if (before.ending) return { state: before };
  const turn = before.round % roundsPerDraw;
  const drawn = turn === 0 ? withDraw(before) : before;
  const digits = nextDigit(turn === 0 ? drawn.draw : drawn.digits);
  const mouse = mouseMove(board, before.mouse, mouseChoice(drawn.draw, turn));
  const cat = catMove(board, before.cat, catChoice(digits));

  const state = { ...drawn, digits, round: before.round + 1 };
  const ending = applyRound(board, state, mouse, cat);
  return { state: { ...state, ending } };
}

/** Every round of one simulation, from round 0. */
export function* roundsOf(board: Board, seed: Seed, number: number): Generator<Simulation, void> {
  let simulation = startSimulation(board, seed, number);
  for (; !simulation.ending; simulation = playRound(board, simulation).state) yield simulation;
  yield simulation;
}
