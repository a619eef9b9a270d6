// `mice-tui verify`: diagnoses results files, and prints a report on one file or a table of a class.
import { describeFirstError } from '@/core/reading/problem';
import { classTable } from '@/core/text/class-table';
import { type Row, span, strong } from '@/core/text/span';
import { rulesIn } from '@/features/island/io/flags';
import { islandPath, loadIsland } from '@/features/island/io/islands';
import type { Island } from '@/features/island/model/map/island';
import { invalidateJunit, writeClassOutputs } from '@/system/cli/class-outputs';
import type { Options } from '@/system/cli/flags';
import { printNotice } from '@/system/cli/outputs';
import { printJson, printProblems, printRows } from '@/system/cli/print';
import { progressBar } from '@/system/cli/progress-bar';
import { megabyte } from '@/system/files/file-kinds';
import { isFolder } from '@/system/files/paths';
import { Failure, Status } from '@/system/process/exit';
import { defaultAlpha, type Diagnosis } from '../model/diagnosis';
import {
  diagnosesAsJunit,
  diagnosesAsTable,
  diagnosisAsJson,
  notVerified,
} from '../model/documents';
import {
  describeClass,
  describeProgress,
  fileEntry,
  islandRows,
  reportRows,
} from '../model/report';
import { describeFalseAlarms } from '../model/wording';
import { diagnose } from './diagnose';
import { maxResultsBytes } from './file-kind';
import type { verifyFlags } from './flags';
import { listResults } from './list-results';
import type { ResultsInput } from './verify-files';

type VerifyOptions = Options<typeof verifyFlags>;

const standardInputName = 'standard input';

async function readStandardInput(): Promise<ResultsInput> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxResultsBytes) {
      throw new Failure(`The input is past the limit of ${maxResultsBytes / megabyte} MB.`);
    }
  }
  return { file: standardInputName, bytes: Buffer.concat(chunks) };
}

function exitStatusOf(diagnoses: readonly Diagnosis[]): Status {
  const has = (wanted: string): boolean => diagnoses.some(({ verdict }) => verdict === wanted);
  if (has('inconsistent')) return Status.problemFound;
  return has('unreadable') ? Status.unusable : Status.ok;
}

function classRows(diagnoses: readonly Diagnosis[], alpha = defaultAlpha): Row[] {
  const entries = diagnoses.map(fileEntry);
  const falseAlarms = describeFalseAlarms(diagnoses, alpha);
  return [
    ...entries.map(classTable(entries.map(({ name }) => name))),
    [],
    [strong(describeClass(diagnoses))],
    ...(falseAlarms ? [[span(falseAlarms)]] : []),
    [span('For the full report on one file, verify only that file.', 'dim')],
  ];
}

async function print(
  diagnoses: Diagnosis[],
  island: Island,
  options: VerifyOptions,
): Promise<void> {
  const { paths, pool, json } = options;
  // The last path is the map.
  const hasSeveralFiles = paths.length > 2 || isFolder(paths[0]!);
  const results = diagnoses.map((each) => ({ file: each.file, ...diagnosisAsJson(each) }));
  if (hasSeveralFiles && !pool) {
    if (json) return printJson({ results });
    return printRows(process.stdout, classRows(diagnoses, options.alpha), options);
  }
  for (const { problems } of diagnoses) await printProblems(process.stderr, problems, options);
  // A pool has one diagnosis for all its readable files, and one more for each unreadable file.
  const main = diagnoses.find(({ verdict }) => verdict !== 'unreadable') ?? diagnoses[0]!;
  if (json) printJson({ ...diagnosisAsJson(main), ...(hasSeveralFiles && { results }) });
  else if (main.verdict !== 'unreadable') {
    await printRows(process.stdout, reportRows(main, islandRows(island, main)), options);
  }
}

export async function runVerify(options: VerifyOptions): Promise<Status> {
  const { paths, csv, junit, pool } = options;
  invalidateJunit(options);
  const mapPath = islandPath(paths.at(-1));
  const ignored = [mapPath, csv, junit].filter((path) => path !== undefined);
  const inputs = paths.slice(0, -1).flatMap((path) => listResults(path, ignored, !pool));
  const { value: island, ...mapProblems } = loadIsland(mapPath);
  await printProblems(process.stderr, mapProblems, options);

  try {
    if (!island) throw new Failure(describeFirstError(mapProblems)!);
    const piped = inputs.includes('-') ? await readStandardInput() : undefined;
    const bar = progressBar(options);
    const diagnoses = await diagnose(
      inputs.map((input) => (input === '-' ? piped! : input)),
      island,
      {
        ...options,
        rules: rulesIn(options),
        onProgress: (progress) => bar.show(progress.share, describeProgress(progress)),
      },
    ).finally(bar.clear);
    // The files are written first, because a reader such as `head` can end this process early.
    const suites = diagnosesAsJunit(diagnoses, island.name);
    const isWritten = writeClassOutputs(options, diagnosesAsTable(diagnoses), suites);
    await print(diagnoses, island, options);
    return isWritten ? exitStatusOf(diagnoses) : Status.unusable;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const files = inputs.map((input) =>
      typeof input !== 'string' ? input.file : input === '-' ? standardInputName : input,
    );
    const { table, suites } = notVerified(files, error.message);
    writeClassOutputs(options, table, suites);
    if (options.json) printJson({ error: error.message });
    // The errors of a map have already been printed.
    if (island) printNotice(error.message);
    return Status.unusable;
  }
}
