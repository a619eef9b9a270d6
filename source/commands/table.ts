import type { Status } from '../host/status';
import { ruleNames } from '../island/rules';
import type { FlagName, Options } from './flags';

export type Command = {
  /** Empty for the launcher. */
  readonly name: string;
  /** As help shows them: one in brackets may be left out, and one with dots repeated. */
  readonly operands: readonly string[];
  readonly summary: string;
  readonly flags: readonly FlagName[];
  readonly examples: readonly string[];
  /** Each command is its own chunk of the bundle, so only the full-screen ones load React. */
  readonly load: () => Promise<{ run: (options: Options) => Status | Promise<Status> }>;
};

export const commonFlags: readonly FlagName[] = ['plain', 'ascii', 'help', 'version'];

export const launcher: Command = {
  name: '',
  operands: [],
  summary: 'Mouse Island, an adventure and Coffee Maker Quest, in your terminal',
  flags: ['out', 'saves'],
  examples: ['', 'island lagoon', 'simulate --runs 1000000 --seed 42', 'adventure --help'],
  load: () => import('./launcher'),
};

export const commands: readonly Command[] = [
  {
    name: 'island',
    operands: ['[MAP]'],
    summary: 'Watch Mouse Island live',
    flags: ['seed', 'runs', 'out', 'threads', ...ruleNames],
    examples: ['', 'lagoon', 'my-island.txt --seed 42 --runs 500'],
    load: () => import('./island'),
  },
  {
    name: 'adventure',
    operands: ['[DIR]'],
    summary: 'Play the adventure',
    flags: ['map', 'items', 'puzzles', 'seed', 'load', 'saves'],
    examples: ['', 'observatory', '--map rooms.txt --items things.txt', '--plain < moves.txt'],
    load: () => import('./adventure'),
  },
  {
    name: 'coffee',
    operands: ['[FILE]'],
    summary: 'Play Coffee Maker Quest',
    flags: [],
    examples: ['', 'my-house.config', '--plain < moves.txt'],
    load: () => import('./coffee'),
  },
  {
    name: 'simulate',
    operands: ['[MAP]'],
    summary: 'Run the simulations with no screen, and write the results file',
    flags: ['seed', 'runs', 'out', 'threads', ...ruleNames, 'json'],
    examples: ['', 'my-island.txt --runs 50000000 --seed 42', '--blocked-cat wait --json'],
    load: () => import('./simulate'),
  },
  {
    name: 'odds',
    operands: ['[MAP]'],
    summary: 'Compute the exact odds of an island',
    flags: [...ruleNames, 'json'],
    examples: ['', 'my-island.txt --hunger 20 --cheese lasting'],
    load: () => import('./odds'),
  },
  {
    name: 'verify',
    operands: ['RESULTS', 'MAP'],
    summary: 'Say whether a results file from any program is right',
    flags: ['threads', ...ruleNames, 'json'],
    examples: ['my-results.txt my-island.txt', 'my-results.txt my-island.txt --meeting after-cat'],
    load: () => import('./verify'),
  },
  {
    name: 'edit',
    operands: ['[MAP]'],
    summary: 'Edit an island, with its odds beside it',
    flags: ['out', ...ruleNames],
    examples: ['', 'my-island.txt --hunger 30'],
    load: () => import('./edit'),
  },
  {
    name: 'check',
    operands: ['PATH...'],
    summary: 'Report every fault in maps, worlds, houses, saves and results',
    flags: ['json'],
    examples: ['my-island.txt', 'my-world/ rooms.config --json'],
    load: () => import('./check'),
  },
];

export const usageOf = ({ name, operands }: Command): string =>
  ['mice-tui', name || '[COMMAND]', ...operands, '[FLAGS]'].join(' ');
