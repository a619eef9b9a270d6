import { type AnyGame, type GameFile, loadFor } from '@/core/state/host';
import { Failure } from '@/system/process/failure';
import { Status } from '@/system/process/status';
import { converse } from '@/text-game/io/plain-mode';
import type { Options } from './flags';
import { openFullScreen, settingsOf, wantsFullScreen } from './full-screen';
import { reported } from '@/system/cli/print';

/** On the full screen, or where there is none a line at a time. */
export async function playFile(
  game: AnyGame,
  file: GameFile<unknown>,
  options: Options,
): Promise<Status> {
  if (wantsFullScreen(options)) return openFullScreen(options, { game, file, options });
  if (options.watch) throw new Failure('--watch needs a full-screen terminal.');
  if (!game.conversation) throw new Failure('This game needs a full-screen terminal.');
  await converse(game, file, settingsOf(options), options);
  return Status.ok;
}

/** The command of any game: it plays the file named, or the usual one. */
export async function play(game: AnyGame, options: Options): Promise<Status> {
  const file = loadFor(game, options.paths[0], options);
  if ((await reported(file, options)) === undefined) return Status.unusable;
  return playFile(game, file, options);
}
