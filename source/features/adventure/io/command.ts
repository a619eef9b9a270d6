import type { AppServices } from '@/features/feature';
import type { Options } from '@/system/cli/flags';
import { printProblems, reportProblems } from '@/system/cli/print';
import { wantsFullScreen } from '@/system/process/display';
import { Status } from '@/system/process/exit';
import { playPlain } from '@/text-game/io/plain-mode';
import { createWorld, isFreeForWorld } from './author/new-world';
import { adventureFlags } from './flags';
import { adventureGame } from './game';
import { readContinued } from './saves/saves';
import { loadWorld } from './worlds';

/** Runs `mice-tui adventure`: on the full screen in a terminal, and otherwise line by line. */
export async function runAdventure(
  options: Options<typeof adventureFlags>,
  services: AppServices,
): Promise<Status> {
  const { paths, map, items, puzzles, story, load, saves, watch } = options;
  const [place] = paths;
  const world = { ...loadWorld({ place, map, items, puzzles, story }), path: place };
  const hasFileFlags = [map, items, puzzles, story].some((named) => named !== undefined);
  // `adventure NEW-FOLDER --watch` offers to start a world in that folder.
  const mayCreate = watch && !world.value && !hasFileFlags && load === undefined;
  if (mayCreate && place && !/\.txt$/i.test(place) && isFreeForWorld(place)) {
    if (!wantsFullScreen(options)) {
      createWorld(place);
      return runAdventure(options, services);
    }
    return services.openFullScreen(async () => {
      const { showNewWorld } = await import('../ui/screens');
      return (app) => showNewWorld(app, place, options);
    });
  }
  const continued = load === undefined ? undefined : readContinued(load, saves);
  if (continued?.type === 'refused') {
    await printProblems(process.stderr, continued.problemList, options);
    return Status.unusable;
  }
  // A save needs no other file, so a broken world that happens to be in this folder is ignored.
  const needsWorld = !continued || hasFileFlags || place !== undefined;
  if (needsWorld && !(await reportProblems(world, options))) return Status.unusable;

  const withSave = { ...options, continued };
  if (!wantsFullScreen(options))
    return playPlain(adventureGame, world, await services.loadHost(), withSave);
  return services.openFullScreen(async () => {
    const { showAdventure } = await import('../ui/screens');
    return (app) => showAdventure(app, world, withSave);
  });
}
