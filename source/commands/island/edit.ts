import { Failure } from '../../host/process/failure';
import { islandPath, loadIsland } from '../../host/files/islands';
import { Status } from '../../host/process/status';
import { withDefaults } from '../../island/rules';
import type { Options } from '../flags';
import { openFullScreen, wantsFullScreen } from '../full-screen';
import { reported } from '../print';

export async function run(options: Options): Promise<Status> {
  const path = islandPath(options.paths[0]);
  const findings = loadIsland(path);
  const island = await reported(findings, options);
  if (!island) return Status.unusable;
  if (!wantsFullScreen(options)) {
    throw new Failure(
      'The editor needs a full-screen terminal. A map is plain text: change it in any editor, then run "mice-tui odds".',
    );
  }
  return openFullScreen(options, {
    screen: 'editor',
    setup: { island, path, findings, rules: withDefaults(options.rules) },
  });
}
