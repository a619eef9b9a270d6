// The runner's entry point. It copies a student's folder once, builds the program in that copy, and
// then uses the result as the template for the copies in which the tests run.
import { mkdirSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { folderAccessError, isFolder, statOf } from '@/system/files/paths';
import { makeTemporaryFolder, type TemporaryFolder } from './clean-up';
import { copyEntry, listFolder, writingTemporaryFiles } from './copy-folder';
import { createCopyPool } from './folder-copies';
import { resolveOutsidePaths } from './outside-paths';
import { CannotStart, describeExit, type Program } from './program';
import { runIn } from './run-to-end';
import { shortenOutput } from './running-program';

/** How to build and start a program, as the user gave it. */
export type ProgramSettings = Pick<Program, 'command' | 'inputs' | 'seconds'> & {
  readonly build?: string | undefined;
};

export type OpenProgram = Program & {
  /** Copies the folder and runs the build command, if there is one. It may throw `CannotStart`. */
  readonly prepare: (signal: AbortSignal) => Promise<void>;
  /** Removes every temporary copy. */
  readonly close: () => void;
};

const buildSeconds = 300;
const templateName = 'copy';

/** A copy lies under these empty folders, so that a path such as `../../x` stays temporary. */
const emptyParents = '_/'.repeat(12);

/** Nothing is copied until `prepare` is called. */
export function openProgram(folder: string, settings: ProgramSettings): OpenProgram {
  const { build, command } = settings;
  const original = isFolder(folder) ? realpathSync(folder) : folder;
  const [resolvedBuild, resolvedCommand] = resolveOutsidePaths([build ?? '', command], original);
  const programPath = join(emptyParents, basename(original));
  let temporary: TemporaryFolder | undefined;
  let takeCopy: Program['takeCopy'] | undefined;

  async function buildIn(copy: string, signal: AbortSignal): Promise<void> {
    // A build is not asked to use UTF-8, or javac would refuse a source in the system's encoding.
    const run = await runIn(copy, resolvedBuild!, { seconds: buildSeconds, signal, env: {} });
    if (run.exitStatus === 0) return;
    const outcome = run.exitStatus === undefined ? 'did not end' : describeExit(run.exitStatus);
    const output = `${shortenOutput(run.output).trim()}\n${run.errorOutput}`.trim();
    throw new CannotStart(`The program does not build: ${build} ${outcome}.`, output);
  }

  async function prepare(signal: AbortSignal): Promise<void> {
    const cause = isFolder(folder)
      ? folderAccessError(folder)
      : 'there is no such folder, or its name is not UTF-8';
    if (cause) throw new CannotStart(`Cannot read ${folder}: ${cause}.`);
    const entries = listFolder(original);
    temporary = makeTemporaryFolder();
    const template = join(temporary.path, templateName);
    const copy = join(template, programPath);
    writingTemporaryFiles(() => {
      mkdirSync(copy, { recursive: true });
      for (const entry of entries) copyEntry(entry, copy);
    });
    if (build !== undefined) await buildIn(copy, signal);
    if (!isFolder(copy)) throw new CannotStart("The build removed the program's folder.");
    takeCopy = createCopyPool(template, programPath);
  }

  return {
    ...settings,
    resolvedCommand: resolvedCommand!,
    hasFile: (name) => statOf(join(temporary!.path, templateName, programPath, name)) !== undefined,
    takeCopy: (files) => takeCopy!(files),
    prepare,
    close: () => temporary?.remove(),
  };
}
