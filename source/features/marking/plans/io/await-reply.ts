import { counted } from '@/core/text/text';
import { describeExit, type ProgramEnd, timeLimit } from '../../runner/program';
import { mostOutput, readable, type RunningProgram } from '../../runner/running-program';
import type { Reply } from '../model/run-test';

/** Nothing marks the end of a reply, so it is known by a prompt, or else by a pause. */
export type Listening = {
  /** The prompt that an earlier reply ended with, or empty. */
  readonly prompt: string;
  /** How many milliseconds without output end a reply. */
  readonly pause: number;
  /** A program without a prompt may have nothing to say, unless the plan reads the reply. */
  readonly mayBeSilent: boolean;
  /** It shows when this program waits for input, so any other pause is within a reply. */
  readonly showsReading: boolean;
  /** For a reply that has been seen before, or Infinity for one that may hold any pause. */
  readonly linesDue: number;
  readonly seconds: number;
};

const longPause = 1000;
/** A pause for effect, as after a banner. */
const dramaticPause = 2500;
const pollInterval = 10;

/**
 * An unfinished line, or a last line that ends in ">". Its numbers are dropped, since a prompt may
 * count the moves.
 */
export function promptOf(text: string): string {
  const end = readable(text.slice(-300));
  const lines = (/>\s*$/.test(end) ? end.trimEnd() : end).split('\n');
  return lines.at(-1)!.replace(/\d+/g, '0').trim();
}

export const lineCount = (text: string): number => text.split('\n').length;

function isComplete(program: RunningProgram, listening: Listening): boolean {
  const { prompt, pause, mayBeSilent, showsReading, linesDue, seconds } = listening;
  const { text, time } = program.output();
  const quiet = performance.now() - time;
  // With a short time limit, waiting out a pause must not look like a hang.
  const isPauseOver = quiet >= Math.min(dramaticPause, (1000 * seconds) / 2);
  const last = promptOf(text);
  const isAtPrompt = last !== '' && last === prompt;
  if (quiet < pause && !isAtPrompt) return false;
  if (showsReading) {
    return program.isReading() || (text !== '' && isPauseOver && program.activity() !== 'busy');
  }
  if (isAtPrompt) return true;
  const activity = program.activity();
  if (activity === 'reading') return true;
  if (text === '') {
    return mayBeSilent && prompt === '' && quiet >= 4 * pause && activity === 'idle';
  }
  const isAsking = /[>:?]$/.test(last);
  if (lineCount(text) < linesDue && !isAsking) {
    return isPauseOver && (activity === 'idle' || last !== '');
  }
  if (last !== '' && quiet >= longPause) return true;
  const isPromptDue = prompt !== '' && last === '';
  return activity === 'idle' && (!isPromptDue || quiet >= longPause);
}

/** Some programs tell a lost game by their status, so that alone is not a death. */
function deathOf(program: RunningProgram, ending: ProgramEnd): string | undefined {
  const { text, errors } = program.output();
  const isOrderly = ending === 0 || (typeof ending === 'number' && errors === '');
  return isOrderly && text.trim() !== '' ? undefined : `The program ${describeExit(ending)}.`;
}

export async function awaitReply(
  program: RunningProgram,
  listening: Listening,
  signal: AbortSignal,
): Promise<Reply> {
  const isLate = timeLimit(listening.seconds);
  const reply = (fault?: string): Reply => ({
    text: readable(program.output().text),
    errors: readable(program.output().errors),
    fault,
  });
  // Output may still be in the pipe, so the reply must look complete twice in a row.
  for (let sizeWhenComplete = -1; ;) {
    signal.throwIfAborted();
    const { size, text } = program.output();
    const ending = program.ending();
    if (size > mostOutput) return reply('The program flooded: it printed over 1 MB in one reply.');
    if (ending !== undefined) return reply(deathOf(program, ending));
    const seemsComplete = isComplete(program, listening);
    if (seemsComplete && size === sizeWhenComplete) return reply();
    sizeWhenComplete = seemsComplete ? size : -1;
    if (isLate() && !seemsComplete) {
      const limit = counted(listening.seconds, 'second');
      return reply(
        text === ''
          ? `The program hung, or does not flush its output: nothing came in ${limit}.`
          : `The program hung: its reply did not end in ${limit}.`,
      );
    }
    await program.news(seemsComplete ? 0 : pollInterval);
  }
}
