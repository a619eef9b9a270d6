import { folderFault, isFolder } from '@/system/files/paths';
import { CannotStart, describeExit, type Program } from './program';
import { runIn } from './run-to-end';
import { bothEnds } from './running-program';
import { makeScratchCopy, type ScratchCopy, surveyFolder } from './scratch-copy';

/** How to build and start a program, as the user gave it. */
export type ProgramSettings = Omit<Program, 'home'> & { readonly build?: string | undefined };

export type OpenProgram = Program & {
  /** Copies the folder and runs the build command, if there is one. It may throw `CannotStart`. */
  readonly prepare: (signal: AbortSignal) => Promise<void>;
  /** Removes every temporary copy. */
  readonly close: () => void;
};

/** Nothing is read until `prepare` is called. */
export function openProgram(folder: string, settings: ProgramSettings): OpenProgram {
  const { build, command } = settings;
  const home = { root: folder, copied: [], linked: [] };
  let copy: ScratchCopy | undefined;
  async function prepare(signal: AbortSignal): Promise<void> {
    const fault = isFolder(folder)
      ? folderFault(folder)
      : 'there is no such folder, or its name is not UTF-8';
    if (fault) throw new CannotStart(`Cannot read ${folder}: ${fault}.`);
    Object.assign(home, surveyFolder(folder));
    if (build === undefined) return;
    copy = makeScratchCopy(home, `${build} ${command}`);
    const run = await runIn(
      copy.folder,
      { command: build, inputs: [] },
      { seconds: 300, signal },
      {},
    );
    if (run.ending === 0) return void Object.assign(home, surveyFolder(copy.folder));
    const end = run.ending === undefined ? 'did not end' : describeExit(run.ending);
    const output = `${bothEnds(run.printed).trim()}\n${run.errorOutput}`.trim();
    throw new CannotStart(`The program does not build: ${build} ${end}.`, output);
  }
  return { ...settings, home, prepare, close: () => copy?.remove() };
}
