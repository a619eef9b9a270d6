import type { Step } from '@/core/state/reducer';
import type { Island } from '../map/island';
import type { Solution } from '../odds/solve';
import type { Rules } from '../rules/rules';
import { type Sweep, type SweepPoint, sweepPointOf } from './sweep';

/** A sweep as it is watched, a point at a time. */
export type SweepState = {
  readonly island: Island;
  readonly rules: Rules;
  readonly sweep: Sweep;
  readonly points: readonly SweepPoint[];
  /** Why it stopped short. */
  readonly refusal?: string | undefined;
};

export type SweepAction =
  | { readonly type: 'sweep'; readonly sweep: Sweep }
  | { readonly type: 'solved'; readonly rules: Rules; readonly solution: Solution };

/** It replaces any request that is still under way. */
export type SweepEffect = { readonly island: Island; readonly rules: Rules };

export function solveNext(state: SweepState): Step<SweepState, SweepEffect> {
  const { island, rules, sweep, points } = state;
  const value = sweep.values[points.length];
  if (value === undefined) return { state };
  return { state, effects: [{ island, rules: { ...rules, [sweep.rule]: value } }] };
}

export function reduceSweep(state: SweepState, action: SweepAction): Step<SweepState, SweepEffect> {
  if (action.type === 'sweep') {
    return solveNext({ ...state, sweep: action.sweep, points: [], refusal: undefined });
  }
  const point = sweepPointOf(action.rules, state.sweep.rule, action.solution);
  if ('refusal' in point) return { state: { ...state, ...point } };
  return solveNext({ ...state, points: [...state.points, point] });
}
