import { largest } from '@/core/text/numbers';
import { type Row, span, type Span, strong } from '@/core/text/span';
import { counted, grouped, listOf } from '@/core/text/text';
import { widthOf } from '@/core/text/width';
import {
  columnsOf,
  isFaulty,
  type Marks,
  matrixOf,
  type RequirementResult,
  withStatus,
} from './requirements';
import type { TestResult, TestStatus } from './suite';

const verdicts: Record<TestStatus, Span> = {
  passed: span('pass  ', 'good'),
  failed: strong('FAIL  ', 'bad'),
  skipped: span('skip  ', 'warn'),
};

const indented = (row: Row): Row => [span('      '), ...row];

/** All that is known of why a test failed. */
export const evidenceRows = ({ message, details = [] }: TestResult): Row[] => [
  ...(message === undefined ? [] : [[span(message, 'bad')]]),
  ...details,
];

export function resultRows(result: TestResult): Row[] {
  const { status, name, message, needs, remarks = [] } = result;
  const isBlocked = needs.length > 0;
  const below = [
    ...(status === 'failed' ? evidenceRows(result) : []),
    ...(status === 'skipped' && !isBlocked && message ? [[span(message, 'dim')]] : []),
    ...remarks.map((remark) => [span('Remark: ', 'info'), span(remark)]),
  ];
  const aside = isBlocked ? [span(` (needs ${listOf(needs)})`, 'dim')] : [];
  return [[verdicts[status], span(name), ...aside], ...below.map(indented)];
}

export function tallyOf(
  results: readonly { readonly status: TestStatus }[],
  noun = 'test',
): string {
  const [passed, skipped] = [withStatus(results, 'passed'), withStatus(results, 'skipped')];
  const failed = results.length - passed.length - skipped.length;
  const rest =
    skipped.length > 0 ? `, ${grouped(failed)} failed and ${grouped(skipped.length)} skipped` : '';
  return `${grouped(passed.length)} of ${counted(results.length, noun)} passed${rest}.`;
}

function tallyRow(results: readonly { readonly status: TestStatus }[], noun?: string): Row {
  return [
    strong(tallyOf(results, noun), withStatus(results, 'failed').length > 0 ? 'bad' : 'good'),
  ];
}

function describeRequirement({ status, message, tests }: RequirementResult): Span {
  if (status !== 'passed') return span(message ?? '', status === 'failed' ? 'bad' : 'dim');
  const passed = withStatus(tests, 'passed').length;
  const some = passed < tests.length ? `${passed} of ` : '';
  return span(
    `${some}${counted(tests.length, 'test')}${some && '; the others were skipped'}`,
    'dim',
  );
}

/** A line for each requirement, and their tally. */
export function matrixRows(matrix: readonly RequirementResult[]): Row[] {
  const width = largest(matrix.map(({ id }) => id.length)) + 2;
  return [
    ...matrix.map((one) => [
      verdicts[one.status],
      strong(one.id.padEnd(width)),
      describeRequirement(one),
    ]),
    [],
    tallyRow(matrix, 'requirement'),
  ];
}

/** The tally, and where tests name requirements, the traceability matrix. */
export function summaryRows(results: readonly TestResult[]): Row[] {
  const matrix = matrixOf(results);
  return [
    [],
    tallyRow(results),
    ...(matrix.length > 0 ? [[], [strong('Traceability matrix')], ...matrixRows(matrix)] : []),
  ];
}

/** For reading from the top: the requirements first, and then each failure and remark. */
export function marksRows(marks: Marks): Row[] {
  const { problem, results } = marks;
  if (problem) {
    const output = problem.output.split('\n').map((line) => [span(line)]);
    return [[strong(problem.message, 'bad')], [span('So no test could be run.')], [], ...output];
  }
  const telling = [
    ...withStatus(results, 'failed'),
    ...results.filter(({ status, remarks }) => status !== 'failed' && remarks?.length),
  ];
  return [...matrixRows(columnsOf(marks)), ...telling.flatMap((one) => [[], ...resultRows(one)])];
}

/** A student's line in the table of a class. */
export function studentRow(marks: Marks, nameWidth: number): Row {
  const columns = columnsOf(marks);
  const ids = (status: TestStatus): string[] => withStatus(columns, status).map(({ id }) => id);
  const score = `${ids('passed').length}`.padStart(`${columns.length}`.length);
  const skipped = ids('skipped').length;
  const padding = ' '.repeat(Math.max(0, nameWidth - widthOf(marks.name)));
  return [
    verdicts[isFaulty(marks) ? 'failed' : 'passed'],
    strong(marks.name + padding),
    span(`  ${score} of ${columns.length}`),
    ...(isFaulty(marks)
      ? [span(`  ${marks.problem?.message ?? ids('failed').join(' ')}`, 'bad')]
      : []),
    ...(skipped > 0 && !marks.problem ? [span(`  (${skipped} skipped)`, 'dim')] : []),
  ];
}

export function classSummaryRows(marked: readonly Marks[], students: number): Row[] {
  const count =
    marked.length < students
      ? `Stopped after ${marked.length} of ${counted(students, 'student')}`
      : `Marked ${counted(students, 'student')}`;
  const sound = marked.filter((marks) => !isFaulty(marks)).length;
  const untested = marked.filter(({ problem }) => problem).length;
  const rest = untested > 0 ? `, and ${untested} whose program could not be run` : '';
  return [[], [strong(`${count}: ${sound} with no failure${rest}.`)]];
}
