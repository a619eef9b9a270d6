import { defineCommand, type Feature } from '@/features/feature';
import { houseKind } from './io/file-kind';
import { coffeeFlags } from './io/flags';

export const coffeeFeature: Feature = {
  commands: [
    defineCommand({
      name: 'coffee',
      operands: ['[FILE]'],
      summary: 'Play Coffee Maker Quest',
      flags: coffeeFlags,
      examples: ['', '--plain < moves.txt'],
      load: async () => (await import('./io/command')).runCoffee,
    }),
  ],
  fileKinds: [{ ...houseKind, loadChecker: async () => (await import('./io/houses')).checkHouse }],
  loadLauncherEntries: async () => [(await import('./ui/screens')).coffeeEntry],
};
