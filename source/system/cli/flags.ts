import { type Parser, wholeNumber } from '@/core/text/numbers';

/** A flag without `value` is a switch. */
export type Flag<Value = unknown> = {
  readonly help: string;
  readonly short?: string;
  readonly value?: Parser<Value> & { readonly placeholder: string };
};

export const switchFlag = (help: string, short?: string): Flag<true> => ({ help, short });

export const pathFlag = (placeholder: string, help: string): Flag<string> => ({
  help,
  value: { placeholder, expected: 'a path', parse: (text) => text || undefined },
});

export const countFlag = (most: number, help: string): Flag<number> => ({
  help,
  value: { placeholder: 'N', ...wholeNumber(1, most) },
});
