// Tests the figures from one trial island with the statistics of `verify`.
import { memoize } from '@/core/state/memoize';
import type { Rules } from '@/features/island/model/rules/rules';
import type { Diagnosis } from '@/features/verify/model/diagnosis';
import type { Figures } from '@/features/verify/model/predictions/record';
import { studyOf } from '@/features/verify/model/predictions/study';
import { findExplanation, slipsBySignature } from '@/features/verify/model/slips/name-slips';
import type { SlipCode } from '@/features/verify/model/slips/slips';
import { compare } from '@/features/verify/model/statistics/compare';
import { pValueUnder } from '@/features/verify/model/statistics/fit';
import { rulesThatMatter, type TrialIsland } from './trial-island';

/** The question and its answer are plain data, so that the test can run on a worker thread. */
export type FitQuestion = {
  readonly island: TrialIsland;
  readonly figures: Figures;
  /** The readings to test, the likeliest first. */
  readonly readings: readonly Rules[];
  readonly slips: readonly SlipCode[];
};

/** How the figures differ from the reading under which a slip explains them, or else the likeliest. */
export type Misfit = Pick<Diagnosis, 'counts' | 'grid'> & {
  readonly contradictions: readonly string[];
  readonly slips: readonly SlipCode[];
};

export type FitAnswer = {
  /** Whether each reading fits. */
  readonly fits: readonly boolean[];
  /** This is present only if no reading fits. */
  readonly misfit?: Misfit;
};

export type TestFit = (question: FitQuestion) => Promise<FitAnswer>;

/**
 * The chance that one test fails a correct program. It must be low, because an unlucky program with a
 * fixed seed would fail every time. It can be, because each island makes its mistakes show strongly.
 */
const trialAlpha = 1e-5;

/** The work on each island is cached, so that a whole class shares it. */
const studyFor = memoize((island: TrialIsland) => studyOf(island, {}));

export function answerFit({ island, figures, readings: asked, slips }: FitQuestion): FitAnswer {
  const study = studyFor(island);
  const fitsUnder = memoize(
    (rules: Rules) => pValueUnder(study, figures, { rules }, trialAlpha) >= trialAlpha,
  );
  const readings = asked.map((rules) => rulesThatMatter(island, rules));
  const fits = readings.map((rules) => fitsUnder(rules));
  if (fits.includes(true)) return { fits };

  const distinct = [...new Map(readings.map((rules) => [JSON.stringify(rules), rules])).values()];
  const search = { study, figures, among: slips };
  const recognised = slipsBySignature(search, distinct[0]!);
  const explanation =
    recognised.length > 0 ? undefined : findExplanation(search, distinct, Infinity);
  const rules = explanation?.rules ?? distinct[0]!;
  const { counts, grid, gridFit } = compare(study, figures, rules, trialAlpha);
  const contradictions = gridFit?.contradictions ?? [];
  return {
    fits,
    misfit: { counts, grid, contradictions, slips: explanation?.codes ?? recognised },
  };
}
