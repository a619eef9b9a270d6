import { requirementsOf, type TestResult, type TestStatus } from './suite';

export type RequirementResult = {
  readonly id: string;
  readonly status: TestStatus;
  /** Why it failed or was skipped. */
  readonly message: string | undefined;
  /** The requirements that kept some of its tests from running. */
  readonly needs: readonly string[];
  readonly tests: readonly TestResult[];
};

export const withStatus = <Result extends { readonly status: TestStatus }>(
  results: readonly Result[],
  wanted: TestStatus,
): Result[] => results.filter(({ status }) => status === wanted);

function judgeRequirement(id: string, tests: readonly TestResult[]): RequirementResult {
  const [failed, skipped] = [withStatus(tests, 'failed'), withStatus(tests, 'skipped')];
  const needs = [...new Set(skipped.flatMap((test) => test.needs))].filter((need) => need !== id);
  if (failed[0]) return { id, status: 'failed', message: failed[0].message, needs, tests };
  const missing =
    skipped.length === tests.length ? skipped : skipped.filter((test) => !test.isOptional);
  if (!missing[0]) return { id, status: 'passed', message: undefined, needs, tests };
  return { id, status: 'skipped', message: missing[0].message, needs, tests };
}

/** Each requirement with its tests, in the order first named. */
export function matrixOf(
  results: readonly TestResult[],
  idsOf: (testName: string) => string[] = requirementsOf,
): RequirementResult[] {
  const matrix = new Map<string, TestResult[]>();
  for (const result of results) {
    for (const id of idsOf(result.name)) {
      if (!matrix.has(id)) matrix.set(id, []);
      matrix.get(id)!.push(result);
    }
  }
  return [...matrix].map(([id, tests]) => judgeRequirement(id, tests));
}

/** The requirements of a test, or its name if it has none. */
export function requirementsOrName(testName: string): string[] {
  const ids = requirementsOf(testName);
  return ids.length > 0 ? ids : [testName];
}

/** One program's results. With a `problem`, such as a failed build, all its tests are skipped. */
export type Marks = {
  readonly name: string;
  readonly results: readonly TestResult[];
  readonly problem?: { readonly message: string; readonly output: string } | undefined;
};

/** The columns of a student's row, in which no test goes missing for want of a requirement. */
export const columnsOf = ({ results }: Marks): RequirementResult[] =>
  matrixOf(results, requirementsOrName);

export const isFaulty = ({ results, problem }: Marks): boolean =>
  problem !== undefined || withStatus(results, 'failed').length > 0;
