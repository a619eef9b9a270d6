// Turns the results of tests into a verdict on each requirement, and into a student's marks.
import { groupBy } from '@/core/group-by';
import type { Launch } from './launch';
import { requirementsOf, type SkipReason, type TestResult, type TestStatus } from './suite';

/** A requirement is judged like a test, from the results of its own tests. */
export type RequirementResult = Pick<TestResult, 'status' | 'skipReason' | 'message' | 'needs'> & {
  readonly id: string;
  readonly tests: readonly TestResult[];
};

export const withStatus = <Result extends { readonly status: TestStatus }>(
  results: readonly Result[],
  wanted: TestStatus,
): Result[] => results.filter(({ status }) => status === wanted);

const skipWords = { blocked: 'skipped', waived: 'waived', untestable: 'untestable' } as const;

/** A result as people read it, in the report and in the sheet. */
export type Verdict = TestStatus | (typeof skipWords)[SkipReason];

export type Judged = Pick<TestResult, 'status' | 'skipReason'>;

export const verdictOf = ({ status, skipReason }: Judged): Verdict =>
  skipReason ? skipWords[skipReason] : status;

/** A requirement passes if no test failed, at least one passed, and only optional ones were skipped. */
function judgeRequirement(id: string, tests: readonly TestResult[]): RequirementResult {
  const [failed, skipped] = [withStatus(tests, 'failed'), withStatus(tests, 'skipped')];
  const needs = [...new Set(skipped.flatMap((test) => test.needs))].filter((need) => need !== id);
  if (failed[0]) return { id, status: 'failed', message: failed[0].message, needs, tests };
  const missing =
    skipped.length === tests.length ? skipped : skipped.filter((test) => !test.isOptional);
  if (!missing[0]) return { id, status: 'passed', needs, tests };
  // A test that is blocked by a failure gives the most useful message, since it says what to fix.
  const { message, skipReason } =
    missing.find((test) => test.skipReason === 'blocked') ?? missing[0];
  return { id, status: 'skipped', skipReason, message, needs, tests };
}

/** The traceability matrix: each requirement with its tests, in order of first appearance. */
export function matrixOf(
  results: readonly TestResult[],
  idsOf: (testName: string) => string[] = requirementsOf,
): RequirementResult[] {
  const pairs = results.flatMap((test) => idsOf(test.name).map((id) => ({ id, test })));
  return [...groupBy(pairs, ({ id }) => id)].map(([id, group]) =>
    judgeRequirement(
      id,
      group.map(({ test }) => test),
    ),
  );
}

/** The requirements of a test, or its name if it has none. */
export function requirementsOrName(testName: string): string[] {
  const ids = requirementsOf(testName);
  return ids.length > 0 ? ids : [testName];
}

/** The result of marking one program. Every report, file and screen is made from this. */
export type Marks = {
  readonly name: string;
  /** This is empty if marking failed for a reason that is not the student's, such as a full disk. */
  readonly results: readonly TestResult[];
  /** The names of the tests that --only left out. */
  readonly omitted: readonly string[];
  /** Absent for our own games, and if no program was found. */
  readonly launch?: Launch | undefined;
  /** Why no test could be run, such as a failed build. All the results are then skipped. */
  readonly problem?: { readonly message: string; readonly output: string } | undefined;
};

/** The marks of a student whose program was never tried. */
export const notMarked = (name: string, reason: string): Marks => ({
  name,
  results: [],
  omitted: [],
  problem: { message: `Not marked. ${reason}`, output: '' },
});

/** What a student is marked on: each requirement, and each test that names no requirement. */
export const criteriaOf = ({ results }: Marks): RequirementResult[] =>
  matrixOf(results, requirementsOrName);

export const isFailing = ({ results, problem }: Marks): boolean =>
  problem !== undefined || withStatus(results, 'failed').length > 0;
