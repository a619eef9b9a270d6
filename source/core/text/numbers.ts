import { formatNumber } from './text';

/**
 * Reads `1000`, `1,000` or `1 000`. It rejects `1.000`, which means 1 in some countries and 1000 in
 * others.
 */
export function parseWhole(text: string): number | undefined {
  const isWhole = text.length < 400 && /^\+?(\d+|[1-9]\d{0,2}([, _']\d{3})+)$/.test(text);
  return isWhole ? Number(text.replace(/\D/g, '')) : undefined;
}

export function parseBetween(text: string, min: number, max: number): number | undefined {
  const value = parseWhole(text);
  return value !== undefined && value >= min && value <= max ? value : undefined;
}

/** Parses a typed value. `expected` describes the valid values, for prompts and error messages. */
export type Parser<Value> = {
  readonly expected: string;
  readonly parse: (text: string) => Value | undefined;
};

/** Expands `1e6` to `1000000`, and `2.5e6` to `2500000`. Other text is returned unchanged. */
function withoutExponent(text: string): string {
  const isWhole =
    /^\+?\d{1,15}(\.\d{1,15})?e\+?\d{1,2}$/i.test(text) && Number.isInteger(Number(text));
  return isWhole ? String(Number(text)) : text;
}

export const wholeNumber = (min: number, max: number): Parser<number> => ({
  expected: `a whole number from ${formatNumber(min)} to ${formatNumber(max)}`,
  parse: (text) => parseBetween(withoutExponent(text), min, max),
});

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/**
 * The largest value, or 0 if none is positive. `Math.max(...values)` would overflow the stack on a
 * long list.
 */
export const largest = (values: readonly number[]): number =>
  values.reduce((a, b) => Math.max(a, b), 0);
