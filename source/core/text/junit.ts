import { sum } from './numbers';
import { printableLines } from './text';

export type TestCase = {
  readonly name: string;
  /** Written as 0 where it was not measured, since some reporters need a number. */
  readonly seconds?: number | undefined;
  /** Absent for a pass. A `failure` is a wrong result, and an `error` a test that could not run. */
  readonly fault?: {
    readonly kind: 'failure' | 'error' | 'skipped';
    readonly message: string;
    readonly details?: string;
  };
};

export type TestSuite = { readonly name: string; readonly cases: readonly TestCase[] };

/** XML has no way at all to write half a surrogate pair, or the last two code points. */
const unwritable = /[\ud800-\udfff\ufffe\uffff]/gu;

const entities: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };

const escaped = (text: string): string =>
  printableLines(text)
    .replace(unwritable, '\ufffd')
    .replace(/[&<>"]/g, (mark) => `&${entities[mark]};`);

const timeOf = (cases: readonly TestCase[]): string =>
  `time="${sum(cases.map(({ seconds = 0 }) => seconds)).toFixed(3)}"`;

function totals(cases: readonly TestCase[]): string {
  const count = (kind: string): number => cases.filter(({ fault }) => fault?.kind === kind).length;
  return `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}" ${timeOf(cases)}`;
}

/** Jenkins takes all before the last dot for a package, which would call every class "plan". */
const classOf = (suite: string): string => escaped(suite).replaceAll('.', '_');

/** GitLab shows only the first of two tests with one class and name, so repeats are numbered. */
function namer(): (suite: string, name: string) => string {
  const counts = new Map<string, number>();
  return function attributes(suite, name): string {
    const written = `classname="${classOf(suite)}" name="${escaped(name)}"`;
    const count = (counts.get(written) ?? 0) + 1;
    counts.set(written, count);
    return count === 1 ? written : attributes(suite, `${name} (${count})`);
  };
}

function caseLines(names: string, testCase: TestCase): string[] {
  const { fault } = testCase;
  const opening = `    <testcase ${names} ${timeOf([testCase])}`;
  if (!fault) return [`${opening}/>`];
  const { kind, message, details = message } = fault;
  return [
    `${opening}>`,
    `      <${kind} message="${escaped(message)}">${escaped(details)}</${kind}>`,
    '    </testcase>',
  ];
}

/** The JUnit XML that CI servers and autograders read. */
export function writeJunit(suites: readonly TestSuite[]): string {
  const namesOf = namer();
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap(({ name, cases }) => [
      `  <testsuite name="${escaped(name)}" ${totals(cases)}>`,
      ...cases.flatMap((testCase) => caseLines(namesOf(name, testCase.name), testCase)),
      '  </testsuite>',
    ]),
    '</testsuites>',
    '',
  ].join('\n');
}
