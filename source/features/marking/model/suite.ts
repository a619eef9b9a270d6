// The types that every kind of test shares, whether it comes from a plan or from `test island`.
import type { Row } from '@/core/text/span';
import type { TestFailure } from '../plans/model/run-test';

export type TestStatus = 'passed' | 'failed' | 'skipped';

/** `blocked`: something else failed. `waived`: by --skip. `untestable`: the test cannot tell. */
export type SkipReason = 'blocked' | 'waived' | 'untestable';

/** What a test found. A test may skip itself if it does not apply to the program. */
export type TestOutcome = {
  readonly status: TestStatus;
  /** Why it failed or was skipped, as a sentence that a student can act on. */
  readonly message?: string | undefined;
  readonly skipReason?: SkipReason | undefined;
  /** Failures with the same cause, such as the same crash, are reported only once. */
  readonly cause?: string | undefined;
  /** For a skipped test, the failed requirements that must be fixed first. */
  readonly needs?: readonly string[];
  /** For a skipped test, the name of the other test whose failure probably spoiled this one. */
  readonly culprit?: string;
  /** The evidence, which is shown under the message. */
  readonly details?: readonly Row[];
  /** Things that the student should know, but that are not failures. */
  readonly remarks?: readonly string[];
  /** How long the test took. */
  readonly seconds?: number;
  /** For a test of a plan, the lines that failed. */
  readonly failures?: readonly TestFailure[];
};

export type SuiteTest = {
  /** For example "ISLAND-WALK: water drowns". The words in capitals are its requirements. */
  readonly name: string;
  /**
   * The tests that this one depends on. Each entry is a test's full name, or a requirement, which
   * stands for all of its earlier tests. This test is skipped if one of them fails.
   */
  readonly needs: readonly string[];
  /** Whether its requirement can pass without it, because other tests cover the same behaviour. */
  readonly isOptional?: boolean;
  /** Runs the test, and rejects if the signal is aborted. */
  readonly run: (signal: AbortSignal) => Promise<TestOutcome>;
};

/** The tests for one program. A suite is run only once, so its tests may share what they learn. */
export type Suite = {
  /** The name that reports show: "built-in island", or the path of a plan. */
  readonly name: string;
  readonly tests: readonly SuiteTest[];
  /** How many tests may run at the same time. */
  readonly concurrency: number;
};

export type TestResult = TestOutcome & {
  readonly suite: string;
  readonly name: string;
  readonly isOptional?: boolean | undefined;
  readonly needs: readonly string[];
};

/** Finds the requirement IDs in a test's name: words such as FUN-NORTH and REQ-12. */
export const requirementsOf = (testName: string): string[] => [
  ...new Set(testName.split(/[^\w-]+/).filter((word) => /^[A-Z][A-Z\d]+(-[A-Z\d]+)+$/.test(word))),
];
