import type { EarlyHistory } from '../live/history';
import type { Terrain } from '../map/island';
import type { Rules } from '../rules/rules';
import type { ChancesTable } from './chances-table';
import type { EscapeMap } from './escape-map';
import type { Odds } from './solve';
import type { Refusal } from './workload';

/** What a screen knows of an island's odds. With neither odds nor a refusal, it is being solved. */
export type ExactOdds = {
  readonly odds?: Odds;
  readonly refusal?: string;
  /** Of the last other island that was solved. */
  readonly earlier?: Odds | undefined;
  /** These three come after the odds. */
  readonly chances?: { readonly table: ChancesTable } | Refusal;
  readonly escapes?: EscapeMap;
  /** Absent also where they would take too long. */
  readonly lifetimes?: Float64Array | undefined;
  /** This comes after a refusal. */
  readonly simulated?: EarlyHistory;
};

export type SolveEffect = {
  readonly type: 'solve';
  readonly island: Terrain;
  readonly rules: Rules;
  /** The live view needs the chances from every position, and the editor needs simulated odds. */
  readonly purpose: 'live' | 'editor';
};

/** One request has several answers, each of which adds to the last. */
export type SolveAnswer = { readonly type: 'solved'; readonly solution: ExactOdds };

export const outdated = ({ odds, earlier }: ExactOdds): ExactOdds => ({ earlier: odds ?? earlier });

export const tableOf = ({ chances }: ExactOdds): ChancesTable | undefined =>
  chances && 'table' in chances ? chances.table : undefined;
