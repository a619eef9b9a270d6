import type { Row } from '@/core/text/span';
import type { TestFailure } from '../plans/model/run-test';

export type TestStatus = 'passed' | 'failed' | 'skipped';

/** What a test found. A test may also skip itself, where it does not apply to the program. */
export type TestOutcome = {
  readonly status: TestStatus;
  /** Why it failed or was skipped, as a sentence that a student can act on. */
  readonly message?: string | undefined;
  /** For a skipped test, the failed requirements that must be mended first. */
  readonly needs?: readonly string[];
  /** For a skipped test, the name of another whose failure it has found to be the cause. */
  readonly culprit?: string;
  /** The evidence, shown under the message. */
  readonly details?: readonly Row[];
  /** Worth knowing, and no failure. */
  readonly remarks?: readonly string[];
  /** How long it took. */
  readonly seconds?: number;
  /** The lines of a plan that failed. */
  readonly failures?: readonly TestFailure[];
};

export type SuiteTest = {
  /** "ISLAND-WALK: water drowns". Words in capitals name its requirements. */
  readonly name: string;
  /**
   * Other tests, each by its whole name, or by a requirement, which stands for its earlier tests.
   * If one has failed, or was skipped for a failure, this one is skipped.
   */
  readonly needs: readonly string[];
  /** Its requirement can pass while it is skipped, since other tests cover the same ground. */
  readonly isOptional?: boolean;
  /** Rejects once the signal is aborted. */
  readonly run: (signal: AbortSignal) => Promise<TestOutcome>;
};

/** The tests of one program. It is run once, so its tests may share what they learn. */
export type Suite = {
  /** As it is shown: "built-in island", or the path of a plan. */
  readonly name: string;
  readonly tests: readonly SuiteTest[];
  /** How many tests may run at the same time. */
  readonly atOnce: number;
};

export type TestResult = TestOutcome & {
  readonly suite: string;
  readonly name: string;
  readonly isOptional?: boolean | undefined;
  readonly needs: readonly string[];
};

/** Words such as FUN-NORTH and REQ-12. */
export const requirementsOf = (testName: string): string[] => [
  ...new Set(testName.split(/[^\w-]+/).filter((word) => /^[A-Z][A-Z\d]+(-[A-Z\d]+)+$/.test(word))),
];
