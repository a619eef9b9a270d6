import type { Terrain } from '../island';
import type { Odds, Solution } from '../odds/solve';
import type { Rules } from '../rules';

/** What a screen knows of an island's odds. With neither odds nor a refusal, it is being solved. */
export type ExactOdds = {
  readonly odds?: Odds;
  readonly refusal?: string;
  /** Of the last other island that was solved. */
  readonly earlier?: Odds | undefined;
};

export type SolveRequest = {
  readonly type: 'solve';
  readonly island: Terrain;
  readonly rules: Rules;
};

export type SolveAnswer = { readonly type: 'solved'; readonly solution: Solution };

export const outdated = ({ odds, earlier }: ExactOdds): ExactOdds => ({ earlier: odds ?? earlier });
