// The runner's entry point. It copies a submission once, finds and builds the program in that copy,
// and then uses the result as the template for the copies in which the tests run.
import { mkdirSync, realpathSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isFolder, statOf } from '@/system/files/paths';
import type { Launch } from '../model/launch';
import { makeTemporaryFolder } from './clean-up';
import { maxFolderBytes, writingTemporaryFiles } from './copy-folder';
import type { Clues } from './detect/choose';
import { type Found, handAdvice } from './detect/languages';
import { detectedLaunch, givenLaunch, type ProgramSettings } from './find-launch';
import { createCopyPool } from './folder-copies';
import { resolveOutsidePaths } from './outside-paths';
import { CannotStart, type Program } from './program';
import { buildIn } from './run-to-end';
import { copySubmission, type Submission } from './submission';

export type OpenProgram = {
  /** Copies, finds and builds the program. It may throw `CannotStart`. */
  readonly prepare: (signal: AbortSignal) => Promise<Program>;
  /** The commands, once `prepare` has chosen them. They are known even if the build then fails. */
  readonly launch: () => Launch | undefined;
  /** Removes every temporary copy. */
  readonly close: () => void;
};

/** A copy lies under these empty folders, so that `../../x` is still inside the temporary folder. */
const emptyParents = '_/'.repeat(12);

export function openProgram(
  submission: Submission,
  settings: ProgramSettings,
  clues: Clues = {},
): OpenProgram {
  const { folder } = submission;
  const { command } = settings;
  const original = isFolder(folder) ? realpathSync(folder) : resolve(folder);
  const programPath = join(emptyParents, basename(original));
  const temporary = makeTemporaryFolder();
  const template = join(temporary.path, 'copy');
  const copy = join(template, programPath);
  const lendCopies = (directory: string): Program['takeCopy'] =>
    createCopyPool(template, join(programPath, directory));
  let launch: Launch | undefined;

  async function prepare(signal: AbortSignal): Promise<Program> {
    writingTemporaryFiles(() => mkdirSync(copy, { recursive: true }));
    const allowance = { bytes: maxFolderBytes, signal };
    const unreadable = await copySubmission(submission, copy, allowance);
    const copied = { copy, unreadable, allowance, lendCopies };
    let found: Found | undefined;
    if (command === undefined) ({ launch, found } = await detectedLaunch(copied, settings, clues));
    else launch = await givenLaunch(copied, { ...settings, command });

    // Only the user's own commands can name a file outside the submission.
    const given = [settings.build ?? '', command ?? ''];
    const [givenBuild, givenProgram] = resolveOutsidePaths(given, original);
    const directory = join(copy, launch.directory);
    if (launch.build !== undefined) {
      const name = settings.build ?? launch.build.split(' ')[0];
      await buildIn(directory, givenBuild || launch.build, signal, name);
    }
    if (!isFolder(directory)) throw new CannotStart("The build removed the program's folder.");
    // If --build puts the classes elsewhere, Java would find the main class in the course's jar.
    if (found?.products?.every((path) => !statOf(join(copy, path)))) {
      throw new CannotStart(`The build did not make ${found.products[0]}. ${handAdvice}`);
    }
    return {
      command: command ?? 'the program',
      resolvedCommand: givenProgram || launch.program,
      inputs: launch.inputs,
      mapName: launch.mapName,
      seconds: settings.seconds,
      usesConsole: /System\s*\.\s*console\s*\(/.test(found?.text ?? ''),
      hasFile: (name) => statOf(join(directory, name)) !== undefined,
      takeCopy: lendCopies(launch.directory),
    };
  }

  return { prepare, launch: () => launch, close: temporary.remove };
}
