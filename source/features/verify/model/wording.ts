// The sentences that `verify` uses to explain a verdict.
import { capitalise, pluralise, formatNumber, listOf, printable } from '@/core/text/text';
import { limits } from '@/features/island/model/map/island';
import { oneIn } from '@/features/island/model/odds/chance';
import type { Diagnosis } from './diagnosis';
import type { WayOfCounting } from './predictions/record';
import { type SlipCode, slipOf } from './slips/slips';
import type { CountFit } from './statistics/counts';
import type { GridFit } from './statistics/fit';

export function describeSlip(code: SlipCode): Diagnosis['slips'][number] {
  const { does, advice } = slipOf(code);
  return { code, message: `The program ${does}. ${advice}` };
}

const describeRarity = (pValue: number): string =>
  `${capitalise(oneIn(pValue))} correct runs is that far off.`;

export function describeMisfit({ ending, seen, expected, pValue }: CountFit): string {
  if (expected === 0 && pValue === 0) {
    return `${formatNumber(seen)} ${ending}, which cannot happen on this island.`;
  }
  const about = expected < 10 ? expected.toPrecision(2) : formatNumber(expected);
  return `${formatNumber(seen)} ${ending} where about ${about} are expected. ${describeRarity(pValue)}`;
}

export function describeGridMisfit(
  { pValue, contradictions }: GridFit,
  outliers: Int8Array,
): string[] {
  if (contradictions.length > 0) return [...contradictions];
  const [high, low] = [1, -1].map((sign) => outliers.filter((mark) => mark === sign).length);
  const where = `${pluralise(high!, 'tile')} too high and ${formatNumber(low!)} too low`;
  return [`The grid does not fit: ${where}. ${describeRarity(pValue)}`];
}

/** Programs differ in whether they count the first and last tile of a walk as visits. */
export function describeGridCounting({ start, last }: WayOfCounting): string {
  const surfaces = (['land', 'bridge', 'water'] as const).filter((surface) => last[surface]);
  const verb = (isCounted: boolean): string => (isCounted ? 'counts' : 'does not count');
  const isPartial = surfaces.length > 0 && surfaces.length < 3;
  const where = isPartial ? ` only if it is ${listOf(surfaces, 'or')}` : '';
  return `The grid ${verb(start)} the starting tile. It ${verb(surfaces.length > 0)} the last tile of a walk${where}. A correct program may count this way.`;
}

/** Says how large an error, as a share of the simulations, the tests could have missed. */
export function describeHiddenError(share: number, simulations: number): string {
  const points = Number((share * 100).toPrecision(2));
  const more = Math.min(simulations * 100, limits.simulations);
  const hidden = `An error of up to about ${points} percentage points could hide in ${pluralise(simulations, 'simulation')}, so this is no proof.`;
  return more > simulations
    ? `${hidden} Run ${formatNumber(more)} for a more precise answer.`
    : hidden;
}

export function describeUndetectable(codes: readonly SlipCode[], simulations: number): string {
  if (codes.length === 0) return 'Every known slip would have shown in this file.';
  return `With ${pluralise(simulations, 'simulation')} on this island, the tests could miss ${listOf(codes, 'or')}. To reveal every known slip, run 100,000 simulations on the exam island, print the grid and the percentages, and verify with --strict. "mice-tui export exam" writes that island.`;
}

export const adviceToTestIsland =
  'The program may have several mistakes. "mice-tui test island --program COMMAND" runs it on one rule at a time, and says which are broken.';

/** Says how many files of a class may be called inconsistent by chance, if any file was tested. */
export function describeFalseAlarms(
  diagnoses: readonly Diagnosis[],
  alpha: number,
): string | undefined {
  const files = diagnoses.filter(({ verdict }) => verdict !== 'unreadable').length;
  if (files === 0) return undefined;
  const alarms = Number((files * alpha).toPrecision(2));
  return `Chance alone makes at most 1 correct file in ${Number((1 / alpha).toPrecision(3))} inconsistent, so ${pluralise(files, 'correct file')} could raise about ${alarms} false ${alarms === 1 ? 'alarm' : 'alarms'}. If in doubt, run the program again with another seed.`;
}

export const ownOutputRemark =
  "This is mice-tui's own output, or that of a program with the same random number generator.";

export function describeCopies(files: readonly string[]): string {
  const named = files.slice(0, 3).map(printable);
  const others = files.length - named.length;
  return `The same run is in ${listOf([...named, ...(others > 0 ? [pluralise(others, 'other file')] : [])])}.`;
}

/** The main reason for a verdict, as one line for the class table. */
export function summarise(diagnosis: Diagnosis): string {
  const { verdict, slips, findings, copies } = diagnosis;
  const codes = slips.map(({ code }) => code).join(', ');
  const reason = codes || (verdict === 'reproduced' ? ownOutputRemark : (findings[0] ?? ''));
  return copies ? `${describeCopies(copies)} ${reason}` : reason;
}
