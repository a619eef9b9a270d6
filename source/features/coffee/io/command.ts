import { isUsable } from '@/core/reading/problem';
import type { AppServices } from '@/features/feature';
import { type Options, sharedFlags } from '@/system/cli/flags';
import { printProblems } from '@/system/cli/print';
import { wantsFullScreen } from '@/system/process/display';
import { Failure, Status } from '@/system/process/exit';
import { playPlain } from '@/text-game/io/plain-mode';
import { coffeeGame } from './game';
import { houseFiles } from './houses';

/** Runs `mice-tui coffee`, on the full screen if there is a terminal and otherwise line by line. */
export async function runCoffee(
  options: Options<Pick<typeof sharedFlags, 'watch'>>,
  services: AppServices,
): Promise<Status> {
  const file = houseFiles.load(options.paths[0]);
  await printProblems(process.stderr, file, options);
  if (!isUsable(file)) return Status.unusable;
  if (!wantsFullScreen(options)) {
    if (options.watch) throw new Failure('--watch needs a full-screen terminal.');
    return playPlain(coffeeGame, file, await services.loadHost(), options);
  }
  return services.openFullScreen(async () => {
    const { showCoffee } = await import('../ui/screens');
    return (app) => showCoffee(app, file, options);
  });
}
