import type { EarlyHistory } from '../live/history';
import type { Terrain } from '../map/island';
import type { Rules } from '../rules/rules';
import type { ChancesTable } from './chances-table';
import type { EscapeMap } from './escape-map';
import type { Odds } from './solve';
import type { Refusal } from './workload';

/** What a screen knows about the odds. With neither `odds` nor `refusal`, the solver is running. */
export type ExactOdds = {
  readonly odds?: Odds;
  readonly refusal?: string;
  /** The odds before the last change to the island, for comparison. */
  readonly earlier?: Odds | undefined;
  /** `chances`, `escapes` and `lifetimes` take longer, and arrive after `odds`. */
  readonly chances?: { readonly table: ChancesTable } | Refusal;
  readonly escapes?: EscapeMap;
  /** This stays undefined if it would take too long. */
  readonly lifetimes?: Float64Array | undefined;
  /** Estimates from simulation, which arrive after a refusal. */
  readonly simulated?: EarlyHistory;
};

export type SolveEffect = {
  readonly type: 'solve';
  readonly island: Terrain;
  readonly rules: Rules;
  /** The live view needs the chances from every position, and the editor needs simulated odds. */
  readonly purpose: 'live' | 'editor';
};

/** One request gets several answers, each with more fields filled in. */
export type SolveAnswer = { readonly type: 'solved'; readonly solution: ExactOdds };

export const outdated = ({ odds, earlier }: ExactOdds): ExactOdds => ({ earlier: odds ?? earlier });

export const tableOf = ({ chances }: ExactOdds): ChancesTable | undefined =>
  chances && 'table' in chances ? chances.table : undefined;
