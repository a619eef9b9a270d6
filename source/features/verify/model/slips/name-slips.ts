import type { Rules } from '@/features/island/model/rules/rules';
import type { Hypothesis } from '../predictions/predictions';
import type { Figures } from '../predictions/record';
import type { Study } from '../predictions/study';
import { pValueUnder } from '../statistics/fit';
import { passesFor } from './look-alikes';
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

/** The slips of play that this file could not have told from the one that it fits best. */
function lookAlikes(
  study: Study,
  figures: Figures,
  writer: Hypothesis,
  among: readonly SlipCode[],
): SlipCode[] {
  const { rules } = writer;
  const looksLike = (other: Hypothesis): boolean =>
    passesFor(study, figures, writer, other, leastPValue);
  // A slip that hardly shows looks like all those that do not show at all.
  if (!writer.changes || looksLike({ rules })) return [];
  return among.filter((code) =>
    slipOf(code).forms.some(({ changes }) => changes && looksLike({ rules, changes })),
  );
}

function slipsThatFit(
  study: Study,
  figures: Figures,
  rules: Rules,
  among: readonly SlipCode[],
): SlipCode[] {
  const fitting = among
    .flatMap((code) =>
      slipOf(code).forms.map((form) => ({
        code,
        form,
        pValue: pValueOfForm(study, figures, rules, form),
      })),
    )
    .filter(({ pValue }) => pValue > 0)
    .sort((a, b) => b.pValue - a.pValue);
  const withNoSlip = fitting[0] && pValueUnder(study, figures, { rules }, leastPValue / leastGain);
  const named = fitting.filter(({ pValue }) => pValue > withNoSlip! * leastGain);
  if (!named[0]) return [];
  const alike = lookAlikes(study, figures, { rules, changes: named[0].form.changes }, among);
  return [...new Set([...named.map(({ code }) => code), ...alike])];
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
