import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { printableLines } from '@/core/text/text';
import { discard } from '../files/write-file';
import { causeOf, codeOf, Failure } from '../process/exit';
import { type Family, isBusy, killFamily } from './process-family';

/** The most that a program may print for one command, on both streams together. */
export const mostOutput = 1024 * 1024;
const errorsKept = 4000;

/** What a program has done since it was last given a line. */
export type Output = {
  text: string;
  size: number;
  hasComplained: boolean;
  /** When it last printed, or else was given the line. */
  time: number;
};

export type RunningProgram = {
  readonly output: () => Readonly<Output>;
  /** Its status or the signal that killed it, once it has ended and all its output has come. */
  readonly ending: () => number | string | undefined;
  readonly errorOutput: () => string;
  readonly isBusy: () => boolean;
  /** Resolves when it prints or ends, or after this many milliseconds. */
  readonly news: (patience: number) => Promise<void>;
  readonly send: (line: string) => void;
  readonly stop: () => Promise<void>;
};

export const readable = (output: string): string =>
  printableLines(stripVTControlCharacters(output)).replace(/\r\n?/g, '\n');

const silence = (): Output => ({
  text: '',
  size: 0,
  hasComplained: false,
  time: performance.now(),
});

/** Its stdin stays open, because many programs loop or crash at the end of input. */
export async function startProgram(
  words: readonly string[],
  folder: string,
): Promise<RunningProgram> {
  const child = spawn(words[0]!, words.slice(1), {
    cwd: folder,
    env: { ...process.env, PWD: folder, PYTHONUNBUFFERED: '1' },
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  if (child.pid === undefined) {
    const [error] = (await once(child, 'error')) as [Error];
    const cause =
      codeOf(error) === 'ENOENT' ? 'no such program (no shell is used)' : causeOf(error);
    throw new Failure(`Cannot start ${words[0]}: ${cause}.`);
  }
  const family: Family = { leader: child.pid, folder };
  const exited = new Promise((resolve) => child.once('exit', resolve));
  let [output, errors] = [silence(), ''];
  let ending: number | string | undefined;
  let wake = new AbortController();

  function hear(text: string, isError: boolean): void {
    output.size += text.length;
    output.time = performance.now();
    output.hasComplained ||= isError;
    if (isError) errors = (errors + text).slice(-errorsKept);
    else if (output.text.length < mostOutput) output.text += text;
    wake.abort();
  }

  /** In a session of its own, the program would outlive a Ctrl+C. */
  function abandon(): void {
    killFamily(family);
    discard(folder);
  }

  process.once('exit', abandon);
  child.stdout.setEncoding('utf8').on('data', (text: string) => hear(text, false));
  child.stderr.setEncoding('utf8').on('data', (text: string) => hear(text, true));
  // Writing to a program that has just exited fails. Its exit is reported instead.
  child.stdin.on('error', () => {});
  // Its child processes could keep its stdout open for ever.
  child.once('exit', () => killFamily(family));
  child.once('close', (status, signal) => {
    ending = status ?? signal!;
    wake.abort();
  });

  return {
    output: () => output,
    ending: () => ending,
    errorOutput: () => readable(errors).trim(),
    isBusy: () => isBusy(family),
    async news(patience) {
      wake = new AbortController();
      await setTimeout(patience, undefined, { signal: wake.signal }).catch(() => {});
    },
    send(line) {
      output = silence();
      child.stdin.write(`${line}\n`);
    },
    async stop() {
      if (child.exitCode === null && child.signalCode === null) killFamily(family);
      await exited;
      for (const stream of child.stdio) stream?.destroy();
      process.off('exit', abandon);
    },
  };
}
