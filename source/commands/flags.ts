import { limits } from '../core/limits';
import { type Parser, wholeNumber } from '../core/numbers';
import { type Seed, seedParser } from '../core/random';
import { houseRules, type RuleName, type Rules } from '../island/rules';

/** A flag without `value` is a switch. */
export type Flag<Value = unknown> = {
  readonly help: string;
  readonly short?: string;
  readonly value?: Parser<Value> & { readonly placeholder: string };
};

const toggle = (help: string, short?: string): Flag<true> => ({ help, short });

const path = (placeholder: string, help: string): Flag<string> => ({
  help,
  value: { placeholder, expected: 'a path', parse: (text) => text || undefined },
});

const count = (most: number, help: string): Flag<number> => ({
  help,
  value: {
    placeholder: 'N',
    ...wholeNumber(1, most),
  },
});

function rule<Name extends RuleName>(name: Name, help: string): Flag<Rules[Name]> {
  const { variants, expected, parse } = houseRules[name];
  const placeholder = typeof variants[0] === 'number' ? 'N' : variants.join('|');
  return { help: `${help} (default: ${variants[0]})`, value: { placeholder, expected, parse } };
}

const seed: Flag<Seed> = {
  help: 'Fix what is random, so that it can be repeated',
  value: { placeholder: 'N', ...seedParser },
};

/** Drives parsing, checking and help. On the command line `blockedCat` is `--blocked-cat`. */
export const flags = {
  seed,
  runs: count(limits.simulations, 'Number of simulations, in place of line 2 of the map'),
  out: path('DIR', 'Folder for the results file (default: this one)'),
  threads: count(limits.threads, 'Threads to run on (default: one for each core)'),
  blockedCat: rule('blockedCat', 'A cat that faces water'),
  meeting: rule('meeting', 'Whose move can end in a meal'),
  cheese: rule('cheese', 'Whether cheese is used up'),
  hunger: rule('hunger', 'Rounds survived without food'),
  map: path('FILE', 'The rooms'),
  items: path('FILE', 'The items (default: StartingItems.txt beside the map)'),
  puzzles: path('FILE', 'The puzzles (default: StartingPuzzles.txt beside the map)'),
  load: path('SAVE', 'Continue a saved game'),
  saves: path('DIR', 'Folder for saves (default: in your data folder)'),
  json: toggle('Print one JSON document'),
  plain: toggle('Plain lines, with no full screen and no colour'),
  ascii: toggle('Draw without box or block characters'),
  help: toggle('Show this help', 'h'),
  version: toggle('Show the version', 'v'),
};

export type FlagName = keyof typeof flags;

export type Options = {
  readonly [Name in FlagName]?: (typeof flags)[Name] extends Flag<infer Value> ? Value : never;
} & {
  readonly paths: readonly string[];
  /** The house rules that were given as flags. */
  readonly rules: Partial<Rules>;
};

export const spelling = (name: FlagName): string =>
  `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
