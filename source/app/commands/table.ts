import { type AppServices, type Command, defineCommand } from '@/features/feature';
import type { Options } from '@/system/cli/flags';
import { wantsFullScreen } from '@/system/process/display';
import { features } from '../features';
import { checkFlags, launcherFlags, mapFlags } from './flags';
import { showHelp } from './help';

/** Each feature's commands, followed by the commands that work with several features. */
export const commands: readonly Command[] = [
  ...features.flatMap((feature) => feature.commands),
  defineCommand({
    name: 'map',
    operands: ['WORLD'],
    summary: 'Print the whole map of a world or a house',
    flags: mapFlags,
    examples: ['observatory', 'my-world/ --svg map.svg', 'rooms.config'],
    load: async () => (await import('./map')).runMap,
  }),
  defineCommand({
    name: 'check',
    operands: ['PATH...'],
    summary: 'Report every problem in maps, worlds, houses, saves, plans and results',
    flags: checkFlags,
    examples: ['my-island.txt', 'my-world/ rooms.config --json', '--walkthrough my-world/'],
    load: async () => (await import('./check')).runCheck,
  }),
  defineCommand({
    name: 'export',
    operands: ['NAME', '[PATH]'],
    summary: 'Write a built-in island, world, house or plan as files of your own',
    flags: {},
    examples: ['exam', 'classic maps/mine.txt', 'coast my-world', 'house', 'coffee-plan my-plan'],
    load: async () => (await import('./export')).runExport,
  }),
];

/** `mice-tui` with no command. It prints the help if the full screen is not available. */
export const launcher: Command = defineCommand({
  name: '',
  operands: [],
  summary: 'Mouse Island, an adventure and Coffee Maker Quest, in your terminal',
  flags: launcherFlags,
  examples: ['', 'island lagoon', 'simulate --runs 1000000 --seed 42', 'adventure --help'],
  load: () =>
    Promise.resolve((options: Options, app: AppServices) =>
      wantsFullScreen(options) ? app.openFullScreen() : showHelp(launcher, commands),
    ),
});
