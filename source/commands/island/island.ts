import { islandGame } from '../../host/games/island';
import type { Status } from '../../host/process/status';
import type { Options } from '../flags';
import { wantsFullScreen } from '../full-screen';
import { play } from '../play';

export async function run(options: Options): Promise<Status> {
  if (!options.watch && !wantsFullScreen(options)) return (await import('./simulate')).run(options);
  return play(islandGame, options);
}
