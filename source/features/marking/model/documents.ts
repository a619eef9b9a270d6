import { writeCsv } from '@/core/text/csv';
import { type TestCase, writeJunit } from '@/core/text/junit';
import { span, textOf } from '@/core/text/span';
import { evidenceRows, marksRows } from './report';
import { columnsOf, type Marks, matrixOf, withStatus } from './requirements';
import type { TestResult } from './suite';

const testAsJson = (result: TestResult): object => ({
  name: result.name,
  passed: result.status === 'passed',
  status: result.status,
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

export const resultsAsJson = (results: readonly TestResult[]): object => ({
  tests: results.map(testAsJson),
  requirements: matrixOf(results).map(({ id, status, message = null, needs, tests }) => ({
    id,
    passed: status === 'passed',
    status,
    message,
    needs: status === 'skipped' ? needs : [],
    remarks: tests.flatMap(({ remarks = [] }) => remarks),
    tests: tests.map(({ name }) => name),
  })),
});

export const classAsJson = (students: readonly Marks[]): object => ({
  students: students.map(({ name, problem = null, results }) => ({
    name,
    problem,
    ...resultsAsJson(results),
  })),
});

export function classAsCsv(students: readonly Marks[]): string {
  const rows = students.map((marks) => ({ ...marks, columns: columnsOf(marks) }));
  // With --only, a test that was merely needed is in the rows of those who failed it.
  const ids = [...new Set(rows.flatMap(({ columns }) => columns.map(({ id }) => id)))];
  return writeCsv([
    ['student', ...ids, 'passed', 'problem'],
    ...rows.map(({ name, columns, problem }) => [
      name,
      ...ids.map((wanted) => columns.find(({ id }) => id === wanted)?.status),
      withStatus(columns, 'passed').length,
      problem?.message,
    ]),
  ]);
}

function asTestCase(result: TestResult): TestCase {
  const { name, status, seconds, message = '' } = result;
  if (status === 'passed') return { name, seconds };
  if (status === 'skipped') return { name, seconds, fault: { kind: 'skipped', message } };
  const details = evidenceRows(result).map(textOf).join('\n');
  return { name, seconds, fault: { kind: 'failure', message, details } };
}

export const resultsAsJunit = (results: readonly TestResult[]): string =>
  writeJunit(
    [...new Set(results.map(({ suite }) => suite))].map((name) => ({
      name,
      cases: results.filter(({ suite }) => suite === name).map(asTestCase),
    })),
  );

export const classAsJunit = (students: readonly Marks[]): string =>
  writeJunit(
    students.map(({ name, problem, results }) => ({
      name,
      cases: problem
        ? [
            {
              name: 'the program starts',
              fault: { kind: 'error', message: problem.message, details: problem.output },
            },
          ]
        : results.map(asTestCase),
    })),
  );

export const marksAsText = (marks: Marks): string =>
  [[span(marks.name)], [], ...marksRows(marks)].map((row) => `${textOf(row).trimEnd()}\n`).join('');
