import type { Step } from '@/core/state/reducer';
import type { Island } from '../map/island';
import type { Solution } from '../odds/solve';
import type { Rules } from '../rules/rules';
import { pointOf, type Sweep, type SweepPoint } from './sweep';

/** A sweep as it is watched, a point at a time. */
export type Sweeping = {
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
export type SweepRequest = { readonly island: Island; readonly rules: Rules };

export function solveNext(state: Sweeping): Step<Sweeping, SweepRequest> {
  const { island, rules, sweep, points } = state;
  const value = sweep.values[points.length];
  if (value === undefined) return { state };
  return { state, requests: [{ island, rules: { ...rules, [sweep.rule]: value } }] };
}

export function reduceSweeping(state: Sweeping, action: SweepAction): Step<Sweeping, SweepRequest> {
  if (action.type === 'sweep') {
    return solveNext({ ...state, sweep: action.sweep, points: [], refusal: undefined });
  }
  const point = pointOf(action.rules, state.sweep.rule, action.solution);
  if ('refusal' in point) return { state: { ...state, ...point } };
  return solveNext({ ...state, points: [...state.points, point] });
}
