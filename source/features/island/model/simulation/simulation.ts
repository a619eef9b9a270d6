import { openStream, resumeStream, type Seed, streamKey } from '@/core/state/random';
import type { Step } from '@/core/state/reducer';
import { applyRound, startingPosition, type Outcome } from '../rules/round';
import { type Board, catMove, mouseMove } from './board';
import { catChoice, mouseChoice, nextDigit, roundsPerDraw } from './draws';

/** The state of one simulation at the end of a round. */
export type Simulation = Outcome & {
  /** Which simulation of the run this is, from 1. */
  readonly number: number;
  readonly round: number;
  /** The state of this simulation's own random number generator. */
  readonly generator: readonly number[];
  /** The latest random number, which serves three rounds (see `draws.ts`). */
  readonly draw: number;
  /** The part of `draw` that holds the cat's remaining choices. */
  readonly digits: number;
};

type MutableSimulation = { -readonly [Key in keyof Simulation]: Simulation[Key] };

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

function nextDraw({ generator }: Simulation): Pick<Simulation, 'draw' | 'generator'> {
  const stream = resumeStream(generator);
  return { draw: stream.next(), generator: stream.getState() };
}

/** Picks both animals' moves at random, and plays the next round. */
export function playRound(board: Board, before: Simulation): Step<Simulation> {
  if (before.ending) return { state: before };
  const turn = before.round % roundsPerDraw;
  const { draw, generator } = turn === 0 ? nextDraw(before) : before;
  const digits = nextDigit(turn === 0 ? draw : before.digits);

  // The fields are listed because spreading them is several times slower, and a crowd plays this
  // for 10,000 mice between two frames.
  const { number, mouse, cat, hunger, cheeseGone } = before;
  const round = before.round + 1;
  const state: MutableSimulation = {
    number,
    round,
    mouse,
    cat,
    hunger,
    cheeseGone,
    generator,
    draw,
    digits,
    ending: undefined,
  };
  const nextMouse = mouseMove(board, mouse, mouseChoice(draw, turn));
  state.ending = applyRound(board, state, nextMouse, catMove(board, cat, catChoice(digits)));
  return { state };
}

/** Every round of one simulation, from round 0. */
export function* roundsOf(board: Board, seed: Seed, number: number): Generator<Simulation, void> {
  let simulation = startSimulation(board, seed, number);
  for (; !simulation.ending; simulation = playRound(board, simulation).state) yield simulation;
  yield simulation;
}
