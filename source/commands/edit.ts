import { Failure } from '../host/failure';
import { islandPath, loadIsland } from '../host/islands';
import type { Options } from './flags';
import { openFullScreen, wantsFullScreen } from './full-screen';
import { reported } from './print';
import { rulesFrom } from './run-from';
import { Status } from './status';

export async function run(options: Options): Promise<Status> {
  const path = islandPath(options.paths[0]);
  const island = await reported(loadIsland(path), options);
  if (!island) return Status.unusable;
  if (!wantsFullScreen(options)) {
    throw new Failure(
      'The editor needs a full-screen terminal. A map is plain text: change it in any editor, then run "mice-tui odds".',
    );
  }
  return openFullScreen(options, {
    screen: 'editor',
    setup: { island, path, rules: rulesFrom(options) },
  });
}
