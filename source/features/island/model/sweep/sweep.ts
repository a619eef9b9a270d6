import type { Step } from '@/core/state/reducer';
import { type Parser, wholeNumber } from '@/core/text/numbers';
import { listOf } from '@/core/text/text';
import { type Island, limits } from '../map/island';
import type { Solution } from '../odds/solve';
import type { Refusal } from '../odds/workload';
import { houseRules, type RuleName, ruleNames, type Rules } from '../rules/rules';
import type { ByEnding } from '../simulation/tally';

/** A sweep computes the exact odds of an island at several values of one house rule. */
export type Sweep = { readonly rule: RuleName; readonly values: readonly Rules[RuleName][] };

export type SweepPoint = {
  readonly rules: Rules;
  readonly odds: ByEnding<number>;
  readonly meanRounds: number;
};

export function sweepPointOf(
  rules: Rules,
  rule: RuleName,
  solution: Solution,
): SweepPoint | Refusal {
  if ('refusal' in solution) {
    return { refusal: `At --${houseRules[rule].flag} ${rules[rule]}: ${solution.refusal}` };
  }
  return { rules, odds: solution.odds.chances, meanRounds: solution.odds.meanRounds };
}

function parseRange(text: string): number[] | undefined {
  const parts = text.split(':').map(wholeNumber(0, limits.hunger).parse);
  const [from = 1, to = 0, step = 1] = parts;
  if (parts.includes(undefined) || parts.length < 2 || parts.length > 3) return undefined;
  if (from > to || step === 0) return undefined;
  return Array.from(
    { length: Math.floor((to - from) / step) + 1 },
    (_, index) => from + index * step,
  );
}

export const defaultSweep = 'hunger=10:200:10';

export const sweepParser: Parser<Sweep> = {
  expected: `hunger=FROM:TO:STEP going upwards, such as ${defaultSweep}, or one of ${listOf(
    ruleNames.map((name) => houseRules[name].flag),
    'or',
  )}`,
  parse(text) {
    const [, name, range] = /^([^=]*)(?:=(.*))?$/s.exec(text.toLowerCase())!;
    const rule = ruleNames.find((other) =>
      [houseRules[other].flag, other.toLowerCase()].includes(name!),
    );
    if (!rule) return undefined;
    if (range === undefined) return { rule, values: houseRules[rule].variants };
    const values = rule === 'hunger' ? parseRange(range) : undefined;
    return values && { rule, values };
  },
};

/** The state of the sweep screen, which solves the values one at a time. */
export type SweepState = {
  readonly island: Island;
  readonly rules: Rules;
  readonly sweep: Sweep;
  readonly points: readonly SweepPoint[];
  /** Why a value could not be solved. The sweep stops at that value. */
  readonly refusal?: string | undefined;
};

export type SweepAction =
  | { readonly type: 'sweep'; readonly sweep: Sweep }
  | { readonly type: 'solved'; readonly rules: Rules; readonly solution: Solution };

/** Asks for the odds under these rules, and cancels any earlier request. */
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
