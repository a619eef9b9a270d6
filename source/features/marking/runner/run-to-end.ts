// Runs a command that needs no conversation: a build, or a Mouse Island.
import { readFileSync, statfsSync } from 'node:fs';
import { relative } from 'node:path';
import { skipUnreadable, writingTemporaryFiles } from './copy-folder';
import { describeMissingLibrary } from './detect/java';
import { stampOf, walk } from './folder-copies';
import {
  CannotStart,
  describeExit,
  type ExitStatus,
  type Program,
  type SuppliedFiles,
  timeLimit,
} from './program';
import { cleanOutput, shortenOutput, startProgram } from './running-program';

const buildSeconds = 300;
const maxOutputLength = 200 * 1024 * 1024;
const maxWrittenBytes = 8 * 1024 * 1024;
const maxWrittenFiles = 50;

type RunOptions = {
  readonly seconds: number;
  readonly signal: AbortSignal;
  readonly inputs?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
};

export type FinishedRun = {
  /** Undefined if the program had to be stopped. `stoppedFor` then says why. */
  readonly exitStatus: ExitStatus | undefined;
  readonly stoppedFor: 'time' | 'output' | undefined;
  /** The last megabyte of standard output, safe to show. */
  readonly output: string;
  readonly errorOutput: string;
};

/** `name` is the path within the program's folder. */
type WrittenFile = { readonly name: string; readonly bytes: Uint8Array };

/** A program must not be blamed if the disk had no room for its files. */
function checkDiskSpace(folder: string): void {
  const disk = skipUnreadable(() => statfsSync(folder));
  // Some file systems report no size at all.
  if (disk && disk.blocks > 0 && disk.bavail === 0) throw new Error('the disk is full');
}

/** Runs a command in `folder` itself. Its input is closed after `inputs`. */
export async function runIn(
  folder: string,
  command: string,
  { seconds, signal, inputs = [], env }: RunOptions,
): Promise<FinishedRun> {
  signal.throwIfAborted();
  const isLate = timeLimit(seconds);
  const running = await startProgram(command, folder, env);
  let stoppedFor: FinishedRun['stoppedFor'];
  try {
    running.sendAndClose(inputs);
    while (running.exitStatus() === undefined && !stoppedFor) {
      await running.waitForOutput(50);
      signal.throwIfAborted();
      if (running.output().length > maxOutputLength) stoppedFor = 'output';
      else if (isLate()) stoppedFor = 'time';
    }
  } finally {
    await running.stop();
  }
  writingTemporaryFiles(() => checkDiskSpace(folder));
  return {
    exitStatus: stoppedFor ? undefined : running.exitStatus(),
    stoppedFor,
    output: cleanOutput(running.output().text),
    errorOutput: running.errorOutput(),
  };
}

/** `name` stands for the command in the message, because a detected command is long. */
export async function buildIn(
  folder: string,
  command: string,
  signal: AbortSignal,
  name = command,
): Promise<void> {
  // A build is not asked to use UTF-8, or javac would refuse a source in the system's encoding.
  const run = await runIn(folder, command, { seconds: buildSeconds, signal, env: {} });
  if (run.exitStatus === 0) return;
  const outcome = run.exitStatus === undefined ? 'did not end' : describeExit(run.exitStatus);
  const output = `${shortenOutput(run.output).trim()}\n${run.errorOutput}`.trim();
  const message =
    describeMissingLibrary(output) ?? `The program does not build: ${name} ${outcome}.`;
  throw new CannotStart(message, output);
}

/** Runs a program in a copy of its folder. `written` has the files that it wrote, newest first. */
export async function runInCopy(
  { takeCopy, resolvedCommand, inputs }: Program,
  files: SuppliedFiles,
  options: RunOptions,
): Promise<FinishedRun & { readonly written: readonly WrittenFile[] }> {
  const { folder, release } = takeCopy(files);
  try {
    const before = new Map([...walk(folder)].map(([path, stats]) => [path, stampOf(stats)]));
    const run = await runIn(folder, resolvedCommand, { ...options, inputs });
    const written = [...walk(folder)]
      .filter(([, stats]) => stats.isFile() && stats.size <= maxWrittenBytes)
      .filter(([path, stats]) => before.get(path) !== stampOf(stats))
      .sort(([, a], [, b]) => b.mtimeMs - a.mtimeMs)
      .slice(0, maxWrittenFiles)
      .map(([path]) =>
        skipUnreadable(() => ({ name: relative(folder, path), bytes: readFileSync(path) })),
      );
    return { ...run, written: written.filter((file) => file !== undefined) };
  } finally {
    release();
  }
}
