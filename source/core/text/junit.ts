import { sum } from './numbers';
import { escapeXml } from './xml';

export type TestCase = {
  readonly name: string;
  /** A time that was not measured is written as 0, because some CI servers require a number. */
  readonly seconds?: number | undefined;
  /** Absent for a pass. A `failure` is a wrong result. An `error` means that the test could not run. */
  readonly problem?: {
    readonly kind: 'failure' | 'error' | 'skipped';
    readonly message: string;
    readonly details?: string;
  };
};

export type TestSuite = { readonly name: string; readonly cases: readonly TestCase[] };

const timeOf = (cases: readonly TestCase[]): string =>
  `time="${sum(cases.map(({ seconds = 0 }) => seconds)).toFixed(3)}"`;

function totals(cases: readonly TestCase[]): string {
  const count = (kind: string): number =>
    cases.filter(({ problem }) => problem?.kind === kind).length;
  return `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}" ${timeOf(cases)}`;
}

/** Jenkins splits a class name at its last dot, and would show "my.plan" as just "plan". */
const classOf = (suite: string): string => escapeXml(suite).replaceAll('.', '_');

/** GitLab hides a test that has the same class and name as another, so repeats are numbered. */
function createNamer(): (suite: string, name: string) => string {
  const counts = new Map<string, number>();
  return function attributes(suite, name): string {
    const written = `classname="${classOf(suite)}" name="${escapeXml(name)}"`;
    const count = (counts.get(written) ?? 0) + 1;
    counts.set(written, count);
    return count === 1 ? written : attributes(suite, `${name} (${count})`);
  };
}

function caseLines(names: string, testCase: TestCase): string[] {
  const { problem } = testCase;
  const opening = `    <testcase ${names} ${timeOf([testCase])}`;
  if (!problem) return [`${opening}/>`];
  const { kind, message, details = message } = problem;
  return [
    `${opening}>`,
    `      <${kind} message="${escapeXml(message)}">${escapeXml(details)}</${kind}>`,
    '    </testcase>',
  ];
}

/** Writes the JUnit XML that CI servers and autograders read. */
export function writeJunit(suites: readonly TestSuite[]): string {
  const namesOf = createNamer();
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap(({ name, cases }) => [
      `  <testsuite name="${escapeXml(name)}" ${totals(cases)}>`,
      ...cases.flatMap((testCase) => caseLines(namesOf(name, testCase.name), testCase)),
      '  </testsuite>',
    ]),
    '</testsuites>',
    '',
  ].join('\n');
}
