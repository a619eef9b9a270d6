import type { AppServices } from '@/features/feature';
import { type Options, sharedFlags } from '@/system/cli/flags';
import { lacksUnicode } from '@/system/process/display';

/** Gives a command access to the full screen and to other features, which it may not import itself. */
export function servicesFor(options: Options<typeof sharedFlags>): AppServices {
  const { out: outFolder = '.', saves: saveFolder, threads } = options;
  const settings = { outFolder, saveFolder, threads };
  return {
    async openFullScreen(loadFirst) {
      // If Ink sees these variables when it loads, it draws nothing, even in a real terminal.
      delete process.env.CI;
      delete process.env.CONTINUOUS_INTEGRATION;
      const [{ runApp }, { createApp, loadLauncherEntries }] = await Promise.all([
        import('@/ui/terminal/run-app'),
        import('./create-app'),
      ]);
      const display = { isAscii: options.ascii ?? lacksUnicode(), usesMouse: !options.noMouse };
      return runApp(createApp(settings, await loadLauncherEntries(), await loadFirst?.()), display);
    },
    async loadHost() {
      const { recordPlan } = await import('@/features/marking/plans/io/record');
      return { ...settings, recordPlan };
    },
  };
}
