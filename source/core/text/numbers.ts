import { grouped } from './text';

/** Reads `1000`, `1,000` or `1 000`. A dot is refused: `1.000` means one to half the world. */
export function parseWhole(text: string): number | undefined {
  const isWhole = text.length < 400 && /^\+?(\d+|[1-9]\d{0,2}([, _']\d{3})+)$/.test(text);
  return isWhole ? Number(text.replace(/\D/g, '')) : undefined;
}

export function parseBetween(text: string, least: number, most: number): number | undefined {
  const value = parseWhole(text);
  return value !== undefined && value >= least && value <= most ? value : undefined;
}

/** Reads a value that someone typed, and can say what it would have accepted. */
export type Parser<Value> = {
  readonly expected: string;
  readonly parse: (text: string) => Value | undefined;
};

/** `1e6` as `1000000`, and `2.5e6` as `2500000`. Other text is left as it is. */
function withoutExponent(text: string): string {
  const isWhole =
    /^\+?\d{1,15}(\.\d{1,15})?e\+?\d{1,2}$/i.test(text) && Number.isInteger(Number(text));
  return isWhole ? String(Number(text)) : text;
}

export const wholeNumber = (least: number, most: number): Parser<number> => ({
  expected: `a whole number from ${grouped(least)} to ${grouped(most)}`,
  parse: (text) => parseBetween(withoutExponent(text), least, most),
});

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** `Math.max(...values)` overflows the stack on a long list. */
export const largest = (values: readonly number[]): number =>
  values.reduce((a, b) => Math.max(a, b), 0);
