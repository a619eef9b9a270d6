// Nothing in a program's output marks the end of a reply. This file decides when a reply is over,
// from whether the program is waiting for input, whether it has printed its prompt, and how long it
// has been silent.
import { pluralise } from '@/core/text/text';
import { describeExit, type ExitStatus, timeLimit } from '../../runner/program';
import { cleanOutput, maxReplyLength, type RunningProgram } from '../../runner/running-program';
import type { Reply } from '../model/run-test';

type ReplyOptions = {
  /** The prompt that ended the previous reply, or an empty string. */
  readonly prompt: string;
  /** How long a silence must be to end a reply. */
  readonly pauseMs: number;
  /** Whether the program may print nothing, in which case a silence counts as an empty reply. */
  readonly mayBeSilent: boolean;
  /** Whether the system shows when this program waits for input, so that we need not guess. */
  readonly showsReading: boolean;
  /** How many lines the reply had in an earlier run. While it has fewer, we wait out long pauses. */
  readonly expectedLines: number;
  readonly seconds: number;
};

/** The silence that ends a reply whose prompt is new, or is missing. */
const longPauseMs = 1000;
/** Some programs pause for effect, for example after a banner. */
const dramaticPauseMs = 2500;
const pollMs = 10;

/**
 * A prompt is an unfinished last line, or a last line that ends in ">". Its numbers are ignored,
 * because a prompt may count the moves.
 */
export function promptOf(text: string): string {
  const end = cleanOutput(text.slice(-300));
  const lines = (/>\s*$/.test(end) ? end.trimEnd() : end).split('\n');
  return lines.at(-1)!.replace(/\d+/g, '0').trim();
}

export const lineCount = (text: string): number => text.split('\n').length;

function isComplete(program: RunningProgram, options: ReplyOptions): boolean {
  const { prompt, pauseMs, mayBeSilent, showsReading, expectedLines, seconds } = options;
  const { text, time } = program.output();
  const silentMs = performance.now() - time;
  // With a short time limit, waiting out a pause must not look like a hang.
  const isPauseOver = silentMs >= Math.min(dramaticPauseMs, (1000 * seconds) / 2);
  const newPrompt = promptOf(text);
  const isAtPrompt = newPrompt !== '' && newPrompt === prompt;
  if (silentMs < pauseMs && !isAtPrompt) return false;
  if (showsReading) {
    return program.isReading() || (text !== '' && isPauseOver && program.activity() !== 'busy');
  }
  if (isAtPrompt) return true;
  const activity = program.activity();
  if (activity === 'reading') return true;
  // From here on we can only guess.
  if (text === '') {
    return mayBeSilent && silentMs >= 4 * pauseMs && activity === 'idle';
  }
  const isAsking = /[>:?]$/.test(newPrompt);
  if (lineCount(text) < expectedLines && !isAsking) {
    return isPauseOver && (activity === 'idle' || newPrompt !== '');
  }
  if (newPrompt !== '' && silentMs >= longPauseMs) return true;
  const isPromptMissing = prompt !== '' && newPrompt === '';
  return activity === 'idle' && (!isPromptMissing || silentMs >= longPauseMs);
}

/**
 * An exit is a crash if it comes with no reply, from a signal, or with both an error status and error
 * output. The status alone is not enough, because some programs use it to report a lost game.
 */
function describeCrash(program: RunningProgram, status: ExitStatus): string | undefined {
  const { text, errors } = program.output();
  const isNormal = status === 0 || (typeof status === 'number' && errors === '');
  return isNormal && text.trim() !== '' ? undefined : `The program ${describeExit(status)}.`;
}

export async function awaitReply(
  program: RunningProgram,
  options: ReplyOptions,
  signal: AbortSignal,
): Promise<Reply> {
  const isLate = timeLimit(options.seconds);
  const reply = (fault?: string): Reply => ({
    text: cleanOutput(program.output().text),
    errors: cleanOutput(program.output().errors),
    fault,
  });
  // Output may still be in the pipe, so the reply must look complete twice in a row.
  for (let lengthWhenComplete = -1; ;) {
    signal.throwIfAborted();
    const { length, text } = program.output();
    const status = program.exitStatus();
    if (length > maxReplyLength) return reply('The program printed over 1 MB in one reply.');
    if (status !== undefined) return reply(describeCrash(program, status));
    const seemsComplete = isComplete(program, options);
    if (seemsComplete && length === lengthWhenComplete) return reply();
    lengthWhenComplete = seemsComplete ? length : -1;
    if (isLate() && !seemsComplete) {
      const limit = pluralise(options.seconds, 'second');
      return reply(
        text === ''
          ? `The program hung, or does not flush its output: nothing came in ${limit}.`
          : `The program hung: its reply did not end in ${limit}.`,
      );
    }
    await program.waitForOutput(seemsComplete ? 0 : pollMs);
  }
}
