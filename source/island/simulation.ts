import type { Step } from '../core/state/reducer';
import { openStream, resumeStream, type Seed, streamKey } from '../core/state/random';
import { type Board, catMove, mouseMove } from './board';
import { catChoice, mouseChoice, nextDigit, roundsPerDraw } from './draws';
import { Tile } from './island';
import type { Ending } from './tally';

/** One mouse's life, at the end of a round. */
export type Simulation = {
  /** Which simulation of the run this is, from 1. */
  readonly number: number;
  readonly round: number;
  readonly mouse: number;
  readonly cat: number;
  /** Rounds since the mouse last ate. */
  readonly hunger: number;
  /** The cells whose cheese is gone. */
  readonly cheeseGone: readonly number[];
  readonly generator: readonly number[];
  /** The latest draw, which lasts for three rounds. */
  readonly draw: number;
  /** What the cat has not yet used of it. */
  readonly digits: number;
  readonly ending: Ending | undefined;
};

export function startSimulation(board: Board, seed: Seed, number: number): Simulation {
  return {
    number,
    round: 0,
    mouse: board.mouseStart,
    cat: board.catStart,
    hunger: 0,
    cheeseGone: [],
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

function feed({ rules, tiles }: Board, state: Simulation): Simulation {
  const { mouse, cheeseGone, hunger } = state;
  if (tiles[mouse] !== Tile.cheese || cheeseGone.includes(mouse))
    return { ...state, hunger: hunger + 1 };
  return {
    ...state,
    hunger: 0,
    cheeseGone: rules.cheese === 'once' ? [...cheeseGone, mouse] : cheeseGone,
  };
}

/** The rules of a round, written to be read. The kernel is the same, written to be fast. */
export function playRound(board: Board, before: Simulation): Step<Simulation> {
  if (before.ending) return { state: before };
  const end = (state: Simulation, ending: Ending): Step<Simulation> => ({
    state: { ...state, ending },
  });
  const turn = before.round % roundsPerDraw;
  const drawn = turn === 0 ? withDraw(before) : before;
  const digits = nextDigit(turn === 0 ? drawn.draw : drawn.digits);

  const mouse = mouseMove(board, before.mouse, mouseChoice(drawn.draw, turn));
  const tile = board.tiles[mouse];
  const isCaught = (cat: number): boolean => cat === mouse && tile !== Tile.hole;
  const moved = { ...drawn, digits, round: before.round + 1, mouse };
  if (tile === Tile.water) return end(moved, 'drowned');
  if (tile === Tile.bridge) return end(moved, 'escaped');
  if (board.rules.meeting === 'either' && isCaught(before.cat)) return end(moved, 'eaten');

  const cat = catMove(board, before.cat, catChoice(digits));
  const state = { ...feed(board, moved), cat };
  if (isCaught(cat)) return end(state, 'eaten');
  return state.hunger > board.rules.hunger ? end(state, 'starved') : { state };
}
