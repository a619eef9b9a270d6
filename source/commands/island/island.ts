import { tellProblems } from '../../core/reading/problem';
import { islandPath, loadIsland, newRun } from '../../host/files/islands';
import { Status } from '../../host/process/status';
import type { Options } from '../flags';
import { openFullScreen, wantsFullScreen } from '../full-screen';
import { reported } from '../print';

export async function run(options: Options): Promise<Status> {
  if (!wantsFullScreen(options)) return (await import('./simulate')).run(options);
  const path = islandPath(options.paths[0]);
  const reading = loadIsland(path);
  const island = await reported(reading, options);
  if (!island) return Status.unusable;
  const setup = { run: newRun(island, options), path, notice: tellProblems(reading) };
  return openFullScreen(options, { screen: 'island', setup });
}
