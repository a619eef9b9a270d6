import type { Seed } from '@/core/state/random';
import type { Island } from '../map/island';
import type { Rules } from '../rules/rules';

/** All that decides the results of a run. */
export type Run = {
  readonly island: Island;
  readonly rules: Rules;
  readonly seed: Seed;
  readonly runs: number;
};
