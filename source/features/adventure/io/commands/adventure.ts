import { loadFor } from '@/core/state/host';
import { adventureGame } from '../game';
import { readContinued } from '../open-session';
import { Status } from '@/system/process/status';
import type { Options } from '@/app/commands/flags';
import { playFile } from '@/app/commands/play';
import { printProblems, reported } from '@/system/cli/print';

export async function run(options: Options): Promise<Status> {
  const { paths, map, items, puzzles, story, load, saves } = options;
  const world = loadFor(adventureGame, paths[0], options);
  const continued = load === undefined ? undefined : readContinued(load, saves);
  if (continued?.type === 'refused') {
    await printProblems(process.stderr, continued.problemList, options);
    return Status.unusable;
  }
  // A save needs no other file, so a broken world that merely lies in this folder does not stop it.
  const needsWorld =
    !continued || [paths[0], map, items, puzzles, story].some((named) => named !== undefined);
  if (needsWorld && !(await reported(world, options))) return Status.unusable;
  const withSave = { ...options, continued };
  return playFile(adventureGame, world, withSave);
}
