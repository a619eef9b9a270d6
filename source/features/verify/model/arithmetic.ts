// Checks that the counts of a results file add up, and that its percentages match them.
import { Decimal } from 'decimal.js';
import { sum } from '@/core/text/numbers';
import { formatNumber } from '@/core/text/text';
import { type Ending, endings } from '@/features/island/model/simulation/tally';
import { exactPercentage, percentage } from '@/features/island/model/simulation/write-results';
import type { Results } from './results/read-results';

/** The relative error that a few operations on a 32-bit `float` can cause. */
const singlePrecision = 3e-7;

type Share = { readonly ending: Ending; readonly printed: Decimal; readonly exact: Decimal };

/** The shares as percentages. If they have no % sign and add up to about 1, they are fractions. */
function sharesOf({ simulations, reported }: Results): Share[] {
  const given = endings.filter((ending) => reported[ending].share);
  const total = sum(given.map((ending) => Number(reported[ending].share!.digits)));
  const areFractions =
    given.every((ending) => !reported[ending].share!.hasPercentSign) && Math.abs(total - 1) < 0.25;
  return given.map((ending) => ({
    ending,
    printed: new Decimal(reported[ending].share!.digits).times(areFractions ? 100 : 1),
    exact: exactPercentage(reported[ending].count, simulations),
  }));
}

/** Allows one unit of error in the last digit. Trailing zeros may be padding, and do not count. */
function isRight({ printed, exact }: Share): boolean {
  const error = printed.minus(exact).abs();
  return error.lte(Decimal.max(`1e-${printed.decimalPlaces()}`, exact.times(singlePrecision)));
}

/**
 * Whether the percentages prove integer division ('whole'), rule it out ('decimal'), or neither.
 * With integers, `count / total * 100` gives 0, which is wrong. `count * 100 / total` truncates 7.6
 * to 7. That is allowed if it is printed as "7%", but "7.00%" claims a precision that it lacks.
 */
export function divisionOf(results: Results): 'whole' | 'decimal' | 'unknown' {
  const shares = sharesOf(results);
  const isTruncated = shares.every(({ printed, exact }) => printed.equals(exact.floor()));
  const isRounded = shares.every(({ printed, exact }) => printed.minus(exact).abs().lte(0.5));
  const hasDecimals = endings.some((ending) =>
    /\.\d/.test(results.reported[ending].share?.digits ?? ''),
  );
  const isZero = shares.every(({ printed }) => printed.isZero());
  if ((isZero && !shares.every(isRight)) || (isTruncated && !isRounded && hasDecimals))
    return 'whole';
  return isTruncated ? 'unknown' : 'decimal';
}

export function arithmeticErrors(results: Results): string[] {
  const { simulations, reported } = results;
  const errors: string[] = [];
  const total = sum(endings.map((ending) => reported[ending].count));
  if (total !== simulations) {
    const gap = `${formatNumber(Math.abs(simulations - total))} ${total < simulations ? 'short of' : 'more than'}`;
    errors.push(
      `The four counts add up to ${formatNumber(total)}, which is ${gap} the ${formatNumber(simulations)} simulations. Every simulation must be counted under exactly one ending.`,
    );
  }
  return [...errors, ...percentageErrors(results)];
}

export function percentageErrors(results: Results): string[] {
  const { simulations, reported } = results;
  const mustBeExact = divisionOf(results) === 'whole';
  return sharesOf(results)
    .filter((share) => !(mustBeExact ? share.printed.equals(share.exact) : isRight(share)))
    .map(({ ending }) => {
      const { share, count } = reported[ending];
      return `The percentage of mice ${ending} is printed as ${share?.digits}, but ${formatNumber(count)} of ${formatNumber(simulations)} is ${percentage(count, simulations)}.`;
    });
}
