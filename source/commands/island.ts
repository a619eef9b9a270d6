import { tellProblems } from '../core/problem';
import { islandPath, loadIsland } from '../host/islands';
import type { Options } from './flags';
import { openFullScreen, wantsFullScreen } from './full-screen';
import { reported } from './print';
import { runFrom } from './run-from';
import { Status } from './status';

export async function run(options: Options): Promise<Status> {
  if (!wantsFullScreen(options)) return (await import('./simulate')).run(options);
  const path = islandPath(options.paths[0]);
  const reading = loadIsland(path);
  const island = await reported(reading, options);
  if (!island) return Status.unusable;
  const setup = { run: runFrom(island, options), path, notes: tellProblems(reading) };
  return openFullScreen(options, { screen: 'island', setup });
}
