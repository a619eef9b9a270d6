import { ruleNames } from './model/rules/rules';
import type { Command } from '@/features/feature';

export const islandCommands: readonly Command[] = [
  {
    name: 'island',
    operands: ['[MAP]'],
    summary: 'Watch Mouse Island live',
    flags: ['seed', 'runs', 'out', 'threads', ...ruleNames, 'watch'],
    examples: ['', 'lagoon', 'my-island.txt --seed 42 --runs 500'],
    load: () => import('./io/commands/island'),
  },
  {
    name: 'simulate',
    operands: ['[MAP]'],
    summary: 'Run the simulations with no screen, and write the results file',
    flags: ['seed', 'runs', 'out', 'threads', ...ruleNames, 'json'],
    examples: ['', 'my-island.txt --runs 50000000 --seed 42', '--blocked-cat wait --json'],
    load: () => import('./io/commands/simulate'),
  },
  {
    name: 'odds',
    operands: ['[MAP]'],
    summary: 'Compute the exact odds of an island',
    flags: [...ruleNames, 'escapeMap', 'sweep', 'csv', 'json'],
    examples: [
      '',
      'my-island.txt --hunger 20 --cheese lasting',
      'famine --sweep hunger=10:200:10 --csv hunger.csv',
    ],
    load: () => import('./io/commands/odds'),
  },
  {
    name: 'verify',
    operands: ['RESULTS...', 'MAP'],
    summary: 'Say whether results from any program are right, and name the slip',
    flags: ['strict', 'pool', 'alpha', 'csv', 'junit', 'threads', ...ruleNames, 'json'],
    examples: [
      'my-results.txt exam',
      '- my-island.txt --meeting after-cat',
      'submissions/ exam --strict --csv marks.csv',
    ],
    load: () => import('@/features/verify/io/commands/verify'),
  },
  {
    name: 'edit',
    operands: ['[MAP]'],
    summary: 'Edit an island, with its odds beside it',
    flags: ['out', ...ruleNames],
    examples: ['', 'my-island.txt --hunger 30'],
    load: () => import('./io/commands/edit'),
  },
  {
    name: 'export',
    operands: ['NAME', '[PATH]'],
    summary: 'Write a built-in island, world or house as files of your own',
    flags: [],
    examples: ['exam', 'classic maps/mine.txt', 'coast my-world', 'house'],
    load: () => import('@/app/commands/export'),
  },
];
