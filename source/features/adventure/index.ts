import { defineCommand, type Feature } from '@/features/feature';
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
  ],
  fileKinds: Object.values(adventureKinds).map((kind) => ({
    ...kind,
    loadChecker: async () => (await import('./io/check')).adventureCheckers[kind.name],
  })),
  loadLauncherEntries: async () => (await import('./ui/screens')).adventureEntries,
};
