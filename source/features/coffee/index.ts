import { defineCommand, type Feature } from '@/features/feature';
import { sharedFlags } from '@/system/cli/flags';
import { houseKind } from './io/file-kind';

/**
 * What Coffee Maker Quest adds to the app: a command, a kind of file and a launcher entry. Each is
 * imported only when it is needed, so that other commands start quickly.
 */
export const coffeeFeature: Feature = {
  commands: [
    defineCommand({
      name: 'coffee',
      operands: ['[FILE]'],
      summary: 'Play Coffee Maker Quest',
      flags: { watch: sharedFlags.watch },
      examples: ['', '--plain < moves.txt'],
      load: async () => (await import('./io/command')).runCoffee,
    }),
  ],
  fileKinds: [{ ...houseKind, loadChecker: async () => (await import('./io/houses')).checkHouse }],
  loadLauncherEntries: async () => [(await import('./ui/screens')).coffeeEntry],
};
