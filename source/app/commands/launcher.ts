import type { Status } from '@/system/process/status';
import type { Options } from './flags';
import { openFullScreen, wantsFullScreen } from './full-screen';
import { launcher } from './table';

export async function run(options: Options): Promise<Status> {
  return wantsFullScreen(options)
    ? openFullScreen(options)
    : (await import('./help')).showHelp(launcher);
}
