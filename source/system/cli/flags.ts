// Each command declares its flags in a table, which drives parsing, validation and the help text.
import { type Seed, seedParser } from '@/core/state/random';
import { type Parser, wholeNumber } from '@/core/text/numbers';

/** A flag without `value` is a switch. */
export type Flag<Value = unknown> = {
  readonly help: string;
  readonly short?: string;
  /** The flag may be given more than once, and its value is a list. */
  readonly isRepeatable?: boolean;
  /** For a flag that names an output. An existing file is overwritten only if its start matches. */
  readonly outputPattern?: RegExp;
  readonly value?: Parser<Value> & { readonly placeholder: string };
};

/** The keys are in camel case: `blockedCat` is `--blocked-cat` on the command line. */
export type FlagTable = Readonly<Record<string, Flag>>;

export const switchFlag = (help: string, short?: string): Flag<true> => ({ help, short });

export const textFlag = (placeholder: string, expected: string, help: string): Flag<string> => ({
  help,
  value: { placeholder, expected, parse: (text) => text || undefined },
});

export const repeatableFlag = (placeholder: string, help: string): Flag<readonly string[]> => ({
  help,
  isRepeatable: true,
  value: { placeholder, expected: 'some text', parse: (text) => [text] },
});

export const pathFlag = (placeholder: string, help: string): Flag<string> =>
  textFlag(placeholder, 'a path', help);

export const outputFlag = (help: string, outputPattern: RegExp): Flag<string> => ({
  ...pathFlag('FILE', help),
  outputPattern,
});

export const countFlag = (max: number, help: string, placeholder = 'N'): Flag<number> => ({
  help,
  value: { placeholder, ...wholeNumber(1, max) },
});

/** Every command takes these. */
export const globalFlags = {
  plain: switchFlag('Plain lines, with no full screen and no colour'),
  ascii: switchFlag('Draw without box or block characters'),
  noMouse: switchFlag('Leave the mouse to the terminal, for selecting text'),
  help: switchFlag('Show this help', 'h'),
  version: switchFlag('Show the version', 'v'),
};

/** These mean the same in every command that lists them. */
export const sharedFlags = {
  seed: {
    help: 'Set the random seed, so that a run can be repeated',
    value: { placeholder: 'N', ...seedParser },
  } as Flag<Seed>,
  out: pathFlag('DIR', 'Folder for the results file (default: this one)'),
  saves: pathFlag('DIR', 'Folder for saves (default: in your data folder)'),
  threads: countFlag(256, 'Threads to run on (default: one for each core)'),
  watch: switchFlag('Reload whenever a file is saved, for authors'),
  junit: outputFlag('Write the results as JUnit XML, for CI', /^(<\?xml.*?>)?\s*<testsuite/),
  json: switchFlag('Print one JSON document'),
};

type Values<Flags> = {
  readonly [Name in keyof Flags]?: Flags[Name] extends Flag<infer Value> ? Value : never;
};

/** A parsed command line: the operands, and the values of these flags and the global ones. */
export type Options<Flags = unknown> = Values<Flags> &
  Values<typeof globalFlags> & { readonly paths: readonly string[] };

export const flagSpelling = (name: string): string =>
  `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
