import type { ChaseSolution } from '../../chase/model/solve';
import type { EarlyHistory } from '../live/history';
import type { Scenario } from '../rules/round';
import type { ChancesTable } from './chances-table';
import type { EscapeMap } from './escape-map';
import type { Odds } from './solve';

/** What a screen knows about the odds. With neither `odds` nor `refusal`, the solver is running. */
export type ExactOdds = {
  readonly odds?: Odds;
  readonly refusal?: string;
  /** The odds before the last change to the island, for comparison. */
  readonly earlier?: Odds | undefined;
  /** `chances`, `escapes` and `lifetimes` take longer, and arrive after `odds`. */
  readonly chances?: { readonly table?: ChancesTable; readonly refusal?: string };
  readonly escapes?: EscapeMap;
  /** This stays undefined if it would take too long. */
  readonly lifetimes?: Float64Array | undefined;
  /** Estimates from simulation, which arrive after a refusal. */
  readonly simulated?: EarlyHistory;
  /** The shortest ways to play the island as a chase, which only the editor shows. */
  readonly chase?: ChaseSolution | undefined;
};

export type SolveEffect = Scenario & { readonly type: 'solve' };

/** One request gets several answers, each with more fields filled in. */
export type SolveAnswer = { readonly type: 'solved'; readonly solution: ExactOdds };
