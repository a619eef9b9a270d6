import { defineCommand, type Feature } from '@/features/feature';
import { islandKind } from './io/file-kind';
import { editFlags, islandFlags, oddsFlags, simulateFlags, traceFlags } from './io/flags';
import { islandTasks } from './io/tasks';

export const islandFeature: Feature = {
  commands: [
    defineCommand({
      name: 'island',
      operands: ['[MAP]'],
      summary: 'Watch Mouse Island live',
      flags: islandFlags,
      examples: ['', 'lagoon --crowd', 'my-island.txt --seed 42 --runs 500'],
      load: async () => (await import('./io/commands/screens')).runIsland,
    }),
    defineCommand({
      name: 'simulate',
      operands: ['[MAP]'],
      summary: 'Run the simulations with no screen, and write the results file',
      flags: simulateFlags,
      examples: ['', 'my-island.txt --runs 50000000 --seed 42', '--blocked-cat wait --json'],
      load: async () => (await import('./io/commands/simulate')).runSimulate,
    }),
    defineCommand({
      name: 'trace',
      operands: ['[MAP]'],
      summary: 'Describe one simulation in words, a line for each round',
      flags: traceFlags,
      examples: ['--seed 3', 'lagoon --seed 42 --simulation 17 --json'],
      load: async () => (await import('./io/commands/trace')).runTrace,
    }),
    defineCommand({
      name: 'odds',
      operands: ['[MAP]'],
      summary: 'Compute the exact odds of an island',
      flags: oddsFlags,
      examples: [
        '',
        'my-island.txt --hunger 20 --cheese lasting',
        'famine --sweep hunger=10:200:10 --csv hunger.csv',
      ],
      load: async () => (await import('./io/commands/odds')).runOdds,
    }),
    defineCommand({
      name: 'edit',
      operands: ['[MAP]'],
      summary: 'Edit an island, with its odds beside it',
      flags: editFlags,
      examples: ['', 'my-island.txt --hunger 30'],
      load: async () => (await import('./io/commands/screens')).runEdit,
    }),
  ],
  fileKinds: [
    { ...islandKind, loadChecker: async () => (await import('./io/islands')).checkIsland },
  ],
  tasks: Object.values(islandTasks),
  loadLauncherEntries: async () => (await import('./ui/screens')).islandEntries,
};
