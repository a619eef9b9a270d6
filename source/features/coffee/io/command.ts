import { isUsable } from '@/core/reading/loaded-file';
import type { AppServices } from '@/features/feature';
import type { Options } from '@/system/cli/flags';
import { printProblems } from '@/system/cli/print';
import { wantsFullScreen } from '@/system/process/display';
import { Status } from '@/system/process/status';
import { playPlain } from '@/text-game/io/plain-mode';
import { coffeeFlags } from './flags';
import { coffeeGame } from './game';
import { houseFiles } from './houses';

export async function runCoffee(
  options: Options<typeof coffeeFlags>,
  services: AppServices,
): Promise<Status> {
  const file = houseFiles.load(options.paths[0]);
  await printProblems(process.stderr, file, options);
  if (!isUsable(file)) return Status.unusable;
  if (!wantsFullScreen(options))
    return playPlain(coffeeGame, file, await services.loadHost(), options);
  return services.openFullScreen(async () => {
    const { showCoffee } = await import('../ui/screens');
    return (app) => showCoffee(app, file, options);
  });
}
