import { type TestCase, writeJunit } from '@/core/text/junit';
import { largest } from '@/core/text/numbers';
import { type Row, span, type Span, strong, textOf } from '@/core/text/span';
import { counted, grouped, shorten } from '@/core/text/text';
import { requirementsOf } from './plan';
import type { TestFailure } from './run-test';

export type PlanResult = {
  /** The plan's, as it is shown. */
  readonly file: string;
  readonly name: string;
  readonly failures: readonly TestFailure[];
};

export const hasPassed = ({ failures }: PlanResult): boolean => failures.length === 0;

/** The traceability matrix: each requirement with its tests, in the order first named. */
export function matrixOf(results: readonly PlanResult[]): [string, PlanResult[]][] {
  const matrix = new Map<string, PlanResult[]>();
  for (const result of results) {
    for (const id of requirementsOf(result.name)) {
      if (!matrix.has(id)) matrix.set(id, []);
      matrix.get(id)!.push(result);
    }
  }
  return [...matrix];
}

const mostCommandsShown = 60;

const verdict = (isPass: boolean): Span =>
  isPass ? span('pass  ', 'good') : strong('FAIL  ', 'bad');

function labelled(label: string, text: string): Row[] {
  return text
    .split('\n')
    .map((line, index) => [span(`  ${index > 0 ? '' : label}`.padEnd(12), 'dim'), span(line)]);
}

function wordCommands(commands: readonly string[]): string {
  const latest = commands.slice(-mostCommandsShown).map((command) => `> ${shorten(command, 80)}`);
  const earlier = commands.length - latest.length;
  return (
    [...(earlier > 0 ? [`(${grouped(earlier)} earlier)`] : []), ...latest].join('  ') || '(nothing)'
  );
}

function failureRows({ file, failures }: PlanResult): Row[] {
  return failures.flatMap((failure, index) => {
    const { line, commands, earlierGames, expected, reply, fault, errorOutput } = failure;
    const typed = [...earlierGames.slice(-3), commands]
      .map(wordCommands)
      .join('\nand in a new game: ');
    const isRepeat = reply === failures[index - 1]?.reply;
    return [
      [strong(`${file}:${line}:`), ...(fault ? [span(` ${fault}`, 'bad')] : [])],
      ...(index > 0 ? [] : labelled('Typed', typed)),
      ...labelled('Expected', expected),
      ...labelled('Came', isRepeat ? '(as above)' : reply || '(nothing)'),
      ...(errorOutput && index === failures.length - 1 ? labelled('Errors', errorOutput) : []),
    ];
  });
}

export const resultRows = (result: PlanResult): Row[] => [
  [verdict(hasPassed(result)), span(result.name)],
  ...failureRows(result).map((row) => [span('      '), ...row]),
];

export function tallyOf(results: readonly PlanResult[]): string {
  const passed = results.filter(hasPassed).length;
  return `${grouped(passed)} of ${counted(results.length, 'test')} passed.`;
}

/** The tally, and where tests name requirements, the traceability matrix. */
export function summaryRows(results: readonly PlanResult[]): Row[] {
  const matrix = matrixOf(results);
  const width = largest(matrix.map(([id]) => id.length)) + 2;
  const rows = matrix.flatMap(([id, tests]) =>
    tests.map((test, index): Row => {
      const name = test.name.startsWith(`${id}: `) ? test.name.slice(id.length + 2) : test.name;
      const head =
        index > 0
          ? [span(' '.repeat(6 + width))]
          : [verdict(tests.every(hasPassed)), strong(id.padEnd(width))];
      return [...head, hasPassed(test) ? span(name, 'dim') : span(`${name} (failed)`, 'bad')];
    }),
  );
  return [
    [],
    [strong(tallyOf(results), results.every(hasPassed) ? 'good' : 'bad')],
    ...(rows.length > 0 ? [[], [strong('Traceability matrix')], ...rows] : []),
  ];
}

export const resultsAsJson = (results: readonly PlanResult[]): object => ({
  tests: results.map((result) => ({
    name: result.name,
    passed: hasPassed(result),
    failures: result.failures.map(({ fault = null, errorOutput = null, ...failure }) => ({
      file: result.file,
      ...failure,
      fault,
      errorOutput,
    })),
  })),
  requirements: matrixOf(results).map(([id, tests]) => ({
    id,
    passed: tests.every(hasPassed),
    tests: tests.map(({ name }) => name),
  })),
});

export const headlineOf = ({ expected, fault }: TestFailure): string =>
  fault ?? `Expected ${expected}`;

function asTestCase(result: PlanResult): TestCase {
  const { name, failures } = result;
  if (!failures[0]) return { name };
  const details = failureRows(result).map(textOf).join('\n');
  return { name, fault: { kind: 'failure', message: headlineOf(failures[0]), details } };
}

export const resultsAsJunit = (results: readonly PlanResult[]): string =>
  writeJunit(
    [...new Set(results.map(({ file }) => file))].map((name) => ({
      name,
      cases: results.filter(({ file }) => file === name).map(asTestCase),
    })),
  );
