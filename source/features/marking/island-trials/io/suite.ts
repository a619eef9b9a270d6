// Connects the trials of `test island` to a student's program.
import { availableParallelism } from 'node:os';
import { pluralise } from '@/core/text/text';
import { writeIsland } from '@/features/island/model/map/write-island';
import { loadExam } from '@/features/verify/io/exam';
import type { VerifySettings } from '@/features/verify/model/diagnosis';
import { threadFor } from '@/system/threads/tasks';
import { consoleError, describeExit, endedAtOnce, type Program } from '../../runner/program';
import { type FinishedRun, runInCopy } from '../../runner/run-to-end';
import { nameOfTrial } from '../model/trial';
import { trialSeed } from '../model/trial-run';
import { trialSuite, trialSuiteName } from '../model/trial-suite';
import type { Suite, TestResult } from '../../model/suite';
import { defaultMapName, defaultRunSeconds } from '../../io/flags';
import { trialsWith } from '../model/trials';
import { fitTask } from './tasks';

export { islandClues } from './clues';

export type IslandOptions = Pick<VerifySettings, 'strict' | 'rules'> & {
  readonly mapName?: string | undefined;
  readonly threads?: number | undefined;
};

/** All students share one thread, so that each island is analysed only once for a class. */
const testFit = threadFor(fitTask).run;

/** How sh and cmd.exe exit when they cannot run a program. */
const launchStatuses = new Set<FinishedRun['exitStatus']>([126, 127, 9009]);

/** What Java, Python and Node print when there is no program to run. */
const launchErrors =
  /Could not find or load main class|Unable to access jarfile|no main manifest|compilation failed|UnsupportedClassVersionError|can't open file|No module named|Cannot find module|^(Syntax|Indentation)Error:/m;

const didNotStart = ({ exitStatus, output, errorOutput }: FinishedRun): boolean =>
  exitStatus !== 0 &&
  output === '' &&
  (launchStatuses.has(exitStatus) || launchErrors.test(errorOutput));

/** Completes the sentence "The program…", unless the run ended normally. */
function describeFailure(
  { exitStatus, stoppedFor }: FinishedRun,
  seconds: number,
): string | undefined {
  if (stoppedFor === 'output') return 'was stopped after printing 200 MB';
  if (exitStatus === undefined)
    return `had not ended after ${pluralise(seconds, 'second')} (--timeout)`;
  return exitStatus === 0 ? undefined : describeExit(exitStatus);
}

/** The names of the tests, which are the same for every program. */
export const islandTests = (): Pick<TestResult, 'suite' | 'name'>[] =>
  trialsWith(loadExam()).map((trial) => ({ suite: trialSuiteName, name: nameOfTrial(trial) }));

export function islandSuite(program: Program, options: IslandOptions): Suite {
  const mapName = options.mapName ?? program.mapName ?? defaultMapName;
  const { strict, rules, threads = availableParallelism() } = options;
  const { command, inputs, seconds = defaultRunSeconds } = program;
  const fillIn = (text: string): string =>
    text.replaceAll('{map}', mapName).replaceAll('{seed}', trialSeed);
  const filledProgram = {
    ...program,
    resolvedCommand: fillIn(program.resolvedCommand),
    inputs: inputs.length > 0 ? inputs.map(fillIn) : [mapName],
  };
  let isFirstRun = true;
  return trialSuite({
    exam: loadExam(),
    strictness: { strict, rules },
    mapName,
    takesSeed: [command, ...inputs].some((text) => text.includes('{seed}')),
    concurrency: threads,
    testFit,
    async runProgram(island, signal) {
      const files = { [mapName]: writeIsland(island) };
      const run = await runInCopy(filledProgram, files, { seconds, signal });
      const didNothing =
        run.written.length === 0 && `${run.output}${run.errorOutput}`.trim() === '';
      const lacksConsole =
        consoleError.test(run.errorOutput) ||
        (program.usesConsole && run.written.length === 0 && run.exitStatus !== 0);
      // After the first run, doing nothing or lacking a console fails only the trials of this island.
      const cannotRun =
        didNotStart(run) || (isFirstRun && (lacksConsole || (didNothing && run.exitStatus === 0)));
      isFirstRun = false;
      if (run.exitStatus !== undefined && cannotRun) {
        throw endedAtOnce(program, run.exitStatus, run.errorOutput);
      }
      return { ...run, printed: run.output, trouble: describeFailure(run, seconds) };
    },
  });
}
