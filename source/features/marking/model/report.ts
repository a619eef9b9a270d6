// Lays out marks for people to read. The terminal, the report files and the screen all use these rows.
import type { ClassEntry } from '@/core/text/class-table';
import { largest } from '@/core/text/numbers';
import { type Row, span, type Span, strong, textOf } from '@/core/text/span';
import { pluralise, formatNumber, listOf } from '@/core/text/text';
import { launchRows } from './launch';
import {
  criteriaOf,
  isFailing,
  type Marks,
  matrixOf,
  type RequirementResult,
  type Judged,
  type Verdict,
  verdictOf,
  withStatus,
} from './requirements';
import type { TestResult, TestStatus } from './suite';

const statusLabels: Record<Verdict, Span> = {
  passed: span('pass  ', 'good'),
  failed: strong('FAIL  ', 'bad'),
  skipped: span('skip  ', 'warn'),
  waived: span('waive ', 'dim'),
  untestable: span('n/a   ', 'info'),
};

const indented = (row: Row): Row => [span('      '), ...row];

/** Why a test failed: its message, and then the evidence. */
export const evidenceRows = ({ message, details = [] }: TestResult): Row[] => [
  ...(message === undefined ? [] : [[span(message, 'bad')]]),
  ...details,
];

/** One test: a line with its status, and under it the reason and any remarks. */
export function resultRows(result: TestResult): Row[] {
  const { status, name, message, needs, remarks = [] } = result;
  const isBlocked = needs.length > 0;
  const below = [
    ...(status === 'failed' ? evidenceRows(result) : []),
    ...(status === 'skipped' && !isBlocked && message ? [[span(message, 'dim')]] : []),
    ...remarks.map((remark) => [span('Remark: ', 'info'), span(remark)]),
  ];
  const blockers = isBlocked ? [span(` (needs ${listOf(needs)})`, 'dim')] : [];
  return [[statusLabels[verdictOf(result)], span(name), ...blockers], ...below.map(indented)];
}

/** For example ["2 skipped", "1 waived"]. */
function countSkips(results: readonly Judged[]): string[] {
  return (['skipped', 'waived', 'untestable'] as const).flatMap((verdict) => {
    const count = results.filter((result) => verdictOf(result) === verdict).length;
    return count > 0 ? `${formatNumber(count)} ${verdict}` : [];
  });
}

/** For example "7 of 10 tests passed, 1 failed and 2 skipped." */
export function describeTotals(results: readonly Judged[], noun = 'test'): string {
  const count = (status: TestStatus): string => formatNumber(withStatus(results, status).length);
  const skips = countSkips(results);
  const rest = skips.length > 0 ? `, ${listOf([`${count('failed')} failed`, ...skips])}` : '';
  return `${count('passed')} of ${pluralise(results.length, noun)} passed${rest}.`;
}

const tallyRow = (results: readonly Judged[], noun?: string): Row => [
  strong(describeTotals(results, noun), withStatus(results, 'failed').length > 0 ? 'bad' : 'good'),
];

function describeRequirement({ status, skipReason, message, tests }: RequirementResult): Span {
  if (skipReason === 'untestable') return span(`This cannot be tested. ${message}`, 'dim');
  if (status !== 'passed') return span(message ?? '', status === 'failed' ? 'bad' : 'dim');
  const [passed, all] = [withStatus(tests, 'passed').length, pluralise(tests.length, 'test')];
  return span(passed < tests.length ? `${passed} of ${all}; the others were skipped` : all, 'dim');
}

function requirementRows(requirements: readonly RequirementResult[]): Row[] {
  const width = largest(requirements.map(({ id }) => id.length)) + 2;
  return [
    ...requirements.map((requirement) => [
      statusLabels[verdictOf(requirement)],
      strong(requirement.id.padEnd(width)),
      describeRequirement(requirement),
    ]),
    [],
    tallyRow(requirements, 'requirement'),
  ];
}

/** Ends the output in a terminal, where the tests have already been printed as they finished. */
export function summaryRows(results: readonly TestResult[]): Row[] {
  const matrix = matrixOf(results);
  const matrixRows = [[], [strong('Traceability matrix')], ...requirementRows(matrix)];
  return [[], tallyRow(results), ...(matrix.length > 0 ? matrixRows : [])];
}

/** A student's whole report: the requirements first, and then each failure and remark. */
export function reportRows(marks: Marks): Row[] {
  const { problem, results, omitted, launch } = marks;
  if (problem) {
    const output = problem.output
      ? ['', ...problem.output.split('\n')].map((line) => [span(line)])
      : [];
    return [
      [strong(problem.message, 'bad')],
      [span('No test could be run.')],
      ...output,
      ...launchRows(launch),
    ];
  }
  const explained = [
    ...withStatus(results, 'failed'),
    ...results.filter(({ status, remarks }) => status !== 'failed' && remarks?.length),
  ];
  const warning = `This report is incomplete: --only left out ${pluralise(omitted.length, 'test')}.`;
  return [
    ...requirementRows(criteriaOf(marks)),
    ...(omitted.length > 0 ? [[span(warning, 'warn')]] : []),
    ...explained.flatMap((result) => [[], ...resultRows(result)]),
    ...launchRows(launch),
  ];
}

export const reportAsText = (marks: Marks): string =>
  [marks.name, '', ...reportRows(marks).map(textOf)].map((line) => `${line.trimEnd()}\n`).join('');

export function studentEntry(marks: Marks): ClassEntry {
  const { name, problem } = marks;
  const criteria = criteriaOf(marks);
  const ids = (status: TestStatus): string[] => withStatus(criteria, status).map(({ id }) => id);
  const score = `${ids('passed').length}`.padStart(`${criteria.length}`.length);
  const skips = problem ? '' : countSkips(criteria).join(', ');
  const failures = problem?.message ?? ids('failed').join(' ');
  return {
    name,
    verdict: statusLabels[isFailing(marks) ? 'failed' : 'passed'],
    isFailing: isFailing(marks),
    summary: [
      span(`${score} of ${criteria.length}`),
      span(failures && `  ${failures}`, 'bad'),
      span(skips && `  (${skips})`, 'dim'),
    ],
  };
}

export function describeClass(marked: readonly Marks[], classSize = marked.length): string {
  const students = pluralise(classSize, 'student');
  const count =
    marked.length < classSize
      ? `Stopped after ${marked.length} of ${students}`
      : `Marked ${students}`;
  const passing = marked.filter((marks) => !isFailing(marks)).length;
  const untested = marked.filter(({ problem }) => problem).length;
  const rest = untested > 0 ? `, and ${untested} whose program could not be run` : '';
  return `${count}: ${passing} with no failure${rest}.`;
}
