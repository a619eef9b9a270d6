import { loadFor } from '../../core/state/game';
import { adventureGame } from '../../host/games/adventure';
import { readContinued } from '../../host/games/open-adventure';
import { Status } from '../../host/process/status';
import type { Options } from '../flags';
import { playFile } from '../play';
import { printProblems, reported } from '../print';

export async function run(options: Options): Promise<Status> {
  const { paths, map, items, puzzles, story, load, saves } = options;
  const world = loadFor(adventureGame, paths[0], options);
  const continued = load === undefined ? undefined : readContinued(load, saves);
  if (continued?.type === 'refused') {
    await printProblems(process.stderr, continued.findings, options);
    return Status.unusable;
  }
  // A save needs no other file, so a broken world that merely lies in this folder does not stop it.
  const needsWorld =
    !continued || [paths[0], map, items, puzzles, story].some((named) => named !== undefined);
  if (needsWorld && !(await reported(world, options))) return Status.unusable;
  const withSave = { ...options, continued };
  return playFile(adventureGame, world, withSave);
}
