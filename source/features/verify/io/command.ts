import { type Row, span, strong } from '@/core/text/span';
import { counted, grouped } from '@/core/text/text';
import { rulesIn } from '@/features/island/io/flags';
import { islandPath, loadIsland } from '@/features/island/io/islands';
import type { Island } from '@/features/island/model/map/island';
import type { Options } from '@/system/cli/flags';
import { writeOutput } from '@/system/cli/outputs';
import { printJson, printProblems, printRows, reported } from '@/system/cli/print';
import { progressBar } from '@/system/cli/progress-bar';
import { megabyte } from '@/system/files/file-kinds';
import { isFolder } from '@/system/files/paths';
import { Failure, Status } from '@/system/process/exit';
import { defaultAlpha, type Diagnosis } from '../model/diagnosis';
import { diagnosesAsCsv, diagnosesAsJunit, diagnosisAsJson } from '../model/documents';
import { classRows, describeClass, islandRows, reportRows } from '../model/report';
import { describeFalseAlarms } from '../model/wording';
import { diagnose } from './diagnose';
import { mostResultsBytes } from './file-kind';
import { verifyFlags } from './flags';
import type { ResultsInput } from './verify-files';

async function standardInput(): Promise<ResultsInput> {
  const chunks: Buffer[] = [];
  let left = mostResultsBytes;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    left -= chunk.length;
    if (left < 0) {
      throw new Failure(`The input is past the limit of ${mostResultsBytes / megabyte} MB.`);
    }
  }
  return { file: 'standard input', bytes: Buffer.concat(chunks) };
}

function statusOf(diagnoses: readonly Diagnosis[]): Status {
  const has = (wanted: string): boolean => diagnoses.some(({ verdict }) => verdict === wanted);
  return has('inconsistent') ? Status.faultFound : has('unreadable') ? Status.unusable : Status.ok;
}

function classReport(
  diagnoses: readonly Diagnosis[],
  { alpha = defaultAlpha }: Options<typeof verifyFlags>,
): Row[] {
  const tested = diagnoses.filter(({ verdict }) => verdict !== 'unreadable').length;
  return [
    ...classRows(diagnoses),
    [],
    [strong(describeClass(diagnoses))],
    ...(tested > 0 ? [[span(describeFalseAlarms(tested, alpha))]] : []),
    [span('For the full report on a file, give it alone.', 'dim')],
  ];
}

async function show(
  diagnoses: Diagnosis[],
  island: Island,
  options: Options<typeof verifyFlags>,
): Promise<void> {
  const named = options.paths.slice(0, -1);
  const isClass = named.length > 1 || isFolder(named[0]!);
  const results = diagnoses.map((diagnosis) => ({
    file: diagnosis.file,
    ...diagnosisAsJson(diagnosis),
  }));
  if (isClass && !options.pool) {
    if (options.json) return printJson({ results });
    return printRows(process.stdout, classReport(diagnoses, options), options);
  }
  for (const { problems } of diagnoses) await printProblems(process.stderr, problems, options);
  const judged = diagnoses.find(({ verdict }) => verdict !== 'unreadable');
  if (options.json && isClass) printJson({ ...(judged && diagnosisAsJson(judged)), results });
  else if (judged && options.json) printJson(diagnosisAsJson(judged));
  else if (judged)
    await printRows(process.stdout, reportRows(judged, islandRows(island, judged)), options);
}

export async function runVerify(options: Options<typeof verifyFlags>): Promise<Status> {
  const { paths, csv, junit } = options;
  const map = islandPath(paths.at(-1));
  const named = paths.slice(0, -1);

  const island = await reported(loadIsland(map), options);
  if (!island) return Status.unusable;

  const piped = named.includes('-') ? await standardInput() : undefined;
  const bar = progressBar(options);
  const diagnoses = await diagnose(
    named.map((path) => (path === '-' ? piped! : path)),
    island,
    {
      ...options,
      rules: rulesIn(options),
      except: [map, csv, junit].filter((path) => path !== undefined),
      onProgress: ({ share, filesDone, files }) =>
        bar.show(
          share,
          files > 1 ? `${grouped(filesDone)} of ${counted(files, 'file')}` : 'Testing',
        ),
    },
  ).finally(bar.clear);

  // The files come first: a reader such as `head` may end the process once it has seen enough.
  const written = [
    writeOutput(csv, () => diagnosesAsCsv(diagnoses)),
    writeOutput(junit, () => diagnosesAsJunit(diagnoses, island)),
  ];
  await show(diagnoses, island, options);
  return written.every(Boolean) ? statusOf(diagnoses) : Status.unusable;
}
