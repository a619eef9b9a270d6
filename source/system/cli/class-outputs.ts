// The --csv and --junit files, which `test` and `verify` write in the same way.
import { orUndefined } from '@/core/or-undefined';
import { type TestSuite, writeJunit } from '@/core/text/junit';
import type { Table } from '@/core/text/sheet';
import { statOf } from '../files/paths';
import { replaceFile } from '../files/write-file';
import { writeSheet } from './editable-outputs';
import { writeOutput } from './outputs';

type OutputPaths = { readonly csv?: string; readonly junit?: string };

/**
 * Replaces the JUnit file of an earlier run with an error. Call it first, so that a CI server never
 * reads an old pass, however this run ends.
 */
export function invalidateJunit({ junit }: OutputPaths): void {
  if (junit === undefined || !statOf(junit)?.isFile()) return;
  const message = 'mice-tui stopped before it had any results. See its error output.';
  const cases = [{ name: 'the run finishes', problem: { kind: 'error', message } } as const];
  // If this fails, the same failure is reported when the results are written.
  orUndefined(() => replaceFile(junit, writeJunit([{ name: 'mice-tui', cases }])));
}

/** Returns false if a file could not be written. */
export function writeClassOutputs(
  { csv, junit }: OutputPaths,
  table: Table,
  suites: readonly TestSuite[],
): boolean {
  const isSheetWritten = table.rows.length === 0 || writeSheet(csv, table);
  return writeOutput(junit, () => writeJunit(suites)) && isSheetWritten;
}
