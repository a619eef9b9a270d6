// Decides how to build and start a submission that has been copied: as the user says, or by detection.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shlex';
import { statOf } from '@/system/files/paths';
import { discard } from '@/system/files/write-file';
import type { Launch } from '../model/launch';
import { writingTemporaryFiles } from './copy-folder';
import { chooseProgram, type Clues, type Probe } from './detect/choose';
import {
  checkTools,
  describeNoProgram,
  findCandidates,
  findInSources,
  type Found,
  isSource,
  toolsOf,
} from './detect/languages';
import type { Project } from './detect/project';
import { CannotStart, type Program } from './program';
import { buildIn, runIn } from './run-to-end';
import { directoryFor, isArchive, isDocument, unpackUntil } from './submission';
import type { Allowance } from './zip';

/** What the user has said about a program. Without `command`, it is detected. */
export type ProgramSettings = Pick<Program, 'inputs' | 'seconds'> & {
  readonly command?: string | undefined;
  readonly build?: string | undefined;
};

export type CopiedSubmission = {
  readonly copy: string;
  readonly unreadable: readonly string[];
  readonly allowance: Allowance;
  /** Lends further copies, in which candidates can be tried. */
  readonly lendCopies: (directory: string) => Program['takeCopy'];
};

const probeSeconds = 10;

const commandOf = (words: readonly string[]): string => words.map(quote).join(' ');

export async function givenLaunch(
  { copy, allowance }: CopiedSubmission,
  { command, build, inputs }: ProgramSettings & { readonly command: string },
): Promise<Launch> {
  const commands = `${build ?? ''} ${command}`;
  const mayBeRun = (path: string): boolean =>
    commands.includes(path) || !(isArchive(path) || isDocument(path));
  const project = await unpackUntil(({ paths }) => paths.some(mayBeRun), copy, allowance);
  // A submission of only documents and archives is refused. If the folder is empty or the command has
  // a path, the program may be somewhere else, so it is tried.
  if (project.paths.length > 0 && !project.paths.some(mayBeRun) && !/[/\\]/.test(command)) {
    throw new CannotStart(describeNoProgram(project));
  }
  return { directory: directoryFor(commands, copy), build, program: command, inputs };
}

function convertToUtf8({ root, textOf }: Project, paths: readonly string[]): void {
  for (const path of paths) {
    const text = textOf(path);
    // The file may be read-only.
    discard(join(root, path));
    writingTemporaryFiles(() => writeFileSync(join(root, path), text));
  }
}

export async function detectedLaunch(
  { copy, unreadable, allowance, lendCopies }: CopiedSubmission,
  settings: ProgramSettings,
  clues: Clues,
): Promise<{ readonly launch: Launch; readonly found: Found }> {
  const { signal } = allowance;
  // A jar could take the place of a missing source without anyone noticing.
  const lost = unreadable.find((path) => isSource(path) || path.endsWith('/'));
  if (lost) throw new CannotStart(`Cannot read ${lost}. Check its permissions, and mark again.`);
  const hasProgram = async (project: Project): Promise<boolean> =>
    (await findInSources(project)).some(
      ({ text }) => clues.words?.every((word) => word.test(text)) ?? true,
    );
  const project = await unpackUntil(hasProgram, copy, allowance);
  const candidates = await findCandidates(project);
  convertToUtf8(project, [...new Set(candidates.flatMap(({ converted = [] }) => converted))]);
  // A file in the folder can be started by its bare name, so one called "java" would replace Java.
  candidates
    .flatMap((found) => toolsOf(found).map((tool) => join(copy, found.directory, tool)))
    .filter((path) => statOf(path)?.isFile())
    .forEach(discard);

  async function passes(found: Found, { files, inputs, expected }: Probe): Promise<boolean> {
    const { folder, release } = lendCopies(found.directory)(files);
    try {
      if (found.build) await buildIn(folder, commandOf(found.build), signal);
      const options = { seconds: probeSeconds, signal, inputs };
      return expected.test((await runIn(folder, commandOf(found.program), options)).output);
    } catch (error) {
      if (!(error instanceof CannotStart)) throw error;
      // The real program may be the one that does not build, so that is no evidence against it.
      return true;
    } finally {
      release();
    }
  }

  const found = await chooseProgram(candidates, clues, passes);
  checkTools(settings.build === undefined ? found : { ...found, build: undefined });
  const launch = {
    directory: found.directory,
    build: settings.build ?? (found.build && commandOf(found.build)),
    program: commandOf(found.program),
    inputs: settings.inputs,
    converted: found.converted,
  };
  return { launch: clues.adapt?.(launch, found, project) ?? launch, found };
}
