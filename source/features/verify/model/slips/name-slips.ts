import type { Rules } from '@/features/island/model/rules/rules';
import type { Figures } from '../predictions/record';
import type { Study } from '../predictions/study';
import { pValueUnder } from '../statistics/fit';
import { transposed } from './misprints';
import { type Form, type SlipCode, slipCodes, slipOf } from './slips';

/** The slips that a file fits, the likeliest first, and the reading under which it does. */
export type Explanation = { readonly codes: readonly SlipCode[]; readonly rules: Rules };

/** The significance level at which a slip is ruled out. */
const leastPValue = 0.001;
/** A slip that hardly shows fits nearly right files too, so it must fit this much better. */
const leastGain = 100;
/** A sample smaller than this would fit almost anything. */
const leastLives = 500;

export function slipsBySign(
  study: Study,
  figures: Figures,
  rules: Rules,
  among: readonly SlipCode[] = slipCodes,
): SlipCode[] {
  const runs = figures.parts ?? [figures];
  return among.filter((code) => runs.every((run) => slipOf(code).sign?.(run, study, rules)));
}

function pValueOfForm(study: Study, figures: Figures, rules: Rules, form: Form): number {
  const { changes, miscounting, swap, loss } = form;
  const { width, height } = study.cells;
  if (loss || (swap === transposed && width !== height)) return 0;
  const hypothesis = { rules, changes, miscounting };
  const pValue = pValueUnder(
    study,
    swap?.(figures, study.cells) ?? figures,
    hypothesis,
    leastPValue,
  );
  if (pValue < leastPValue) return 0;
  return study.predictions(hypothesis).sharp(figures.simulations).lives < leastLives ? 0 : pValue;
}

function slipsThatFit(
  study: Study,
  figures: Figures,
  rules: Rules,
  among: readonly SlipCode[],
): SlipCode[] {
  const fitting = among
    .map((code) => {
      const chances = slipOf(code).forms.map((form) => pValueOfForm(study, figures, rules, form));
      return { code, pValue: Math.max(0, ...chances) };
    })
    .filter(({ pValue }) => pValue > 0)
    .sort((a, b) => b.pValue - a.pValue);
  const withNoSlip = fitting[0] && pValueUnder(study, figures, { rules }, leastPValue / leastGain);
  return fitting.filter(({ pValue }) => pValue > withNoSlip! * leastGain).map(({ code }) => code);
}

/** Tries every slip on the first reading, then on others until the study has spent `allowance`. */
export function explain(
  study: Study,
  figures: Figures,
  readings: readonly Rules[],
  allowance: number,
  among: readonly SlipCode[] = slipCodes,
): Explanation | undefined {
  for (const [index, rules] of readings.entries()) {
    if (index > 0 && study.spent() > allowance) break;
    const codes = slipsThatFit(study, figures, rules, among);
    if (codes.length > 0) return { codes, rules };
  }
  return undefined;
}
