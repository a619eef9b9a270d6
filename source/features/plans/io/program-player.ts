import { readFileSync } from 'node:fs';
import { counted } from '@/core/text/text';
import { worldFiles } from '@/features/adventure/io/file-kinds';
import { houseFile } from '@/features/coffee/io/houses';
import { statOf } from '@/system/files/paths';
import { describeExit, type Program } from '@/system/programs/program';
import {
  mostOutput,
  readable,
  type RunningProgram,
  startProgram,
} from '@/system/programs/running-program';
import { makeScratchCopy, type SuppliedFiles } from '@/system/programs/scratch-copy';
import type { Player, Reply } from '../model/run-test';
import { defaultTimeout } from './flags';
import type { PlanGame } from './load-plan';

/** Nothing marks the end of a reply, so it is known by a prompt, or else by a pause. */
export type Listening = {
  /** The unfinished line that an earlier reply ended with, or empty. */
  readonly prompt: string;
  /** How many milliseconds without output end a reply. */
  readonly pause: number;
  /** A program without a prompt may have nothing to say, unless the plan reads the reply. */
  readonly mayBeSilent: boolean;
  readonly seconds: number;
};

const longPause = 1000;
const pollInterval = 10;

/** Without its numbers, since a prompt may count the moves. */
const promptOf = (text: string): string =>
  readable(text.slice(text.lastIndexOf('\n') + 1).slice(-300))
    .replace(/\d+/g, '0')
    .trim();

function isComplete(program: RunningProgram, { prompt, pause, mayBeSilent }: Listening): boolean {
  const { text, time } = program.output();
  const quiet = performance.now() - time;
  if (text === '') {
    return mayBeSilent && prompt === '' && quiet >= 4 * pause && !program.isBusy();
  }
  const last = promptOf(text);
  if (last !== '' && (last === prompt || quiet >= longPause)) return true;
  const isPromptDue = prompt !== '' && last === '';
  return quiet >= (isPromptDue ? Math.max(pause, longPause) : pause) && !program.isBusy();
}

/** Some programs tell a lost game by their status, so that alone is not a death. */
function deathOf(program: RunningProgram, ending: number | string): string | undefined {
  const { text, errors } = program.output();
  const isOrderly = ending === 0 || (typeof ending === 'number' && errors === '');
  return isOrderly && text.trim() !== '' ? undefined : `The program ${describeExit(ending)}.`;
}

async function awaitReply(program: RunningProgram, listening: Listening): Promise<Reply> {
  const deadline = performance.now() + 1000 * listening.seconds;
  const reply = (fault?: string): Reply => ({ text: readable(program.output().text), fault });
  // Output may still be in the pipe, so the reply must look complete twice in a row.
  for (let sizeWhenComplete = -1; ;) {
    const { size, text } = program.output();
    const ending = program.ending();
    if (size > mostOutput) return reply('The program flooded: it printed over 1 MB in one reply.');
    if (ending !== undefined) return reply(deathOf(program, ending));
    const seemsComplete = isComplete(program, listening);
    if (seemsComplete && size === sizeWhenComplete) return reply();
    sizeWhenComplete = seemsComplete ? size : -1;
    if (!seemsComplete && performance.now() > deadline) {
      const limit = counted(listening.seconds, 'second');
      return reply(
        text === ''
          ? `The program hung, or does not flush its output: nothing came in ${limit}.`
          : `The program hung: its reply did not end in ${limit}.`,
      );
    }
    await program.news(seemsComplete ? 1 : pollInterval);
  }
}

/** A program that is starting pauses for longer between its lines. */
const openingPauses = 4;

function filesOf(game: PlanGame): SuppliedFiles {
  const [names, paths] =
    'world' in game
      ? [Object.values(worldFiles), game.world.files!.paths]
      : [[houseFile], [game.path]];
  return Object.fromEntries(
    paths.map((path, index) => [
      names[index]!,
      statOf(path)?.isFile() ? readFileSync(path) : undefined,
    ]),
  );
}

/** Plays someone else's program. `pause` is how many quiet milliseconds end a reply. */
export function programPlayer(
  game: PlanGame,
  { command, home, seconds = defaultTimeout }: Program,
  pause: number,
): Player {
  const { folder, remove } = makeScratchCopy(home, command, filesOf(game));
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
      program = await startProgram(command, folder);
      const opening = await listen(openingPauses * pause, true);
      const isAtMenu = 'world' in game && !opening.fault && /new\s+game/i.test(opening.text);
      // The adventure's requirements make New Game the first choice.
      return isAtMenu ? type('1', isRead) : opening;
    },
    errorOutput: () => program?.errorOutput() ?? '',
    async stop() {
      await program?.stop();
      remove();
    },
  };
}
