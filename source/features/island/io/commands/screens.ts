import { isUsable, type LoadedFile } from '@/core/reading/problem';
import type { AppContext, AppServices } from '@/features/feature';
import type { Options } from '@/system/cli/flags';
import { printProblems } from '@/system/cli/print';
import { wantsFullScreen } from '@/system/process/display';
import { Failure, Status } from '@/system/process/exit';
import type { Island } from '../../model/map/island';
import { withDefaults } from '../../model/rules/rules';
import { editFlags, islandFlags, rulesIn } from '../flags';
import { islandFiles } from '../islands';

type Screens = typeof import('../../ui/screens');

async function showOnIsland(
  options: Options,
  services: AppServices,
  show: (screens: Screens, app: AppContext, file: LoadedFile<Island>) => void,
): Promise<Status> {
  const file = islandFiles.load(options.paths[0]);
  await printProblems(process.stderr, file, options);
  if (!isUsable(file)) return Status.unusable;
  return services.openFullScreen(async () => {
    const screens = await import('../../ui/screens');
    return (app) => show(screens, app, file);
  });
}

/** If the output is not a full-screen terminal, `island` does the same as `simulate`. */
export async function runIsland(
  options: Options<typeof islandFlags>,
  services: AppServices,
): Promise<Status> {
  if (wantsFullScreen(options)) {
    return showOnIsland(options, services, ({ showLive }, app, file) =>
      showLive(app, file, options),
    );
  }
  if (options.watch) throw new Failure('--watch needs a full-screen terminal.');
  return (await import('./simulate')).runSimulate(options);
}

export function runEdit(
  options: Options<typeof editFlags>,
  services: AppServices,
): Promise<Status> {
  if (wantsFullScreen(options)) {
    const rules = withDefaults(rulesIn(options));
    return showOnIsland(options, services, ({ showEditor }, app, file) =>
      showEditor(app, file, rules),
    );
  }
  throw new Failure(
    'The editor needs a full-screen terminal. A map is plain text: change it in any editor, then run "mice-tui odds".',
  );
}
