import { type Seed, seedParser } from '@/core/state/random';
import type { Rules } from '@/features/island/model/rules/rules';
import { type Flag, pathFlag, switchFlag } from '@/system/cli/flags';
import { islandFlags } from '@/features/island/io/commands/flags';
import { planFlags } from '@/features/plans/io/commands/flags';
import { textGameFlags } from '@/features/adventure/io/commands/flags';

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
  junit: pathFlag('FILE', 'Write the results as JUnit XML, for CI'),
  json: switchFlag('Print one JSON document'),
  plain: switchFlag('Plain lines, with no full screen and no colour'),
  ascii: switchFlag('Draw without box or block characters'),
  noMouse: switchFlag('Leave the mouse to the terminal, for selecting text'),
  help: switchFlag('Show this help', 'h'),
  version: switchFlag('Show the version', 'v'),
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
