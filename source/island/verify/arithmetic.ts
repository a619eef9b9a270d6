import { Decimal } from 'decimal.js';
import { grouped, sum } from '../../core/text/numbers';
import type { Results } from '../read-results';
import { type Ending, endings } from '../tally';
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

type Unit = 1 | 100;

/** The endings whose shares are wrong, if all are percentages (100) or all are fractions (1). */
function misprinted({ simulations, claims }: Results, unit: Unit): Ending[] {
  return endings.filter((ending) => {
    const { count, share } = claims[ending];
    return (
      share && !printsAs(share.digits, exactPercentage(count, simulations).times(unit).div(100))
    );
  });
}

/**
 * Without % signs, shares that add up to about 1 are fractions. All zeros are a fault, not those.
 */
function unitOf({ claims }: Results): Unit {
  const shares = endings.flatMap((ending) => claims[ending].share ?? []);
  const total = sum(shares.map(({ digits }) => Number(digits)));
  return shares.every(({ hasSign }) => !hasSign) && Math.abs(total - 1) < 0.25 ? 1 : 100;
}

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
  for (const ending of misprinted(results, unitOf(results))) {
    const { count, share } = claims[ending];
    faults.push(
      `The percentage of mice ${ending} is printed as ${share?.digits}, but ${grouped(count)} of ${grouped(simulations)} is ${percentage(count, simulations)}. Look for a whole-number division, or rounding before the multiplication by 100.`,
    );
  }
  return faults;
}
