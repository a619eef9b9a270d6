import { defineCommand, type Feature } from '@/features/feature';
import { sharedFlags } from '@/system/cli/flags';
import { adventureKinds } from './io/file-kinds';
import { adventureFlags } from './io/flags';

/** What the adventure adds to the app. Its parts are imported only when they are needed. */
export const adventureFeature: Feature = {
  commands: [
    defineCommand({
      name: 'adventure',
      operands: ['[DIR]'],
      summary: 'Play the adventure',
      flags: adventureFlags,
      examples: [
        '',
        'mousehold',
        'my-world/ --watch',
        '--map rooms.txt --items things.txt',
        '--plain < moves.txt',
      ],
      load: async () => (await import('./io/command')).runAdventure,
    }),
    defineCommand({
      name: 'publish',
      operands: ['WORLD', '[FILE]'],
      summary: 'Write a world as one web page, which plays in any browser',
      flags: { seed: { ...sharedFlags.seed, help: 'Fix where the random puzzles fall' } },
      examples: ['my-world/', 'mousehold game.html --seed 7'],
      load: async () => (await import('./io/publish')).runPublish,
    }),
  ],
  fileKinds: Object.values(adventureKinds).map((kind) => ({
    ...kind,
    loadChecker: async () => (await import('./io/check')).adventureCheckers[kind.name],
  })),
  loadLauncherEntries: async () => (await import('./ui/screens')).adventureEntries,
};
