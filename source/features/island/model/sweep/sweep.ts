import { type Parser, wholeNumber } from '@/core/text/numbers';
import { listOf } from '@/core/text/text';
import { limits } from '../map/island';
import type { Solution } from '../odds/solve';
import { houseRules, type RuleName, ruleNames, type Rules } from '../rules/rules';
import type { ByEnding } from '../simulation/tally';

/** A sweep computes the exact odds of an island at several values of one house rule. */
export type Sweep = { readonly rule: RuleName; readonly values: readonly Rules[RuleName][] };

export type SweepPoint = {
  readonly rules: Rules;
  readonly odds: ByEnding<number>;
  readonly meanRounds: number;
};

function parseRange(text: string): number[] | undefined {
  const parts = text.split(':').map(wholeNumber(0, limits.hunger).parse);
  const [from, to, step = 1] = parts;
  if (parts.includes(undefined) || parts.length > 3) return undefined;
  if (from === undefined || to === undefined || from > to || step === 0) return undefined;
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

/** How far a sweep has come. `refusal` says why it stopped at a value that it could not solve. */
export type SweepProgress = {
  readonly sweep: Sweep;
  readonly points: readonly SweepPoint[];
  readonly refusal?: string;
};

/** Solves one value at a time, and reports its progress before each. It stops at a refusal. */
export async function solveSweep(
  sweep: Sweep,
  otherRules: Rules,
  solve: (rules: Rules) => Solution | Promise<Solution>,
  report: (progress: SweepProgress) => void,
): Promise<SweepProgress> {
  let points: readonly SweepPoint[] = [];
  for (const value of sweep.values) {
    report({ sweep, points });
    const rules = { ...otherRules, [sweep.rule]: value };
    const solution = await solve(rules);
    if ('refusal' in solution) {
      const refusal = `At --${houseRules[sweep.rule].flag} ${value}: ${solution.refusal}`;
      return { sweep, points, refusal };
    }
    const { chances, meanRounds } = solution.odds;
    points = [...points, { rules, odds: chances, meanRounds }];
  }
  return { sweep, points };
}
