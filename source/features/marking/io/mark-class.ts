import { readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { largest } from '@/core/text/numbers';
import { printable } from '@/core/text/text';
import { widthOf } from '@/core/text/width';
import type { Options } from '@/system/cli/flags';
import { checkOutputs, writeOutput } from '@/system/cli/outputs';
import { printJson, printRows } from '@/system/cli/print';
import { progressBar } from '@/system/cli/progress-bar';
import { folderFault, identityOf, isFolder, isLitter, namesIn, statOf } from '@/system/files/paths';
import { Failure, Status } from '@/system/process/exit';
import { classAsCsv, classAsJson, classAsJunit, marksAsText } from '../model/documents';
import { classSummaryRows, studentRow } from '../model/report';
import { isFaulty, type Marks } from '../model/requirements';
import { testFlags } from './flags';
import { markFolder, type TestJob } from './mark';

type ClassOptions = Options<typeof testFlags>;

/** The reports may have a folder beside the students', but not one of theirs. */
function isReportsFolder(path: string, reports: string | undefined): boolean {
  if (reports === undefined || identityOf(path) !== identityOf(reports)) return false;
  if (namesIn(path).every((name) => isLitter(name) || /\.(txt|csv|xml)$/.test(name))) return true;
  throw new Failure(`${reports} looks like a student's folder. Give --reports one of its own.`);
}

function studentsIn(folder: string, { reports }: ClassOptions): string[] {
  const fault = statOf(folder) ? folderFault(folder) : 'no such folder';
  if (fault) throw new Failure(`Cannot read ${folder}: ${fault}.`);
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !isLitter(name),
  );
  for (const { name } of entries.filter(
    (entry) => /\.(zip|tar|t?gz|7z|rar)$/i.test(entry.name) && entry.isFile(),
  )) {
    process.stderr.write(
      `mice-tui: ${printable(name)} is not marked. Unpack it into a folder of its own.\n`,
    );
  }
  const students = entries
    .filter((entry) => entry.isDirectory() || isFolder(join(folder, entry.name)))
    .map(({ name }) => join(folder, name))
    .filter((path) => !isReportsFolder(path, reports))
    .sort();
  if (students.length > 0) return students;
  throw new Failure(`${folder} has no subfolders. --each expects one for each student.`);
}

const reportPath = (reports: string, folder: string): string =>
  join(reports, `${basename(resolve(folder))}.txt`);

/** Only now are the reports' names known. Each starts with its student's name and a blank line. */
export function checkReports(folders: readonly string[], options: ClassOptions): void {
  const { reports } = options;
  if (reports === undefined) return;
  const files = folders.map((folder) => ({
    flag: 'reports',
    path: reportPath(reports, folder),
    isOwn: (start: string) => start.startsWith(`${printable(basename(resolve(folder)))}\n\n`),
  }));
  checkOutputs(testFlags, options, files);
}

/** Writes a student's own report, if that was asked for. */
export const writeReport = (marks: Marks, folder: string, { reports }: ClassOptions): boolean =>
  writeOutput(reports && reportPath(reports, folder), () => marksAsText(marks));

/** Marks each subfolder in turn. However that ends, the rows so far are kept. */
export async function markClass(
  folder: string,
  job: TestJob,
  options: ClassOptions,
  signal: AbortSignal,
): Promise<Status> {
  const students = studentsIn(folder, options);
  checkReports(students, options);
  const nameWidth = largest(students.map((path) => widthOf(printable(basename(path)))));
  const bar = progressBar(options);
  const rows: Marks[] = [];
  const written: boolean[] = [];
  try {
    for (const student of students) {
      const place = `${rows.length + 1} of ${students.length}: ${printable(basename(student))}`;
      const onProgress = (share: number): void =>
        bar.show((rows.length + share) / students.length, place);
      onProgress(0);
      const marks = await markFolder(student, job, { signal, onProgress });
      rows.push(marks);
      written.push(writeReport(marks, student, options));
      bar.clear();
      if (!options.json) await printRows(process.stdout, [studentRow(marks, nameWidth)], options);
    }
  } finally {
    bar.clear();
    // With no row at all, an earlier sheet is worth more than an empty one.
    if (rows.length > 0) {
      written.push(
        writeOutput(options.csv, () => classAsCsv(rows)),
        writeOutput(options.junit, () => classAsJunit(rows)),
      );
    }
    if (options.json) printJson(classAsJson(rows));
    else await printRows(process.stdout, classSummaryRows(rows, students.length), options);
  }
  if (!written.every(Boolean)) return Status.unusable;
  return rows.some(isFaulty) ? Status.faultFound : Status.ok;
}
