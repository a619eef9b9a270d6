import { Decimal } from 'decimal.js';
import { sum } from '@/core/text/numbers';
import { grouped } from '@/core/text/text';
import { type Ending, endings } from '@/features/island/model/simulation/tally';
import { exactPercentage, percentage } from '@/features/island/model/simulation/write-results';
import type { Results } from './results/read-results';

/** What a few operations on a `float` can lose, as a part of the result. */
const singlePrecision = 3e-7;

type Share = { readonly ending: Ending; readonly printed: Decimal; readonly exact: Decimal };

/** As percentages. Without % signs, shares that add up to about 1 are fractions. */
function sharesOf({ simulations, claims }: Results): Share[] {
  const given = endings.filter((ending) => claims[ending].share);
  const total = sum(given.map((ending) => Number(claims[ending].share!.digits)));
  const areFractions =
    given.every((ending) => !claims[ending].share!.hasSign) && Math.abs(total - 1) < 0.25;
  return given.map((ending) => ({
    ending,
    printed: new Decimal(claims[ending].share!.digits).times(areFractions ? 100 : 1),
    exact: exactPercentage(claims[ending].count, simulations),
  }));
}

/** Within one unit of the last significant place: zeros at the end may be padding. */
function isRight({ printed, exact }: Share): boolean {
  const error = printed.minus(exact).abs();
  return error.lte(Decimal.max(`1e-${printed.decimalPlaces()}`, exact.times(singlePrecision)));
}

/**
 * `count / total * 100` in whole numbers gives 0. `count * 100 / total` is only cut off, which is
 * allowed, unless it is dressed up with decimals that rounding would not have given.
 */
export function dividesWholeNumbers(results: Results): boolean {
  const shares = sharesOf(results);
  const isCutOff = shares.every(({ printed, exact }) => printed.equals(exact.floor()));
  const isRounded = shares.every(({ printed, exact }) => printed.minus(exact).abs().lte(0.5));
  const hasDecimals = endings.some((ending) =>
    /\.\d/.test(results.claims[ending].share?.digits ?? ''),
  );
  const isZero = shares.every(({ printed }) => printed.isZero());
  return (isZero && !shares.every(isRight)) || (isCutOff && !isRounded && hasDecimals);
}

/** Whether the percentages rule whole-number division out. */
export const showsDecimals = (results: Results): boolean =>
  sharesOf(results).some(({ printed, exact }) => !printed.equals(exact.floor()));

/** The faults that need no map to find: counts against the total, percentages against counts. */
export function arithmeticFaults(results: Results): string[] {
  const { simulations, claims } = results;
  const faults: string[] = [];
  const total = sum(endings.map((ending) => claims[ending].count));
  if (total !== simulations) {
    const gap = `${grouped(Math.abs(simulations - total))} ${total < simulations ? 'short of' : 'more than'}`;
    faults.push(
      `The four counts add up to ${grouped(total)}, which is ${gap} the ${grouped(simulations)} simulations. Every simulation must be counted under exactly one ending.`,
    );
  }
  return [...faults, ...percentageFaults(results)];
}

export function percentageFaults(results: Results): string[] {
  const { simulations, claims } = results;
  const isWhole = dividesWholeNumbers(results);
  return sharesOf(results)
    .filter((share) => !(isWhole ? share.printed.equals(share.exact) : isRight(share)))
    .map(({ ending }) => {
      const { share, count } = claims[ending];
      return `The percentage of mice ${ending} is printed as ${share?.digits}, but ${grouped(count)} of ${grouped(simulations)} is ${percentage(count, simulations)}.`;
    });
}
