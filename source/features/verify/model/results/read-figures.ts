import { parseBetween, wholeNumber } from '@/core/text/numbers';
import { trimTrailing } from '@/core/text/text';
import { limits } from '@/features/island/model/map/island';

/** The values that a count can have. Only one like `100.000` has two: a dot may group or end it. */
export type Count = { readonly ifDotGroups: number; readonly ifDotEnds: number };

/** The number as printed, whose digits are its precision. Without `%` it may be a fraction. */
export type PrintedShare = { readonly digits: string; readonly hasSign: boolean };

export type CountAndShare = { readonly count: Count; readonly share: PrintedShare | undefined };

const longestFigures = 400;

const decimal = String.raw`(\d+(?:[.,]\d*)?|[.,]\d+)(e[-+]?\d{1,3})?`;
const bareShare = new RegExp(`^%? *${decimal} *%?$`, 'i');
const signedShare = new RegExp(String.raw`(?<![\d.-])${decimal} *(?:%|per ?cent)`, 'i');
const anyNumber = /-?\d(?:\d|[.,'’_]\d| \d{3}(?!\d)|e\+?\d)*/gi;

export const withoutBrackets = (text: string): string =>
  trimTrailing(text.slice(0, longestFigures).replace(/[{}()[\]"]/g, ' '), ' ,;').trim();

function parseCount(printed: string): Count | undefined {
  const { parse } = wholeNumber(0, limits.simulations);
  const text = printed.replaceAll('’', "'");
  const grouped = /^[\d.]+$/.test(text) ? parse(text.replaceAll('.', ',')) : undefined;
  const ended = parse(text.replace(/\.0+$/, ''));
  const [ifDotGroups, ifDotEnds] = [grouped ?? ended, ended ?? grouped];
  return ifDotGroups === undefined ? undefined : { ifDotGroups, ifDotEnds: ifDotEnds! };
}

function shareOf([text, digits, exponent = '']: RegExpExecArray): PrintedShare {
  return { digits: digits!.replace(',', '.') + exponent, hasSign: /%|per/i.test(text) };
}

/** A count, then perhaps a share, with nothing else: `215 | 21.50%`. */
function readBare(figures: string): CountAndShare | undefined {
  const parts = figures.includes('|')
    ? /^([^|]*)\|(.*)$/.exec(figures)
    : /^(\d{1,3}(?:[, ]\d{3})+(?![\d.%])|\d+)(?:$|[ ,;-]+(.*)$)/.exec(figures);
  const count = parseBetween(parts?.[1]?.trim() ?? '', 0, limits.simulations);
  const rest = parts?.[2]?.trim() ?? '';
  const share = bareShare.exec(rest);
  if (count === undefined || (rest !== '' && !share)) return undefined;
  return {
    count: { ifDotGroups: count, ifDotEnds: count },
    share: share ? shareOf(share) : undefined,
  };
}

/** In any order, among words: `7.57% (7573)`, `7573 times`, `7573/100000 (7.57%)`. */
function readWorded(figures: string): CountAndShare | undefined {
  const signed = signedShare.exec(figures);
  const rest = figures.replace(signedShare, ' | ').replace(/(\/|\bof\b) *\d[\d.,'’_ ]*/, ' ');
  const [first = '', second, ...more] = rest.match(anyNumber) ?? [];
  const count = parseCount(first);
  const share = signed ?? bareShare.exec(second ?? '');
  const isDoubtful = /%|\bnan\b|\binf/i.test(rest) || more.length > 0;
  const isLeftOver = second !== undefined && (signed !== null || !share);
  if (!count || isDoubtful || isLeftOver) return undefined;
  return { count, share: share ? shareOf(share) : undefined };
}

export function readFigures(text: string): CountAndShare | undefined {
  const figures = withoutBrackets(text);
  return readBare(figures) ?? readWorded(figures);
}
