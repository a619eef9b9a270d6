import type { AppServices } from '@/features/feature';
import type { Options } from '@/system/cli/flags';
import { printProblems, reported } from '@/system/cli/print';
import { wantsFullScreen } from '@/system/process/display';
import { Status } from '@/system/process/exit';
import { playPlain } from '@/text-game/io/plain-mode';
import { isFreeForWorld } from './author/new-world';
import { adventureFlags } from './flags';
import { adventureGame } from './game';
import { readContinued } from './saves/saves';
import { loadWorld } from './worlds';

export async function runAdventure(
  options: Options<typeof adventureFlags>,
  services: AppServices,
): Promise<Status> {
  const {
    paths: [place],
    map,
    items,
    puzzles,
    story,
    load,
    saves,
  } = options;
  const world = { ...loadWorld({ place, map, items, puzzles, story }), path: place };
  const isBare = [map, items, puzzles, story, load].every((named) => named === undefined);
  if (
    options.watch &&
    wantsFullScreen(options) &&
    isBare &&
    !world.value &&
    place &&
    !/\.txt$/i.test(place) &&
    isFreeForWorld(place)
  ) {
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
  // A save needs no other file, so a broken world that merely lies in this folder does not stop it.
  const needsWorld =
    !continued || [place, map, items, puzzles, story].some((named) => named !== undefined);
  if (needsWorld && !(await reported(world, options))) return Status.unusable;

  const withSave = { ...options, continued };
  if (!wantsFullScreen(options))
    return playPlain(adventureGame, world, await services.loadHost(), withSave);
  return services.openFullScreen(async () => {
    const { showAdventure } = await import('../ui/screens');
    return (app) => showAdventure(app, world, withSave);
  });
}
