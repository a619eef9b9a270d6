// `mice-tui test`: marks each student in turn, and records the outcome however the run ends.
import { dirname } from 'node:path';
import { describeFirstError } from '@/core/reading/problem';
import { invalidateJunit, writeClassOutputs } from '@/system/cli/class-outputs';
import { hasRecord, writeReport } from '@/system/cli/editable-outputs';
import { checkOutputs, printNotice } from '@/system/cli/outputs';
import { printProblems } from '@/system/cli/print';
import { isFolder } from '@/system/files/paths';
import { makeFolder } from '@/system/files/write-file';
import {
  Failure,
  signalStatuses,
  Status,
  type StopSignal,
  stopSignals,
} from '@/system/process/exit';
import { classAsTable, marksAsJunit } from '../model/documents';
import { reportAsText } from '../model/report';
import { isFailing, type Marks, notMarked } from '../model/requirements';
import { testFlags, type TestOptions } from './flags';
import { markClass } from './mark';
import { marksPrinter } from './print-marks';
import { assignmentFrom, studentsFrom } from './read-options';
import { reportPath, type Student } from './students';

/** Marking a class takes minutes, so an output that cannot be written is refused before it starts. */
function prepareOutputs(students: readonly Student[], options: TestOptions): void {
  const { csv, junit, reports } = options;
  if (reports !== undefined) {
    makeFolder(reports);
    const files = students.map(({ name }) => {
      const path = reportPath(reports, name);
      const isOwn = (start: string): boolean =>
        hasRecord(path) || start.replaceAll('\r', '').startsWith(`${name}\n\n`);
      return { flag: 'reports', path, isOwn };
    });
    checkOutputs(testFlags, options, files);
  }
  const misplaced = [csv, junit].find((path) => path !== undefined && !isFolder(dirname(path)));
  if (misplaced !== undefined) throw new Failure(`Cannot write ${misplaced}: no such folder.`);
}

const saveReport = (marks: Marks, id: string | undefined, { reports }: TestOptions): boolean =>
  writeReport(reports && reportPath(reports, marks.name), {
    text: reportAsText(marks),
    isComplete: marks.results.length > 0 && marks.omitted.length === 0,
    id,
  });

/** Aborts on Ctrl+C or another stop signal, with the signal's name as the reason. */
function abortOnStopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of stopSignals) {
    // A second signal exits at once. The runner still kills its programs on the "exit" event.
    process.on(name, () =>
      controller.signal.aborted ? process.exit(signalStatuses[name]) : controller.abort(name),
    );
  }
  return controller.signal;
}

export async function runTestCommand(options: TestOptions): Promise<Status> {
  const isClass = options.each !== undefined;
  invalidateJunit(options);
  const { value: assignment, ...planProblems } = await assignmentFrom(options);
  await printProblems(process.stderr, planProblems, options);
  const students = await studentsFrom(options);
  prepareOutputs(students, options);
  const ids = new Map(students.map(({ name, id }) => [name, id]));

  const printer = marksPrinter(students, (assignment?.suiteCount ?? 0) > 1, options);
  const signal = abortOnStopSignal();
  const marked: Marks[] = [];
  const written: boolean[] = [];
  let error: string | undefined;
  try {
    if (!assignment) throw new Failure(describeFirstError(planProblems)!);
    for await (const marks of markClass(students, assignment, { ...printer, signal })) {
      marked.push(marks);
      printer.clearProgress();
      written.push(saveReport(marks, ids.get(marks.name), options));
      await printer.onStudent?.(marks);
    }
  } catch (thrown) {
    if (signal.aborted) error = `Marking was stopped by ${signal.reason}.`;
    else if (thrown instanceof Failure) error = thrown.message;
    else throw thrown;
  }

  // If the run failed, each student that it did not reach gets the error in their row and report.
  // If the user stopped it, those stay as they are, and only the JUnit file lists these students.
  const unmarked = students.slice(marked.length).map(({ name }) => notMarked(name, error!));
  const failed = signal.aborted ? [] : unmarked;
  const suites = [...marked, ...unmarked].flatMap((marks) => marksAsJunit(marks, isClass));
  printer.clearProgress();
  written.push(
    ...failed.map((marks) => saveReport(marks, ids.get(marks.name), options)),
    writeClassOutputs(options, { ...classAsTable([...marked, ...failed]), ids }, suites),
  );
  await printer.finish(marked, error);

  if (signal.aborted) return signalStatuses[signal.reason as StopSignal];
  // The errors of a plan have already been printed.
  if (error !== undefined && assignment) printNotice(error);
  const couldNotRun = error !== undefined || (!isClass && marked[0]!.problem !== undefined);
  if (couldNotRun || !written.every(Boolean)) return Status.unusable;
  return marked.some(isFailing) ? Status.problemFound : Status.ok;
}
