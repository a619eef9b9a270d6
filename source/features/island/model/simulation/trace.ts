import type { Seed } from '@/core/state/random';
import { pointOf } from '../rules/cells';
import type { Board } from './board';
import { describeRound, hasCat } from './narration';
import { roundsOf } from './simulation';
import type { Ending } from './tally';

type Coordinates = readonly [x: number, y: number];

/** One round as `trace` reports it. A mouse that drowns off the map is one tile outside it. */
type TracedRound = {
  readonly mouse: Coordinates;
  readonly cat: Coordinates | null;
  readonly hunger: number;
  readonly text: string;
};

export type Trace = { readonly ending: Ending; readonly rounds: readonly TracedRound[] };

export function traceSimulation(board: Board, seed: Seed, number: number): Trace {
  const coordinatesOf = (cell: number): Coordinates => {
    const { x, y } = pointOf(board, cell);
    return [x, y];
  };
  const life = [...roundsOf(board, seed, number)];
  const rounds = life.map((after, round) => ({
    mouse: coordinatesOf(after.mouse),
    cat: hasCat(board) ? coordinatesOf(after.cat) : null,
    hunger: after.hunger,
    text: describeRound(board, life[round - 1], after),
  }));
  return { ending: life.at(-1)!.ending!, rounds };
}
