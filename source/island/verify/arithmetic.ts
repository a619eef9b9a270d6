import { Decimal } from 'decimal.js';
import { grouped, sum } from '../../core/numbers';
import type { Claim, Results } from '../read-results';
import { endings } from '../tally';
import { exactPercentage, percentage } from '../write-results';

const roundings = [Decimal.ROUND_HALF_UP, Decimal.ROUND_HALF_DOWN, Decimal.ROUND_DOWN];

/** From this many digits on, a figure may be an unrounded `float`, whose last digits are noise. */
const floatDigits = 7;

function printsAs(digits: string, exact: Decimal): boolean {
  const printed = new Decimal(digits);
  const [mantissa = '', exponent = '0'] = digits.toLowerCase().split('e');
  const places = Math.max(0, (mantissa.split('.')[1]?.length ?? 0) - Number(exponent));
  const isNoisy = printed.precision() >= floatDigits;
  if (isNoisy && printed.minus(exact).abs().lte(exact.times(3e-7))) return true;
  return roundings.some((rounding) => exact.toDecimalPlaces(places, rounding).equals(printed));
}

function shareFits({ count, share }: Claim, total: number): boolean {
  if (!share) return true;
  const exact = exactPercentage(count, total);
  return (
    printsAs(share.digits, exact) || (!share.hasSign && printsAs(share.digits, exact.div(100)))
  );
}

/** The faults that need no map to find: counts against the total, percentages against counts. */
export function arithmeticFaults({ simulations, claims }: Results): string[] {
  const faults: string[] = [];
  const total = sum(endings.map((ending) => claims[ending].count));
  if (total !== simulations) {
    const gap = `${grouped(Math.abs(simulations - total))} ${total < simulations ? 'short of' : 'more than'}`;
    faults.push(
      `The four counts add up to ${grouped(total)}, which is ${gap} the ${grouped(simulations)} simulations. Every simulation must be counted under exactly one ending.`,
    );
  }
  for (const ending of endings) {
    const { count, share } = claims[ending];
    if (shareFits(claims[ending], simulations)) continue;
    faults.push(
      `The percentage of mice ${ending} is printed as ${share?.digits}, but ${grouped(count)} of ${grouped(simulations)} is ${percentage(count, simulations)}. Look for a whole-number division, or rounding before the multiplication by 100.`,
    );
  }
  return faults;
}
