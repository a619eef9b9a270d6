// Reads the count and the percentage from one line of a results file.
import { parseBetween, wholeNumber } from '@/core/text/numbers';
import { trimTrailing } from '@/core/text/text';
import { limits } from '@/features/island/model/map/island';

/**
 * A count such as `100.000` is ambiguous, because the dot may be a thousands separator or a decimal
 * point. Both values are kept until the sum of the counts decides. For most counts they are equal.
 */
export type Count = { readonly ifThousandsSeparator: number; readonly ifDecimalPoint: number };

/**
 * A percentage exactly as printed, since its digits show its precision. Without a `%` sign it may
 * also be a fraction of 1.
 */
export type PrintedShare = { readonly digits: string; readonly hasPercentSign: boolean };

export type CountAndShare = { readonly count: Count; readonly share: PrintedShare | undefined };

const maxLength = 400;

const decimal = String.raw`(\d+(?:[.,]\d*)?|[.,]\d+)(e[-+]?\d{1,3})?`;
const bareShare = new RegExp(`^%? *${decimal} *%?$`, 'i');
const shareWithPercent = new RegExp(String.raw`(?<![\d.-])${decimal} *(?:%|per ?cent)`, 'i');
const anyNumber = /-?\d(?:\d|[.,'’_]\d| \d{3}(?!\d)|e\+?\d)*/gi;

/** Also removes quotes and a trailing separator, and cuts off a very long text. */
export const withoutBrackets = (text: string): string =>
  trimTrailing(text.slice(0, maxLength).replace(/[{}()[\]"]/g, ' '), ' ,;').trim();

function parseCount(printed: string): Count | undefined {
  const { parse } = wholeNumber(0, limits.simulations);
  const text = printed.replaceAll('’', "'");
  const asThousands = /^[\d.]+$/.test(text) ? parse(text.replaceAll('.', ',')) : undefined;
  const asDecimal = parse(text.replace(/\.0+$/, ''));
  const either = asThousands ?? asDecimal;
  if (either === undefined) return undefined;
  return { ifThousandsSeparator: either, ifDecimalPoint: asDecimal ?? either };
}

function shareOf([text, digits, exponent = '']: RegExpExecArray): PrintedShare {
  return { digits: digits!.replace(',', '.') + exponent, hasPercentSign: /%|per/i.test(text) };
}

/** Reads a count and an optional percentage with no words around them, such as `215 | 21.50%`. */
function readBare(figures: string): CountAndShare | undefined {
  const parts = figures.includes('|')
    ? /^([^|]*)\|(.*)$/.exec(figures)
    : /^(\d{1,3}(?:[, ]\d{3})+(?![\d.%])|\d+)(?:$|[ ,;-]+(.*)$)/.exec(figures);
  const count = parseBetween(parts?.[1]?.trim() ?? '', 0, limits.simulations);
  const rest = parts?.[2]?.trim() ?? '';
  const share = bareShare.exec(rest);
  if (count === undefined || (rest !== '' && !share)) return undefined;
  return {
    count: { ifThousandsSeparator: count, ifDecimalPoint: count },
    share: share ? shareOf(share) : undefined,
  };
}

/**
 * Reads figures in any order and among words, such as `7.57% (7573)`, `7573 times` or `7573/100000
 * (7.57%)`.
 */
function readWorded(figures: string): CountAndShare | undefined {
  const withPercent = shareWithPercent.exec(figures);
  const rest = figures.replace(shareWithPercent, ' | ').replace(/(\/|\bof\b) *\d[\d.,'’_ ]*/, ' ');
  const [first = '', second, ...more] = rest.match(anyNumber) ?? [];
  const count = parseCount(first);
  const share = withPercent ?? bareShare.exec(second ?? '');
  const isDoubtful = /%|\bnan\b|\binf/i.test(rest) || more.length > 0;
  const hasExtraNumber = second !== undefined && (withPercent !== null || !share);
  if (!count || isDoubtful || hasExtraNumber) return undefined;
  return { count, share: share ? shareOf(share) : undefined };
}

export function readFigures(text: string): CountAndShare | undefined {
  const figures = withoutBrackets(text);
  return readBare(figures) ?? readWorded(figures);
}
