import { isUsable } from '@/core/reading/problem';
import type { AppServices } from '@/features/feature';
import type { Options } from '@/system/cli/flags';
import { printProblems } from '@/system/cli/print';
import { wantsFullScreen } from '@/system/process/display';
import { Failure, Status } from '@/system/process/exit';
import { withDefaults } from '../../model/rules/rules';
import { editFlags, islandFlags, rulesIn } from '../flags';
import { islandFiles } from '../islands';
import type { LiveOptions } from '../open-live';

/** Loads the island and opens it on a screen. The screens are imported late, as they load React. */
async function openScreen(
  screen: 'live' | 'editor',
  options: Options & LiveOptions,
  services: AppServices,
): Promise<Status> {
  const file = islandFiles.load(options.paths[0]);
  await printProblems(process.stderr, file, options);
  if (!isUsable(file)) return Status.unusable;
  const rules = withDefaults(rulesIn(options));
  return services.openFullScreen(async () => {
    const { showLive, showEditor } = await import('../../ui/screens');
    return (app) =>
      screen === 'live' ? showLive(app, file, options) : showEditor(app, file, rules);
  });
}

/** If the output is not a full-screen terminal, `island` does the same as `simulate`. */
export async function runIsland(
  options: Options<typeof islandFlags>,
  services: AppServices,
): Promise<Status> {
  if (wantsFullScreen(options)) return openScreen('live', options, services);
  if (options.watch) throw new Failure('--watch needs a full-screen terminal.');
  return (await import('./simulate')).runSimulate(options);
}

export function runEdit(
  options: Options<typeof editFlags>,
  services: AppServices,
): Promise<Status> {
  if (wantsFullScreen(options)) return openScreen('editor', options, services);
  throw new Failure(
    'The editor needs a full-screen terminal. A map is plain text: change it in any editor, then run "mice-tui odds".',
  );
}
