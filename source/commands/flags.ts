import { type Seed, seedParser } from '../core/state/random';
import type { Rules } from '../island/rules';
import { type Flag, path, toggle } from './flag';
import { islandFlags } from './island/flags';
import { planFlags } from './plans/flags';
import { textGameFlags } from './text-games/flags';

const seed: Flag<Seed> = {
  help: 'Fix what is random, so that it can be repeated',
  value: { placeholder: 'N', ...seedParser },
};

/** Drives parsing, checking and help. On the command line `blockedCat` is `--blocked-cat`. */
export const flags = {
  seed,
  ...islandFlags,
  ...textGameFlags,
  ...planFlags,
  junit: path('FILE', 'Write the results as JUnit XML, for CI'),
  json: toggle('Print one JSON document'),
  plain: toggle('Plain lines, with no full screen and no colour'),
  ascii: toggle('Draw without box or block characters'),
  noMouse: toggle('Leave the mouse to the terminal, for selecting text'),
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
