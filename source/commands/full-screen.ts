import { hasFullScreen, lacksUnicode } from '../host/process/display';
import type { Status } from '../host/process/status';
import type { Start } from '../ui/open';
import type { Options } from './flags';

export const wantsFullScreen = ({ plain }: Options): boolean => !plain && hasFullScreen();

export async function openFullScreen(options: Options, start?: Start): Promise<Status> {
  // Ink reads these as it loads, and would show nothing even in a real terminal.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  const { runApp } = await import('../ui/terminal/run-app');
  const settings = {
    outFolder: options.out ?? '.',
    saveFolder: options.saves,
    threads: options.threads,
  };
  return runApp(settings, options.ascii ?? lacksUnicode(), start);
}
