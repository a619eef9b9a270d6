import type { Command } from './command';
import type { FlagName } from './flags';
import { islandCommands } from './island/table';
import { textGameCommands } from './text-games/table';

export const commonFlags: readonly FlagName[] = ['plain', 'ascii', 'help', 'version'];

export const launcher: Command = {
  name: '',
  operands: [],
  summary: 'Mouse Island, an adventure and Coffee Maker Quest, in your terminal',
  flags: ['out', 'saves'],
  examples: ['', 'island lagoon', 'simulate --runs 1000000 --seed 42', 'adventure --help'],
  load: () => import('./launcher'),
};

export const commands: readonly Command[] = [...islandCommands, ...textGameCommands];

export const usageOf = ({ name, operands }: Command): string =>
  ['mice-tui', name || '[COMMAND]', ...operands, '[FLAGS]'].join(' ');
