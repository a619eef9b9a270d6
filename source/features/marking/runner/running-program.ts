import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { printableLines } from '@/core/text/text';
import { causeOf, codeOf } from '@/system/process/exit';
import { commandWords, programIn } from '@/system/process/command-line';
import { onExit } from './on-exit';
import { type Family, type FamilyWatch, killFamily, watchFamily } from './process-family';
import { CannotStart, type ProgramEnd } from './program';

/** The most that a program may print for one command, on both streams together. */
export const mostOutput = 1024 * 1024;
const endLength = 2000;

/** A compiler or Java names the cause first and Python last, so long output loses its middle. */
export const bothEnds = (output: string): string =>
  output.length > 2 * endLength
    ? `${output.slice(0, endLength)}\n…\n${output.slice(-endLength)}`
    : output;

/** What a program has done since it was last given a line. */
export type Output = {
  /** Its standard output. Of a flood, only the end is kept. */
  text: string;
  /** The start and the end of its standard error. */
  errors: string;
  size: number;
  /** When it last printed, or else was given the line. */
  time: number;
};

export type RunningProgram = FamilyWatch & {
  readonly output: () => Readonly<Output>;
  /** Its status or the signal that killed it, once it has ended and all its output has come. */
  readonly ending: () => ProgramEnd | undefined;
  readonly errorOutput: () => string;

  /** Resolves when it prints or ends, or after this many milliseconds, with its pipes read. */
  readonly news: (patience: number) => Promise<void>;
  readonly send: (line: string) => void;
  /** Sends these lines, and then ends its input. */
  readonly sendLast: (lines: readonly string[]) => void;
  readonly stop: () => Promise<void>;
};

export const readable = (output: string): string =>
  printableLines(stripVTControlCharacters(output)).replace(/\r\n?/g, '\n');

const silence = (): Output => ({
  text: '',
  size: 0,
  errors: '',
  time: performance.now(),
});

/** Java takes its encoding from these properties, whose names differ between its versions. */
const javaOptions = ['file', 'stdout', 'stderr', 'sun.stdout', 'sun.stderr']
  .map((stream) => `-D${stream}.encoding=UTF-8`)
  .join(' ');

/** Java announces on standard error that it was given options. */
const javaNotice = /^Picked up JAVA_TOOL_OPTIONS: .*\r?\n?/gm;

/** Asks for output that is in UTF-8, and comes at once. */
const askForUtf8: NodeJS.ProcessEnv = {
  PYTHONUNBUFFERED: '1',
  PYTHONUTF8: '1',
  PYTHONIOENCODING: 'utf-8',
  PYTHONDONTWRITEBYTECODE: '1',
  JAVA_TOOL_OPTIONS: `${javaOptions} ${process.env.JAVA_TOOL_OPTIONS ?? ''}`.trim(),
};

async function spawnIn(
  folder: string,
  command: string,
  variables: NodeJS.ProcessEnv,
): Promise<ChildProcessWithoutNullStreams> {
  const words = commandWords(command);
  try {
    const child = spawn(words ? programIn(folder, words[0]!) : command, words?.slice(1) ?? [], {
      cwd: folder,
      env: { ...process.env, PWD: folder, ...variables },
      shell: !words,
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    // Node throws some failures at once and emits others, which makes this reject.
    if (child.pid === undefined) await once(child, 'spawn');
    return child;
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'no such program' : causeOf(error);
    throw new CannotStart(`Cannot start ${words?.[0] ?? command}: ${cause}.`);
  }
}

/** Its stdin stays open, because many programs loop or crash at the end of input. */
export async function startProgram(
  command: string,
  folder: string,
  variables = askForUtf8,
): Promise<RunningProgram> {
  const child = await spawnIn(folder, command, variables);
  const family: Family = { leader: child.pid!, folder };
  const exited = new Promise((resolve) => child.once('exit', resolve));
  let [output, errors] = [silence(), ''];
  let ending: ProgramEnd | undefined;
  let wake = new AbortController();

  function hear(text: string, isError: boolean): void {
    if (text === '') return;
    output.size += text.length;
    output.time = performance.now();
    if (isError) {
      errors = bothEnds(errors + text);
      output.errors = bothEnds(output.errors + text);
    } else {
      output.text += text;
      // Cutting copies the text, so it is done only now and then.
      if (output.text.length > 2 * mostOutput) output.text = output.text.slice(-mostOutput);
    }
    wake.abort();
  }

  // In a session of its own, the program would outlive a Ctrl+C.
  const forget = onExit(() => killFamily(family));
  child.stdout.setEncoding('utf8').on('data', (text: string) => hear(text, false));
  child.stderr
    .setEncoding('utf8')
    .on('data', (text: string) => hear(text.replace(javaNotice, ''), true));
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
    ...watchFamily(family),
    async news(patience) {
      wake = new AbortController();
      if (patience > 0)
        await setTimeout(patience, undefined, { signal: wake.signal }).catch(() => {});
      // Timers that keep falling due can starve I/O. Between two immediates, Node must poll for it.
      await setImmediate();
      await setImmediate();
    },
    send(line) {
      output = silence();
      child.stdin.write(`${line}\n`);
    },
    sendLast: (lines) => void child.stdin.end(lines.map((line) => `${line}\n`).join('')),
    async stop() {
      if (child.exitCode === null && child.signalCode === null) killFamily(family);
      await exited;
      for (const stream of child.stdio) stream?.destroy();
      forget();
    },
  };
}
