import { requirementsOf } from './plan';
import type { TestFailure } from './run-test';

export type TestResult = {
  /** The plan's, as it is shown. */
  readonly file: string;
  readonly name: string;
  readonly failures: readonly TestFailure[];
};

export const hasPassed = ({ failures }: TestResult): boolean => failures.length === 0;

/** The traceability matrix: each requirement with its tests, in the order first named. */
export function matrixOf(results: readonly TestResult[]): [string, TestResult[]][] {
  const matrix = new Map<string, TestResult[]>();
  for (const result of results) {
    for (const id of requirementsOf(result.name)) {
      if (!matrix.has(id)) matrix.set(id, []);
      matrix.get(id)!.push(result);
    }
  }
  return [...matrix];
}
