// Brings the outcomes of `test` and `verify` into one shape, so that one page can show either.
import { basename, relative } from 'node:path';
import { type ClassEntry, firstFew } from '@/core/text/class-table';
import { type Row, span, textOf } from '@/core/text/span';
import { pluralise, printable } from '@/core/text/text';
import { blank, rowWidth } from '@/core/text/width';
import { wrap } from '@/core/text/wrap';
import {
  defaultAlpha,
  type Diagnosis,
  type GridComparison,
  type Verdict,
} from '@/features/verify/model/diagnosis';
import * as verifyReport from '@/features/verify/model/report';
import { describeFalseAlarms } from '@/features/verify/model/wording';
import { wrappedProblems } from '@/ui/components/text/message-rows';
import type { CheckOutcome, CheckSettings } from '../model/check';
import { describeClass, reportRows, studentEntry } from '../model/report';
import type { Marks } from '../model/requirements';

/** One line of the class table, with the report that it opens. */
export type ReportView = ClassEntry & {
  readonly rows: (width: number) => Row[];
  readonly note?: string | undefined;
  readonly footer?: Row;
  readonly grid?: GridComparison | undefined;
};

export type ClassView = {
  readonly reports: readonly ReportView[];
  readonly summary: string;
  readonly caveat?: string | undefined;
};

/** Wraps the last span of a long row with a hanging indent, which keeps its label and its colour. */
function wrapRow(row: Row, width: number): Row[] {
  const last = row.at(-1);
  if (!last || rowWidth(row) <= width) return [row];
  const label = row.slice(0, -1);
  const indent = rowWidth(label);
  if (indent > width / 2) return wrap(textOf(row), width);
  return wrap(last.text, width - indent, last).map((part, index) => [
    ...(index === 0 ? label : [span(blank(indent))]),
    ...part,
  ]);
}

const studentView = (marks: Marks): ReportView => ({
  ...studentEntry(marks),
  rows: (width) => reportRows(marks).flatMap((row) => wrapRow(row, width)),
});

const verdictMeanings: Record<Verdict, string> = {
  inconsistent: 'Inconsistent: a correct program would not write this',
  unreadable: 'Unreadable: the four counts were not found',
  consistent: 'Consistent: a correct program could have written this',
  reproduced: 'Reproduced: mice-tui gets the same results from its seed',
};

function fileView(diagnosis: Diagnosis, folder: string): ReportView {
  const { file, verdict, slips, simulations, problems, grid } = diagnosis;
  return {
    ...verifyReport.fileEntry(diagnosis),
    name: printable(relative(folder, file) || basename(file)),
    rows: (width) =>
      verifyReport.reportRows(diagnosis, wrappedProblems(problems, width), (row) =>
        wrapRow(row, width),
      ),
    note: simulations === undefined ? undefined : pluralise(simulations, 'simulation'),
    footer: [
      span(slips.length > 0 ? 'A slip is a common mistake' : verdictMeanings[verdict], 'dim'),
    ],
    grid,
  };
}

export function classView(outcome: CheckOutcome, { results }: CheckSettings): ClassView {
  if ('students' in outcome) {
    const { students, ignored } = outcome;
    return {
      reports: students.map(studentView),
      summary: describeClass(students),
      caveat: ignored.length > 0 ? printable(`Not marked: ${firstFew(ignored)}.`) : undefined,
    };
  }
  const { diagnoses } = outcome;
  return {
    reports: diagnoses.map((diagnosis) => fileView(diagnosis, results!)),
    summary: verifyReport.describeClass(diagnoses),
    caveat: describeFalseAlarms(diagnoses, defaultAlpha),
  };
}
