import { tellProblems } from '../../core/reading/problem';
import { housePath, loadHouse } from '../../host/files/houses';
import { shownPath } from '../../host/files/paths';
import { Status } from '../../host/process/status';
import { playCoffee } from '../../plain/play-coffee';
import type { Options } from '../flags';
import { openFullScreen, wantsFullScreen } from '../full-screen';
import { reported } from '../print';

export async function run(options: Options): Promise<Status> {
  const path = housePath(options.paths[0]);
  const reading = loadHouse(path);
  const house = await reported(reading, options);
  if (!house) return Status.unusable;
  const origin = shownPath(path);
  if (wantsFullScreen(options)) {
    return openFullScreen(options, {
      screen: 'coffee',
      setup: { house, origin, notes: tellProblems(reading) },
    });
  }
  await playCoffee(house, origin);
  return Status.ok;
}
