import { islandGame } from '../open-live';
import type { Status } from '@/system/process/status';
import type { Options } from '@/app/commands/flags';
import { wantsFullScreen } from '@/app/commands/full-screen';
import { play } from '@/app/commands/play';

export async function run(options: Options): Promise<Status> {
  if (!options.watch && !wantsFullScreen(options)) return (await import('./simulate')).run(options);
  return play(islandGame, options);
}
