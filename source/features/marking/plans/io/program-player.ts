import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { worldFiles } from '@/features/adventure/io/file-kinds';
import { houseFile } from '@/features/coffee/io/houses';
import { statOf } from '@/system/files/paths';
import { CannotStart, describeExit, endedAtOnce, type Program } from '../../runner/program';
import { bothEnds, type RunningProgram, startProgram } from '../../runner/running-program';
import { makeScratchCopy, type SuppliedFiles } from '../../runner/scratch-copy';
import type { Player, Reply } from '../model/run-test';
import { awaitReply, lineCount, promptOf } from './await-reply';
import { defaultTimeout } from '../../io/flags';
import type { PlanGame } from './load-plan';

/** What one trial start has shown of a program. */
export type Habits = {
  readonly showsReading: boolean;
  /** The length of its opening, and of its reply to each answer that it is given. */
  readonly openingLines: readonly number[];
  /** It could not start with the plan's house, but can with the one in its own folder. */
  readonly needsOwnHouse: boolean;
  /** It seems to want a name, which it would take the first command for. */
  readonly asksName?: boolean;
};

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

export type ProgramGame = {
  readonly program: Program;
  readonly game: PlanGame;
  readonly habits: Habits;
  /** How many quiet milliseconds end a reply. */
  readonly pause: number;
  readonly signal: AbortSignal;
};

type ProgramPlayer = Player & {
  /** The replies up to the start of the game. */
  readonly openings: readonly Reply[];
  readonly running: () => RunningProgram;
};

/** Plays someone else's program. */
export function programPlayer({
  program,
  game,
  habits,
  pause,
  signal,
}: ProgramGame): ProgramPlayer {
  const { command, home, inputs, seconds = defaultTimeout } = program;
  const { folder, remove } = makeScratchCopy(
    home,
    command,
    habits.needsOwnHouse ? {} : filesOf(game),
  );
  const { showsReading, openingLines } = habits;
  const openings: Reply[] = [];
  let running: RunningProgram | undefined;
  let prompt = '';
  let lastWords = '';

  async function listen(isRead: boolean, linesDue = 0, quiet = pause): Promise<Reply> {
    const listening = {
      prompt,
      pause: quiet,
      mayBeSilent: !isRead,
      showsReading,
      linesDue,
      seconds,
    };
    const reply = await awaitReply(running!, listening, signal);
    prompt = promptOf(reply.text);
    lastWords = reply.text || lastWords;
    return reply;
  }

  async function type(line: string, isRead: boolean, linesDue?: number): Promise<Reply> {
    const ending = running!.ending();
    if (ending !== undefined) {
      const fault = `The program had already ${describeExit(ending).replace('was', 'been')}.`;
      return { text: lastWords, fault };
    }
    running!.send(line);
    const reply = await listen(isRead, linesDue);
    if (!isRead || reply.fault || lastWords !== '') return reply;
    return {
      ...reply,
      fault: 'The program waits for input, but has printed nothing. It must flush its output.',
    };
  }

  return {
    type,
    openings,
    running: () => running!,
    async begin(isRead) {
      const linesDue = (): number => openingLines[openings.length] ?? Infinity;
      running = await startProgram(command, folder);
      openings.push(await listen(true, linesDue(), openingPauses * pause));
      for (const input of inputs) {
        if (!openings.at(-1)!.fault) openings.push(await type(input, false, linesDue()));
      }
      const opening = { ...openings.at(-1), text: openings.map(({ text }) => text).join('\n') };
      const isAtMenu =
        'world' in game && !opening.fault && /new\s+game/i.test(openings.at(-1)!.text);
      // The adventure's requirements make New Game the first choice.
      return isAtMenu ? type('1', isRead) : opening;
    },
    errorOutput: () => running?.errorOutput() ?? '',
    async stop() {
      await running?.stop();
      remove();
    },
  };
}

async function tryStarting(
  trial: Omit<ProgramGame, 'habits'>,
  needsOwnHouse: boolean,
): Promise<Habits> {
  const player = programPlayer({
    ...trial,
    habits: { showsReading: false, openingLines: [], needsOwnHouse },
  });
  try {
    await player.begin(false);
    const { openings } = player;
    const running = player.running();
    const { text, fault } = openings[0]!;
    if (fault !== undefined) {
      const { command } = trial.program;
      const ending = running.ending();
      const output = `${bothEnds(text.trim())}\n${running.errorOutput()}`.trim();
      if (ending !== undefined) throw endedAtOnce(command, ending, output);
      throw new CannotStart(`Cannot start ${command}. ${fault}`, output);
    }
    const openingLines = openings.map((reply) => lineCount(reply.text));
    const asksName = /\byour name\b|\bname *[?:]/i.test(
      openings.at(-1)!.text.trim().split('\n').at(-1)!,
    );
    return {
      showsReading: running.activity() === 'reading',
      openingLines,
      needsOwnHouse,
      asksName,
    };
  } finally {
    await player.stop();
  }
}

/** Starts a program once, with patience, so that later games know when its opening is over. */
export async function learnHabits(trial: Omit<ProgramGame, 'habits'>): Promise<Habits> {
  try {
    return await tryStarting(trial, false);
  } catch (error) {
    // The requirements do not give the keys of rooms.config, so a program may have other ones.
    const hasOwnHouse = 'house' in trial.game && statOf(join(trial.program.home.root, houseFile));
    if (!(error instanceof CannotStart) || !hasOwnHouse) throw error;
    return tryStarting(trial, true).catch(() => Promise.reject(error));
  }
}
