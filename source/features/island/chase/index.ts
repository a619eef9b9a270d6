import { defineCommand, type Feature } from '@/features/feature';
import { chaseFlags } from './io/flags';

/** The chase is a game of its own, but it lives with the island, whose maps and art it uses. */
export const chaseFeature: Feature = {
  commands: [
    defineCommand({
      name: 'chase',
      operands: ['[MAP]'],
      summary: 'Play the chase: you are the mouse, and the cat hunts you',
      flags: chaseFlags,
      examples: ['', '7', '--seed 42', 'my-island.txt --solve --json'],
      load: async () => (await import('./io/command')).runChase,
    }),
  ],
  loadLauncherEntries: async () => [(await import('./ui/screens')).chaseEntry],
};
