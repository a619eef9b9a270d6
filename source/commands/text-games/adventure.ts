import { readContinued } from '../../host/games/open-adventure';
import { loadWorld } from '../../host/files/worlds';
import { Status } from '../../host/process/status';
import { playAdventure } from '../../plain/play-adventure';
import type { Options } from '../flags';
import { openFullScreen, wantsFullScreen } from '../full-screen';
import { printProblems, reported } from '../print';

export async function run(options: Options): Promise<Status> {
  const { paths, map, items, puzzles, seed, load, saves } = options;
  const world = loadWorld({ place: paths[0], map, items, puzzles });
  const continued = load === undefined ? undefined : readContinued(load, saves);
  if (continued?.type === 'refused') {
    await printProblems(process.stderr, continued.findings, options);
    return Status.unusable;
  }
  // A save needs no other file, so a broken world that merely lies in this folder does not stop it.
  const needsWorld =
    !continued || [paths[0], map, items, puzzles].some((named) => named !== undefined);
  if (needsWorld && !(await reported(world, options))) return Status.unusable;

  const setup = { world, seed, continued, saveFolder: saves };
  if (wantsFullScreen(options)) return openFullScreen(options, { screen: 'adventure', setup });
  await playAdventure(setup);
  return Status.ok;
}
