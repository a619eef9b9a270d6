import { printableLines } from './text';

export type TestCase = {
  readonly name: string;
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

function totals(cases: readonly TestCase[]): string {
  const count = (kind: string): number => cases.filter(({ fault }) => fault?.kind === kind).length;
  return `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}"`;
}

function caseLines(suite: string, { name, fault }: TestCase): string[] {
  const opening = `    <testcase classname="${escaped(suite)}" name="${escaped(name)}"`;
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
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap(({ name, cases }) => [
      `  <testsuite name="${escaped(name)}" ${totals(cases)}>`,
      ...cases.flatMap((testCase) => caseLines(name, testCase)),
      '  </testsuite>',
    ]),
    '</testsuites>',
    '',
  ].join('\n');
}
