import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { worldFiles } from '@/features/adventure/io/file-kinds';
import { houseFile } from '@/features/coffee/io/houses';
import { statOf } from '@/system/files/paths';
import { discard, makeScratchFolder } from '@/system/files/write-file';
import { type RunningProgram, startProgram } from '@/system/programs/running-program';
import type { Player, Reply } from '../model/run-test';
import { awaitReply, describeExit, promptOf } from './await-reply';
import type { PlanGame } from './load-plan';

export type Program = {
  readonly words: readonly string[];
  /** How long one reply may take. */
  readonly seconds: number;
};

/** A program that is starting pauses for longer between its lines. */
const openingPauses = 4;

function supplyFiles(game: PlanGame, folder: string): void {
  const [names, paths] =
    'world' in game
      ? [Object.values(worldFiles), game.world.files!.paths]
      : [[houseFile], [game.path]];
  paths.forEach((path, index) => {
    if (statOf(path)?.isFile()) writeFileSync(join(folder, names[index]!), readFileSync(path));
  });
}

/** Plays someone else's program. `pause` is how many quiet milliseconds end a reply. */
export function programPlayer(game: PlanGame, { words, seconds }: Program, pause: number): Player {
  const folder = makeScratchFolder();
  let program: RunningProgram | undefined;
  let prompt = '';

  async function listen(quiet: number, isRead: boolean): Promise<Reply> {
    const reply = await awaitReply(program!, {
      prompt,
      pause: quiet,
      mayBeSilent: !isRead,
      seconds,
    });
    prompt = promptOf(reply.text);
    return reply;
  }

  async function type(command: string, isRead: boolean): Promise<Reply> {
    const ending = program!.ending();
    if (ending !== undefined) {
      return {
        text: '',
        fault: `The program had already ${describeExit(ending).replace('was', 'been')}.`,
      };
    }
    program!.send(command);
    return listen(pause, isRead);
  }

  return {
    type,
    async begin(isRead) {
      supplyFiles(game, folder);
      program = await startProgram(words, folder);
      const opening = await listen(openingPauses * pause, true);
      const isAtMenu = 'world' in game && !opening.fault && /new\s+game/i.test(opening.text);
      // The adventure's requirements make New Game the first choice.
      return isAtMenu ? type('1', isRead) : opening;
    },
    errorOutput: () => program?.errorOutput() ?? '',
    async stop() {
      await program?.stop();
      discard(folder);
    },
  };
}
