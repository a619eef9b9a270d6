// Starts a program, collects its output, sends it lines, and kills it afterwards.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import crossSpawn from 'cross-spawn';
import { cleanText } from '@/core/reading/decode';
import { statOf } from '@/system/files/paths';
import { splitUnlessShellNeeded } from '@/system/process/command-line';
import { causeOf, errorCodeOf } from '@/system/process/exit';
import { onExit } from './clean-up';
import { type ActivityMonitor, killTree, monitorActivity } from './process-tree';
import { CannotStart, type ExitStatus } from './program';

/** The most that a program may print for one command, on both streams together. */
export const maxReplyLength = 1024 * 1024;
const excerptLength = 2000;
/** How long to wait for the rest of the output after a program has exited. */
const drainMs = 250;

/** Keeps both ends of long output: compilers and Java name the cause first, and Python last. */
export const shortenOutput = (output: string): string =>
  output.length > 2 * excerptLength
    ? `${output.slice(0, excerptLength)}\n…\n${output.slice(-excerptLength)}`
    : output;

export const cleanOutput = (output: string): string => cleanText(stripVTControlCharacters(output));

/** What a program has printed since it was last sent a line. */
type Output = {
  /** Standard output. If there is too much, only the end is kept. */
  text: string;
  /** The start and the end of standard error. */
  errors: string;
  /** The full length of both, before anything was cut. */
  length: number;
  /** When the program last printed something, or else when it was sent the line. */
  time: number;
};

const emptyOutput = (): Output => ({ text: '', errors: '', length: 0, time: performance.now() });

export type RunningProgram = ActivityMonitor & {
  readonly output: () => Readonly<Output>;
  /** Undefined until the program has ended and its output has been read. */
  readonly exitStatus: () => ExitStatus | undefined;
  /** Standard error since the program started, safe to show. */
  readonly errorOutput: () => string;
  /** Resolves when the program prints or ends, or after the timeout. */
  readonly waitForOutput: (timeoutMs: number) => Promise<void>;
  readonly send: (line: string) => void;
  readonly sendAndClose: (lines: readonly string[]) => void;
  readonly stop: () => Promise<void>;
};

/** Java takes its encoding from these properties, whose names differ between its versions. */
const javaOptions = ['file', 'stdout', 'stderr', 'sun.stdout', 'sun.stderr']
  .map((stream) => `-D${stream}.encoding=UTF-8`)
  .join(' ');

/** Java announces on standard error that it was given options. */
const javaNotice = /^Picked up JAVA_TOOL_OPTIONS: .*\r?\n?/gm;

/** Asks Python and Java for output in UTF-8, and Python also not to buffer it. */
const utf8Env: NodeJS.ProcessEnv = {
  PYTHONUNBUFFERED: '1',
  PYTHONUTF8: '1',
  PYTHONIOENCODING: 'utf-8',
  PYTHONDONTWRITEBYTECODE: '1',
  JAVA_TOOL_OPTIONS: `${javaOptions} ${process.env.JAVA_TOOL_OPTIONS ?? ''}`.trim(),
};

function cannotStart(command: string, error: unknown): CannotStart {
  const cause = errorCodeOf(error) === 'ENOENT' ? 'no such program' : causeOf(error);
  return new CannotStart(
    `Cannot start ${splitUnlessShellNeeded(command)?.[0] ?? command}: ${cause}.`,
  );
}

async function spawnIn(
  folder: string,
  command: string,
  env: NodeJS.ProcessEnv,
): Promise<ChildProcessWithoutNullStreams> {
  const [name, ...args] = splitUnlessShellNeeded(command) ?? [];
  const options = {
    cwd: folder,
    env: { ...process.env, PWD: folder, ...env },
    // In a session of its own, the program can be killed together with its children.
    detached: process.platform !== 'win32',
    windowsHide: true,
  };
  // A file in the folder can be started without `./`, but a subfolder called java must not hide Java.
  const file = name && statOf(join(folder, name))?.isFile() ? join(folder, name) : name;
  try {
    // cross-spawn is not given shell commands, because it takes their status 1 for "not found".
    const child = file
      ? crossSpawn(file, args, options)
      : spawn(command, { ...options, shell: true });
    // Node throws some errors at once. It emits the others, which makes `once` reject.
    if (child.pid === undefined) await once(child, 'spawn');
    return child as ChildProcessWithoutNullStreams;
  } catch (error) {
    throw cannotStart(command, error);
  }
}

/** The program's input stays open, because many programs loop or crash at the end of input. */
export async function startProgram(
  command: string,
  folder: string,
  env = utf8Env,
): Promise<RunningProgram> {
  const child = await spawnIn(folder, command, env);
  const tree = { pid: child.pid!, folder };
  let output = emptyOutput();
  let allErrors = '';
  let exitStatus: ExitStatus | undefined;
  let startError: unknown;
  let waiting = new AbortController();

  function receive(text: string, isError: boolean): void {
    if (text === '') return;
    output.length += text.length;
    output.time = performance.now();
    if (isError) {
      allErrors = shortenOutput(allErrors + text);
      output.errors = shortenOutput(output.errors + text);
    } else {
      output.text += text;
      // Cutting copies the text, so it is done only now and then.
      if (output.text.length > 2 * maxReplyLength) output.text = output.text.slice(-maxReplyLength);
    }
    waiting.abort();
  }

  function kill(): void {
    if (child.exitCode !== null || child.signalCode !== null) return;
    killTree(tree, false);
    // If taskkill has failed, this still ends the program itself.
    child.kill('SIGKILL');
  }

  async function waitForExit(): Promise<void> {
    const closed = new Promise((resolve) => child.once('close', resolve));
    const [status, signal] = (await once(child, 'exit')) as [number | null, string];
    killTree(tree, true);
    // A child that we could not find may keep the pipes open, so `close` may never come.
    await Promise.race([closed, setTimeout(drainMs, undefined, { ref: false })]);
    await setImmediate();
    exitStatus = status ?? signal;
    waiting.abort();
  }

  // Ctrl+C does not reach a program that is in a session of its own.
  const cancelKill = onExit(kill);
  // On Windows, a missing program is reported only now, when cmd.exe has failed to find it.
  const ended = waitForExit().catch((error) => void (startError = error));
  child.stdout.setEncoding('utf8').on('data', (text: string) => receive(text, false));
  child.stderr
    .setEncoding('utf8')
    .on('data', (text: string) => receive(text.replace(javaNotice, ''), true));
  // Writing to a program that has just exited fails. Its exit is reported instead.
  child.stdin.on('error', () => {});

  return {
    ...monitorActivity(tree),
    output: () => output,
    exitStatus: () => exitStatus,
    errorOutput: () => cleanOutput(allErrors).trim(),
    async waitForOutput(timeoutMs) {
      waiting = new AbortController();
      const { signal } = waiting;
      if (timeoutMs > 0) await setTimeout(timeoutMs, undefined, { signal }).catch(() => {});
      // Timers can starve I/O. Waiting for two immediates makes Node read the pipes between them.
      await setImmediate();
      await setImmediate();
      if (startError) throw cannotStart(command, startError);
    },
    send(line) {
      output = emptyOutput();
      child.stdin.write(`${line}\n`);
    },
    sendAndClose: (lines) => void child.stdin.end(lines.map((line) => `${line}\n`).join('')),
    async stop() {
      kill();
      await ended;
      for (const stream of child.stdio) stream?.destroy();
      cancelKill();
    },
  };
}
