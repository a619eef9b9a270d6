import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stampOf } from '@/system/files/paths';
import { type Program, type ProgramEnd, timeLimit } from './program';
import { readable, startProgram } from './running-program';
import { checkRoomIn, entriesUnder, makeScratchCopy, type SuppliedFiles } from './scratch-copy';

const mostPrinted = 200 * 1024 * 1024;
const largestWritten = 8 * 1024 * 1024;
const mostWritten = 50;

export type RunLimits = { readonly seconds: number; readonly signal: AbortSignal };

export type FinishedRun = {
  /** Undefined if it had to be stopped, and then `stoppedFor` says why. */
  readonly ending: ProgramEnd | undefined;
  readonly stoppedFor: 'time' | 'flood' | undefined;
  /** The last megabyte of its standard output, safe to show. */
  readonly printed: string;
  readonly errorOutput: string;
};

/** `name` is the path within the program's folder. */
export type WrittenFile = { readonly name: string; readonly bytes: Uint8Array };

/** Runs a command in this very folder. Its input is closed after `inputs`. */
export async function runIn(
  folder: string,
  { command, inputs }: Pick<Program, 'command' | 'inputs'>,
  { seconds, signal }: RunLimits,
  variables?: NodeJS.ProcessEnv,
): Promise<FinishedRun> {
  signal.throwIfAborted();
  const isLate = timeLimit(seconds);
  const running = await startProgram(command, folder, variables);
  let stoppedFor: FinishedRun['stoppedFor'];
  try {
    running.sendLast(inputs);
    while (running.ending() === undefined && !stoppedFor) {
      await running.news(50);
      signal.throwIfAborted();
      if (running.output().size > mostPrinted) stoppedFor = 'flood';
      else if (isLate()) stoppedFor = 'time';
    }
  } finally {
    await running.stop();
  }
  checkRoomIn(folder);
  return {
    ending: stoppedFor ? undefined : running.ending(),
    stoppedFor,
    printed: readable(running.output().text),
    errorOutput: running.errorOutput(),
  };
}

function stampsIn(folder: string): Map<string, string | undefined> {
  const files = [...entriesUnder(folder, '.')].filter(({ stats }) => stats.isFile());
  return new Map(files.map(({ path }) => [path, stampOf(join(folder, path))]));
}

function writtenSince(before: Map<string, string | undefined>, folder: string): WrittenFile[] {
  return [...entriesUnder(folder, '.')]
    .filter(({ stats }) => stats.isFile() && stats.size <= largestWritten)
    .filter(({ path }) => before.get(path) !== stampOf(join(folder, path)))
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)
    .slice(0, mostWritten)
    .flatMap(({ path }) => {
      try {
        return { name: path, bytes: readFileSync(join(folder, path)) };
      } catch {
        return [];
      }
    });
}

/**
 * Runs a program to its end in a copy of its folder that also holds `files`. `written` has the
 * files that it made or changed there, the newest first.
 */
export async function runInCopy(
  program: Program,
  files: SuppliedFiles,
  limits: RunLimits,
): Promise<FinishedRun & { readonly written: readonly WrittenFile[] }> {
  const { folder, remove } = makeScratchCopy(program.home, program.command, files);
  try {
    const before = stampsIn(folder);
    const run = await runIn(folder, program, limits);
    return { ...run, written: writtenSince(before, folder) };
  } finally {
    remove();
  }
}
