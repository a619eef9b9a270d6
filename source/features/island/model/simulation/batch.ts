import type { Seed } from '@/core/state/random';
import { formatNumber } from '@/core/text/text';
import type { Island } from '../map/island';
import type { Rules } from '../rules/rules';
import type { Board } from './board';
import type { Ending, Totals } from './tally';

/** Everything that determines the results of a run of simulations. */
export type Run = {
  readonly island: Island;
  readonly rules: Rules;
  readonly seed: Seed;
  readonly runs: number;
};

/** Simulations `first` to `last`. The batch stops early at the first that ends as `sought`. */
export type Batch = {
  readonly board: Board;
  readonly seed: Seed;
  readonly first: number;
  readonly last: number;
  readonly sought?: Ending | undefined;
};

/** The first `done` simulations of a batch have all finished, and the totals count them. */
export type Progress = Totals & {
  readonly done: number;
  readonly total: number;
  readonly seconds: number;
};

function duration(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 100) return `${whole} s`;
  return whole < 6000 ? `${Math.round(whole / 60)} min` : `${formatNumber(whole / 3600)} h`;
}

/** For example, "42% · 18.3 million a second · 12 s left". */
export function describeProgress({ done, total, seconds }: Progress): string {
  if (done === 0 || seconds === 0) return '0%';
  const rate = done / seconds;
  const speed = rate >= 1e6 ? `${(rate / 1e6).toFixed(1)} million` : formatNumber(rate);
  return `${Math.floor((done / total) * 100)}% · ${speed} a second · ${duration((total - done) / rate)} left`;
}
