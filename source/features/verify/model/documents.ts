// Converts diagnoses to what programs read: JSON, a table for the sheet, and JUnit suites.
import type { TestCase, TestSuite } from '@/core/text/junit';
import type { Table } from '@/core/text/sheet';
import { rulesAsFlags } from '@/features/island/model/rules/rules';
import type { Diagnosis } from './diagnosis';
import { variationsOf } from './readings';
import { ownOutputRemark, summarise } from './wording';

export function diagnosisAsJson(diagnosis: Diagnosis): object {
  const { verdict, findings, rules, slips, undetectable } = diagnosis;
  // JSON omits a key whose value is undefined.
  const counts = diagnosis.counts.map((count) => ({ ...count, isOff: undefined }));
  return { verdict, findings, rules, counts, slips, undetectable };
}

const headings = ['file', 'verdict', 'slips', 'simulations', 'rules', 'findings'];

export const diagnosesAsTable = (diagnoses: readonly Diagnosis[]): Table => ({
  headings,
  rows: diagnoses.map(({ file, verdict, slips, simulations, rules, findings }) => [
    file,
    verdict,
    slips.map(({ code }) => code).join(' '),
    simulations ?? '',
    verdict === 'unreadable'
      ? ''
      : [rulesAsFlags(rules).replaceAll('--', '') || 'default', ...variationsOf(rules)].join(', '),
    [...(verdict === 'reproduced' ? [ownOutputRemark] : []), ...findings].join(' '),
  ]),
});

function asTestCase(diagnosis: Diagnosis): TestCase {
  const { file: name, verdict, slips, findings } = diagnosis;
  if (verdict === 'consistent' || verdict === 'reproduced') return { name };
  const details = [...slips.map(({ message }) => message), ...findings].join('\n');
  const kind = verdict === 'unreadable' ? 'error' : 'failure';
  return { name, problem: { kind, message: `${verdict}: ${summarise(diagnosis)}`, details } };
}

export const diagnosesAsJunit = (diagnoses: readonly Diagnosis[], mapName: string): TestSuite[] => [
  { name: mapName, cases: diagnoses.map(asTestCase) },
];

/** What to record when no file could be tested, for example because the map has an error. */
export function notVerified(
  files: readonly string[],
  reason: string,
): { table: Table; suites: TestSuite[] } {
  const message = `Not verified. ${reason}`;
  const cases = files.map((name): TestCase => ({ name, problem: { kind: 'error', message } }));
  return {
    table: { headings, rows: files.map((file) => [file, '', '', '', '', message]) },
    suites: [{ name: 'verify', cases }],
  };
}
