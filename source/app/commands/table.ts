import { games } from '../features';
import type { GameEntry } from '@/ui/navigation/view';
import type { Command } from '@/features/feature';
import type { FlagName } from './flags';
import { islandCommands } from '@/features/island/index';
import { planCommands } from '@/features/plans/index';
import { textGameCommands } from '@/features/adventure/index';

export const commonFlags: readonly FlagName[] = ['plain', 'ascii', 'noMouse', 'help', 'version'];

export const launcher: Command = {
  name: '',
  operands: [],
  summary: 'Mouse Island, an adventure and Coffee Maker Quest, in your terminal',
  flags: ['out', 'saves'],
  examples: ['', 'island lagoon', 'simulate --runs 1000000 --seed 42', 'adventure --help'],
  load: () => import('./launcher'),
};

/** The command of a game that needs no flags of its own. */
const commandOf = ({ name, title, loadGame }: GameEntry): Command => ({
  name,
  operands: ['[FILE]'],
  summary: `Play ${title}`,
  flags: ['watch'],
  examples: ['', '--plain < moves.txt'],
  async load() {
    const [{ play }, game] = await Promise.all([import('./play'), loadGame()]);
    return { run: (options) => play(game, options) };
  },
});

const listed = [...islandCommands, ...textGameCommands, ...planCommands];

export const commands: readonly Command[] = [
  ...games.flatMap(
    (game) => listed.find(({ name }) => name === game.name) ?? (game.about ? commandOf(game) : []),
  ),
  ...listed.filter(({ name }) => !games.some((game) => game.name === name)),
];

export const usageOf = ({ name, operands }: Command): string =>
  ['mice-tui', name || '[COMMAND]', ...operands, '[FLAGS]'].join(' ');
