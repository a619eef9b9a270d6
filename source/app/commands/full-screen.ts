import type { Settings } from '@/ui/navigation/open-stores';
import { hasFullScreen, lacksUnicode } from '@/system/process/display';
import { gitBashHint, isTypedInGitBash } from '@/system/process/git-bash';
import type { Status } from '@/system/process/status';
import type { FirstGame } from '@/ui/terminal/run-app';
import type { Options } from './flags';

/** Says so where a person is typing and the full screen still cannot be had. */
export function wantsFullScreen({ plain }: Options): boolean {
  if (plain) return false;
  if (isTypedInGitBash()) process.stderr.write(`${gitBashHint}\n`);
  return hasFullScreen();
}

export const settingsOf = ({ out = '.', saves, threads }: Options): Settings => ({
  outFolder: out,
  saveFolder: saves,
  threads,
});

export async function openFullScreen(options: Options, first?: FirstGame): Promise<Status> {
  // Ink reads these as it loads, and would show nothing even in a real terminal.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  const { runApp } = await import('@/ui/terminal/run-app');
  const display = { isAscii: options.ascii ?? lacksUnicode(), usesMouse: !options.noMouse };
  return runApp(settingsOf(options), display, first);
}
