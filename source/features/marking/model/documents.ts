// Converts marks to what programs read: JSON, a table for the sheet, and JUnit suites.
import { groupBy } from '@/core/group-by';
import type { TestCase, TestSuite } from '@/core/text/junit';
import type { Table, TableCell } from '@/core/text/sheet';
import { textOf } from '@/core/text/span';
import { fold } from '@/core/text/text';
import { evidenceRows } from './report';
import {
  criteriaOf,
  matrixOf,
  requirementsOrName,
  verdictOf,
  type Marks,
  type RequirementResult,
} from './requirements';
import type { TestResult } from './suite';

const testAsJson = (result: TestResult): object => ({
  name: result.name,
  passed: result.status === 'passed',
  status: result.status,
  skipReason: result.skipReason ?? null,
  message: result.message ?? null,
  needs: result.needs,
  details: (result.details ?? []).map(textOf),
  remarks: result.remarks ?? [],
  failures: (result.failures ?? []).map((failure) => ({
    file: result.suite,
    line: failure.line,
    commands: failure.commands,
    earlierGames: failure.earlierGames,
    expected: failure.expected,
    reply: failure.reply,
    fault: failure.fault ?? null,
    errorOutput: failure.errorOutput ?? null,
  })),
});

const requirementAsJson = ({ id, status, tests, ...rest }: RequirementResult): object => ({
  id,
  passed: status === 'passed',
  status,
  skipReason: rest.skipReason ?? null,
  message: rest.message ?? null,
  needs: status === 'skipped' ? rest.needs : [],
  remarks: tests.flatMap(({ remarks = [] }) => remarks),
  tests: tests.map(({ name }) => name),
});

export const marksAsJson = ({ name, launch, problem, results }: Marks): object => ({
  name,
  build: launch?.build ?? null,
  program: launch?.program ?? null,
  directory: launch?.directory ?? null,
  problem: problem ?? null,
  tests: results.map(testAsJson),
  requirements: matrixOf(results).map(requirementAsJson),
});

/** A cell that is undefined keeps what the sheet already has. */
function tableRow(marks: Marks, ids: readonly string[]): Table['rows'][number] {
  const { name, results, omitted, problem } = marks;
  const statuses = new Map(criteriaOf(marks).map((one) => [one.id, verdictOf(one)]));
  const partlyTested = new Set(omitted.flatMap(requirementsOrName));
  const cells = ids.map((id, index): TableCell => {
    const status = statuses.get(id);
    if (!partlyTested.has(id) || status === 'failed') return status;
    // --only left out some of these tests. If the program cannot run, an earlier pass is out of date.
    if (problem) return 'skipped';
    // Otherwise the earlier mark may come from all the tests, so only an empty cell is filled in.
    return status && ((row) => (row[index + 1] === '' ? status : undefined));
  });
  // The total is counted in the sheet, so it includes earlier results and marks changed by hand.
  const total: TableCell = (row) =>
    row.slice(1, ids.length + 1).filter((cell) => fold(cell) === 'passed').length;
  return [name, ...cells, results.length > 0 ? total : '', problem?.message ?? ''];
}

export function classAsTable(students: readonly Marks[]): Table {
  const testNames = [
    ...students.flatMap(({ results }) => results.map(({ name }) => name)),
    ...students.flatMap(({ omitted }) => omitted),
  ];
  const ids = [...new Set(testNames.flatMap(requirementsOrName))];
  return {
    headings: ['student', ...ids, 'passed', 'problem'],
    rows: students.map((marks) => tableRow(marks, ids)),
  };
}

function asTestCase(result: TestResult): TestCase {
  const { name, status, seconds, message = '' } = result;
  if (status === 'passed') return { name, seconds };
  if (status === 'skipped') return { name, seconds, problem: { kind: 'skipped', message } };
  const details = evidenceRows(result).map(textOf).join('\n');
  return { name, seconds, problem: { kind: 'failure', message, details } };
}

/** In a class, each student is one JUnit suite. For a single program, each plan is one. */
export function marksAsJunit({ name, problem, results }: Marks, isClass: boolean): TestSuite[] {
  if (problem) {
    const error = { kind: 'error', message: problem.message, details: problem.output } as const;
    return [{ name, cases: [{ name: 'the program starts', problem: error }] }];
  }
  const groups = groupBy(results, ({ suite }) => (isClass ? name : suite));
  return [...groups].map(([suite, tests]) => ({ name: suite, cases: tests.map(asTestCase) }));
}
