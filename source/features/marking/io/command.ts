import { basename, dirname, resolve } from 'node:path';
import { accepted, mergeProblems, type Parsed, refusal } from '@/core/reading/problem';
import { didYouMean } from '@/core/text/nearest';
import { strong } from '@/core/text/span';
import { printable, quote } from '@/core/text/text';
import { rulesIn } from '@/features/island/io/flags';
import { flagSpelling, type Options } from '@/system/cli/flags';
import { writeOutput } from '@/system/cli/outputs';
import { printJson, printProblems, printRows } from '@/system/cli/print';
import { progressBar } from '@/system/cli/progress-bar';
import { guessKind } from '@/system/files/file-kinds';
import { isFolder, statOf } from '@/system/files/paths';
import { readSource } from '@/system/files/read-file';
import { makeFolder } from '@/system/files/write-file';
import {
  Failure,
  signalStatuses,
  Status,
  type StopSignal,
  stopSignals,
} from '@/system/process/exit';
import { commandWords } from '@/system/process/command-line';
import { CannotStart } from '../runner/program';
import { classAsCsv, resultsAsJson, resultsAsJunit } from '../model/documents';
import { resultRows, summaryRows } from '../model/report';
import { isFaulty } from '../model/requirements';
import { isChosen } from '../model/run-suite';
import { requirementsOf } from '../model/suite';
import { planKind } from '../plans/io/file-kind';
import { islandTestFlags, programFlags, testFlags } from './flags';
import { loadPlan, plansIn } from '../plans/io/load-plan';
import { outlineOf, testFolder, type TestJob } from './mark';
import { checkReports, markClass, writeReport } from './mark-class';
import { builtInPlan } from '../plans/io/named-games';
import { loadSuites, type SuiteSource } from './suites';

type TestOptions = Options<typeof testFlags>;

/** A plan or a folder of plans called `island` comes before the built-in tests, but no other file. */
function isBuiltInIsland(named: string): boolean {
  if (named !== 'island') return false;
  if (isFolder(named)) return plansIn(named).length === 0;
  const source = statOf(named)?.isFile() ? readSource(named).value : undefined;
  return !source || guessKind(source)?.name !== planKind.name;
}

function loadNamed(named: string): Parsed<SuiteSource>[] {
  if (isBuiltInIsland(named)) return [accepted('island')];
  // Even beside a file of that name, which is as likely to be the program under test.
  if (named === 'coffee') return [loadPlan(builtInPlan)];
  const paths = isFolder(named) ? plansIn(named) : [named];
  if (paths.length === 0) return [refusal(named, 'this folder holds no .plan file')];
  return paths.map(loadPlan);
}

function checkFlagsFit(options: TestOptions, hasIsland: boolean): void {
  const given = (flags: object): string | undefined =>
    Object.keys(flags).find((name) => name in options);
  const [forProgram, forIsland] = [given(programFlags), given(islandTestFlags)];
  if (forIsland && !hasIsland)
    throw new Failure(`${flagSpelling(forIsland)} is only for "mice-tui test island".`);
  if (options.program === undefined && (hasIsland || forProgram)) {
    const what = forProgram ? flagSpelling(forProgram) : '"test island"';
    throw new Failure(
      `${what} needs the command that starts the program, such as --program "java Main".`,
    );
  }
  // A command that cannot be split is the marker's slip, and must not be put down to every student.
  for (const command of [options.program, options.build])
    if (command !== undefined) commandWords(command);
}

function checkChoice(job: TestJob): void {
  const names = outlineOf(job).flatMap(({ tests }) => tests.map(({ name }) => name));
  const ids = new Set(names.flatMap(requirementsOf));
  const unknown = job.skip?.find((id) => !ids.has(id));
  if (unknown !== undefined) {
    throw new Failure(`No test has the requirement ${quote(unknown)}.${didYouMean(unknown, ids)}`);
  }
  if (!names.some((name) => isChosen(name, job))) {
    throw new Failure(`No test has ${quote(job.only!)} in its name.`);
  }
}

/** A class takes minutes, so a mistyped folder is refused before it and not after. */
function prepareOutputs({ csv, junit, reports }: TestOptions): void {
  if (reports !== undefined) makeFolder(reports);
  const lost = [csv, junit].find((path) => path !== undefined && !isFolder(dirname(path)));
  if (lost !== undefined) throw new Failure(`Cannot write ${lost}: no such folder.`);
}

async function testHere(job: TestJob, options: TestOptions, signal: AbortSignal): Promise<Status> {
  checkReports(['.'], options);
  const bar = progressBar(options);
  const hasSeveral = outlineOf(job).length > 1;
  let suite: string | undefined;
  const results = await testFolder('.', job, {
    signal,
    // Where there is no bar, the results themselves show the progress.
    onProgress: (share) => process.stderr.isTTY && bar.show(share, 'Testing'),
    async onResult(result) {
      // One failure can hold back dozens of these, and the matrix tells of them.
      if (result.isOptional && result.needs.length > 0) return;
      const heading = hasSeveral && result.suite !== suite ? [[strong(result.suite)]] : [];
      suite = result.suite;
      bar.clear();
      if (!options.json)
        await printRows(process.stdout, [...heading, ...resultRows(result)], options);
    },
  }).finally(bar.clear);
  const marks = { name: printable(basename(resolve('.'))), results };
  const written = [
    writeOutput(options.junit, () => resultsAsJunit(results)),
    writeOutput(options.csv, () => classAsCsv([marks])),
    writeReport(marks, '.', options),
  ];
  if (options.json) printJson(resultsAsJson(results));
  else await printRows(process.stdout, summaryRows(results), options);
  if (!written.every(Boolean)) return Status.unusable;
  return isFaulty(marks) ? Status.faultFound : Status.ok;
}

export async function runTestCommand(options: TestOptions): Promise<Status> {
  const { program: command, input: inputs = [], timeout: seconds, each } = options;
  const loaded = options.paths.flatMap(loadNamed);
  await printProblems(process.stderr, mergeProblems(loaded), options);
  if (loaded.some(({ value }) => !value)) return Status.unusable;
  const sources = loaded.map(({ value }) => value!);
  checkFlagsFit(options, sources.includes('island'));
  const job: TestJob = {
    program: command === undefined ? undefined : { command, inputs, seconds, build: options.build },
    only: options.only,
    skip: options.skip?.flatMap((ids) => ids.toUpperCase().split(/[\s,]+/)).filter(Boolean),
    suitesFor: await loadSuites(sources, { ...options, rules: rulesIn(options) }),
  };
  checkChoice(job);
  prepareOutputs(options);

  const stop = new AbortController();
  for (const name of stopSignals) {
    // A second signal does not wait. Ending by `exit` still kills the programs that are running.
    process.on(name, () =>
      stop.signal.aborted ? process.exit(signalStatuses[name]) : stop.abort(name),
    );
  }
  try {
    if (each !== undefined) return await markClass(each, job, options, stop.signal);
    return await testHere(job, options, stop.signal);
  } catch (error) {
    if (stop.signal.aborted) return signalStatuses[stop.signal.reason as StopSignal];
    if (!(error instanceof CannotStart)) throw error;
    process.stderr.write(`${`mice-tui: ${error.message}\n${error.output}`.trim()}\n`);
    return Status.unusable;
  }
}
