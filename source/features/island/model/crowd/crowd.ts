// A crowd is the first mice of a run, which all play each round together. Every mouse is an
// ordinary simulation with its own cat and its own cheese, so the mice never affect each other.

import type { Seed } from '@/core/state/random';
import { pointOf } from '../rules/cells';
import type { Board } from '../simulation/board';
import { playRound, type Simulation, startSimulation } from '../simulation/simulation';
import { addOutcomes, type ByEnding, byEnding, type Ending, noTotals } from '../simulation/tally';

export const maxCrowdSize = 10_000;

/** Takes the place of a cell for a mouse that ended in an earlier round. */
export const gone = -1;

/** What there is to see after one round. Mice are indexed from 0, in the order of the run. */
export type CrowdRound = {
  readonly round: number;
  /** The cell of each mouse. */
  readonly cells: Int32Array;
  /** The mice that ended in this round, and how. */
  readonly endings: ReadonlyMap<number, Ending>;
  /** The endings of this round and all earlier ones. */
  readonly outcomes: ByEnding<number>;
  /** How many mice have not ended yet. */
  readonly walking: number;
  /** The furthest that any mouse has been from the start so far, along a row or a column. */
  readonly reach: number;
};

/** The latest round, and the simulations that go on from it. */
export type Crowd = { readonly latest: CrowdRound; readonly walkers: readonly Simulation[] };

export function startCrowd(board: Board, seed: Seed, size: number): Crowd {
  const cells = new Int32Array(size).fill(board.mouseStart);
  const { outcomes } = noTotals;
  return {
    latest: { round: 0, cells, endings: new Map(), outcomes, walking: size, reach: 0 },
    walkers: Array.from({ length: size }, (_, index) => startSimulation(board, seed, index + 1)),
  };
}

/** Counts the mice that ended in this round alone. */
export function newOutcomes({ endings }: Pick<CrowdRound, 'endings'>): ByEnding<number> {
  const all = [...endings.values()];
  return byEnding((ending) => all.filter((each) => each === ending).length);
}

export function playCrowdRound(board: Board, before: Crowd): Crowd {
  const cells = new Int32Array(before.latest.cells.length).fill(gone);
  const endings = new Map<number, Ending>();
  const walkers: Simulation[] = [];
  const start = pointOf(board, board.mouseStart);
  let { reach } = before.latest;
  for (const walker of before.walkers) {
    const { state } = playRound(board, walker);
    cells[state.number - 1] = state.mouse;
    if (state.ending) endings.set(state.number - 1, state.ending);
    else walkers.push(state);
    const { x, y } = pointOf(board, state.mouse);
    reach = Math.max(reach, Math.abs(x - start.x), Math.abs(y - start.y));
  }
  const round = before.latest.round + 1;
  const outcomes = addOutcomes(before.latest.outcomes, newOutcomes({ endings }));
  return { latest: { round, cells, endings, outcomes, walking: walkers.length, reach }, walkers };
}
