// Plays a plan on a student's program, by typing to it and reading its replies.
import { readFileSync } from 'node:fs';
import { worldFileNames } from '@/features/adventure/io/file-kinds';
import { houseFile } from '@/features/coffee/io/houses';
import { statOf } from '@/system/files/paths';
import { defaultReplySeconds } from '../../io/flags';
import { CannotStart, describeExit, endedAtOnce, type Program } from '../../runner/program';
import { type RunningProgram, shortenOutput, startProgram } from '../../runner/running-program';
import type { Player, Reply } from '../model/run-test';
import { awaitReply, lineCount, promptOf } from './await-reply';
import type { PlanGame } from './load-plan';

/** What we learn about a program by starting it once before the tests. */
export type ProgramProfile = {
  /** The system shows when the program is waiting for input. */
  readonly showsReading: boolean;
  /** The number of lines in its opening, and then in its reply to each `--input`. */
  readonly openingLines: readonly number[];
  /** It cannot start with the plan's house, but it can with the one in its own folder. */
  readonly needsOwnHouse: boolean;
  /** It seems to ask for a name, and would take the first command as the answer. */
  readonly asksName?: boolean;
};

/** The game's files, under the names that the assignment prescribes. */
export function filesOf(game: PlanGame): Record<string, Uint8Array | undefined> {
  const read = (path: string): Uint8Array | undefined =>
    statOf(path)?.isFile() ? readFileSync(path) : undefined;
  if ('house' in game) return { [houseFile]: read(game.path) };
  const names = Object.values(worldFileNames);
  return Object.fromEntries(game.world.files!.paths.map((path, at) => [names[at]!, read(path)]));
}

type PlayerOptions = {
  readonly program: Program;
  readonly game: PlanGame;
  /** How long a silence must be to end a reply. */
  readonly pauseMs: number;
  /** Whether the plan types any command. If so, the program must not end after its opening. */
  readonly mustReadInput: boolean;
  readonly signal: AbortSignal;
};

type ProgramPlayer = Player & {
  /** The replies up to the start of the game. */
  readonly openings: readonly Reply[];
  readonly running: () => RunningProgram;
};

export function programPlayer(options: PlayerOptions, profile: ProgramProfile): ProgramPlayer {
  const { program, game, signal } = options;
  const { resolvedCommand, inputs, seconds = defaultReplySeconds } = program;
  const { showsReading, openingLines, needsOwnHouse } = profile;
  const { folder, release } = program.takeCopy(needsOwnHouse ? {} : filesOf(game));
  const openings: Reply[] = [];
  let running: RunningProgram | undefined;
  let prompt = '';
  let lastText = '';

  async function listen(
    mayBeSilent: boolean,
    expectedLines: number,
    pauseMs: number,
  ): Promise<Reply> {
    const hints = { prompt, pauseMs, mayBeSilent, showsReading, expectedLines };
    const reply = await awaitReply(running!, { ...hints, seconds }, signal);
    if (reply.text !== '') prompt = promptOf(reply.text);
    lastText = reply.text || lastText;
    return reply;
  }

  async function type(line: string, isChecked: boolean, expectedLines = 0): Promise<Reply> {
    const status = running!.exitStatus();
    if (status !== undefined) {
      const fault = `The program had already ${describeExit(status).replace('was killed', 'been killed')}.`;
      return { text: lastText, fault };
    }
    running!.send(line);
    // A program that has a prompt always replies, except that it may ignore an empty line.
    const mayBeSilent = !isChecked && (prompt === '' || line === '');
    const reply = await listen(mayBeSilent, expectedLines, options.pauseMs);
    if (!isChecked || reply.fault || lastText !== '') return reply;
    const fault = 'The program waits for input, but has printed nothing. It must flush its output.';
    return { ...reply, fault };
  }

  return {
    type,
    openings,
    running: () => running!,
    async begin(isChecked) {
      const expectedLines = (): number => openingLines[openings.length] ?? Infinity;
      running = await startProgram(resolvedCommand, folder);
      // A program that is still starting up pauses for longer between its lines.
      openings.push(await listen(false, expectedLines(), 4 * options.pauseMs));
      for (const input of inputs) {
        if (!openings.at(-1)!.fault) openings.push(await type(input, false, expectedLines()));
      }
      const last = openings.at(-1)!;
      // The adventure's requirements make New Game the first choice of its menu.
      if ('world' in game && inputs.length === 0 && !last.fault && /new\s+game/i.test(last.text))
        return type('1', isChecked);
      return { ...last, text: openings.map(({ text }) => text).join('\n') };
    },
    errorOutput: () => running?.errorOutput() ?? '',
    async stop() {
      await running?.stop();
      release();
    },
  };
}

async function tryStarting(
  options: PlayerOptions,
  needsOwnHouse: boolean,
): Promise<ProgramProfile> {
  const player = programPlayer(options, { showsReading: false, openingLines: [], needsOwnHouse });
  try {
    await player.begin(false);
    const { openings } = player;
    const running = player.running();
    const { text, fault } = openings[0]!;
    const status = running.exitStatus();
    const output = `${shortenOutput(text.trim())}\n${running.errorOutput()}`.trim();
    const hasEnded = status !== undefined && openings.length === 1;
    if (hasEnded && (fault !== undefined || options.mustReadInput)) {
      throw endedAtOnce(options.program, status, output);
    }
    if (fault !== undefined) {
      throw new CannotStart(`Cannot start ${options.program.command}. ${fault}`, output);
    }
    const lastLine = openings.at(-1)!.text.trim().split('\n').at(-1)!;
    return {
      showsReading: running.activity() === 'reading',
      openingLines: openings.map((reply) => lineCount(reply.text)),
      needsOwnHouse,
      asksName: /\byour name\b|\bname *[?:]/i.test(lastLine),
    };
  } finally {
    await player.stop();
  }
}

/** Starts a program once to learn where its opening ends, so that the tests need not wait as long. */
export async function profileProgram(options: PlayerOptions): Promise<ProgramProfile> {
  try {
    return await tryStarting(options, false);
  } catch (error) {
    // The requirements do not give the keys of rooms.config, so a program may expect other ones.
    const hasOwnHouse = 'house' in options.game && options.program.hasFile(houseFile);
    if (!(error instanceof CannotStart) || !hasOwnHouse) throw error;
    return tryStarting(options, true).catch(() => Promise.reject(error));
  }
}
