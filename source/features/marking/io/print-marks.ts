// What `test` prints. A class gets a line for each student, and a single program one for each test.
import { classTable } from '@/core/text/class-table';
import { type Row, strong } from '@/core/text/span';
import { printJson, printRows } from '@/system/cli/print';
import { progressBar } from '@/system/cli/progress-bar';
import { marksAsJson } from '../model/documents';
import { launchRows } from '../model/launch';
import { describeClass, resultRows, studentEntry, summaryRows } from '../model/report';
import { type Marks, notMarked } from '../model/requirements';
import type { TestOptions } from './flags';
import type { MarkingObserver } from './mark';
import type { Student } from './students';

export type MarksPrinter = Omit<MarkingObserver, 'signal'> & {
  readonly clearProgress: () => void;
  readonly onStudent?: (marks: Marks) => Promise<void>;
  /** `error` says why the marking stopped early, if it did. */
  readonly finish: (marked: readonly Marks[], error: string | undefined) => Promise<void>;
};

export function marksPrinter(
  students: readonly Student[],
  hasSeveralSuites: boolean,
  options: TestOptions,
): MarksPrinter {
  const bar = progressBar(options);
  async function print(rows: readonly Row[], document?: object): Promise<void> {
    bar.clear();
    if (!options.json) await printRows(process.stdout, rows, options);
    else if (document) printJson(document);
  }

  if (options.each !== undefined) {
    const rowOf = classTable(students.map(({ name }) => name));
    return {
      onProgress: bar.show,
      clearProgress: bar.clear,
      onResult() {},
      onStudent: (marks) => print([rowOf(studentEntry(marks))]),
      finish: (marked, error) =>
        print([[], [strong(describeClass(marked, students.length))]], {
          students: marked.map(marksAsJson),
          error,
        }),
    };
  }

  let lastSuite: string | undefined;
  return {
    // In a log file, the results themselves show the progress.
    onProgress: (share) => process.stderr.isTTY && bar.show(share, 'Testing'),
    clearProgress: bar.clear,
    async onResult(result) {
      // One failure can block dozens of optional tests. The summary counts them instead.
      if (result.isOptional && result.needs.length > 0) return;
      const heading =
        hasSeveralSuites && result.suite !== lastSuite ? [[strong(result.suite)]] : [];
      lastSuite = result.suite;
      await print([...heading, ...resultRows(result)]);
    },
    async finish([marks], error) {
      const document = { ...marksAsJson(marks ?? notMarked(students[0]!.name, error!)), error };
      const commands = options.program === undefined ? launchRows(marks?.launch) : [];
      const summary = marks && !marks.problem ? summaryRows(marks.results) : [];
      await print([...commands, ...summary], document);
      if (!marks?.problem) return;
      const { message, output } = marks.problem;
      process.stderr.write(`${`mice-tui: ${message}\n${output}`.trim()}\n`);
    },
  };
}
