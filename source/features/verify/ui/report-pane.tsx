import type { ReactElement } from 'react';
import { counted } from '@/core/text/numbers';
import { type Row, strong, textOf } from '@/core/text/span';
import { rowWidth } from '@/core/text/width';
import { wrap } from '@/core/text/wrap';
import { ScrollPane } from '@/ui/components/scroll-pane';
import { wrappedProblems } from '@/ui/components/text/message-rows';
import type { Diagnosis } from '../model/diagnosis';
import { countRows, slipRows, verdictTones } from '../model/report';

/** As `verify` prints it, but for the drawing of the island. */
function reportRows(diagnosis: Diagnosis, width: number): Row[] {
  const { verdict, findings, problems } = diagnosis;
  const fitted = (row: Row): Row[] =>
    rowWidth(row) <= width ? [row] : wrap(textOf(row).trim(), width);
  const parts = [
    [
      [strong('Verdict: '), strong(verdict, verdictTones[verdict])],
      ...slipRows(diagnosis).flatMap(fitted),
    ],
    countRows(diagnosis),
    findings.flatMap((finding) => wrap(finding, width)),
    wrappedProblems(problems, width),
  ];
  return parts.flatMap((part) => (part.length > 0 ? [[], ...part] : [])).slice(1);
}

type Props = { readonly name: string; readonly diagnosis: Diagnosis; readonly isKeyless: boolean };

export function ReportPane({ name, diagnosis, isKeyless }: Props): ReactElement {
  const { simulations } = diagnosis;
  return (
    <ScrollPane
      title={name}
      note={simulations === undefined ? undefined : counted(simulations, 'simulation')}
      rows={({ width }) => reportRows(diagnosis, width)}
      isKeyless={isKeyless}
    />
  );
}
