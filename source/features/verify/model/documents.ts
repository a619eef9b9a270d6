import { writeCsv } from '@/core/text/csv';
import { type TestCase, writeJunit } from '@/core/text/junit';
import type { Island } from '@/features/island/model/map/island';
import { rulesAsFlags } from '@/features/island/model/rules/rules';
import type { Diagnosis } from './diagnosis';
import { briefOf, ownOutput } from './wording';

export function diagnosisAsJson(diagnosis: Diagnosis): object {
  const { verdict, findings, rules, slips, undetectable } = diagnosis;
  const counts = diagnosis.counts.map((count) => ({ ...count, isOff: undefined }));
  return { verdict, findings, rules, counts, slips, undetectable };
}

export const diagnosesAsCsv = (diagnoses: readonly Diagnosis[]): string =>
  writeCsv([
    ['file', 'verdict', 'slips', 'simulations', 'rules', 'findings'],
    ...diagnoses.map(({ file, verdict, slips, simulations, rules, findings }) => [
      file,
      verdict,
      slips.map(({ code }) => code).join(' '),
      simulations,
      verdict === 'unreadable' ? '' : rulesAsFlags(rules).replaceAll('--', '') || 'default',
      [...(verdict === 'reproduced' ? [ownOutput] : []), ...findings].join(' '),
    ]),
  ]);

function asTestCase(diagnosis: Diagnosis): TestCase {
  const { file: name, verdict, slips, findings } = diagnosis;
  if (verdict === 'consistent' || verdict === 'reproduced') return { name };
  const details = [...slips.map(({ message }) => message), ...findings].join('\n');
  const kind = verdict === 'unreadable' ? 'error' : 'failure';
  return { name, fault: { kind, message: `${verdict}: ${briefOf(diagnosis)}`, details } };
}

export const diagnosesAsJunit = (diagnoses: readonly Diagnosis[], { name }: Island): string =>
  writeJunit([{ name, cases: diagnoses.map(asTestCase) }]);
