import type { ReactElement } from 'react';
import { type Row, span, textOf } from '@/core/text/span';
import { capitalise, counted } from '@/core/text/text';
import { rowWidth } from '@/core/text/width';
import { wrap } from '@/core/text/wrap';
import { ScrollPane } from '@/ui/components/scroll-pane';
import { wrappedProblems } from '@/ui/components/text/message-rows';
import type { Diagnosis, Verdict } from '../model/diagnosis';
import { reportRows } from '../model/report';

const meanings: Record<Verdict, string> = {
  inconsistent: 'a right program would not write this',
  unreadable: 'the four counts were not found',
  consistent: 'a right program could have written this',
  reproduced: 'mice-tui gets the same from its seed',
};

const fitTo = (width: number, row: Row): Row[] =>
  rowWidth(row) <= width ? [row] : wrap(textOf(row).trim(), width);

type Props = { readonly name: string; readonly diagnosis: Diagnosis; readonly isKeyless: boolean };

export function ReportPane({ name, diagnosis, isKeyless }: Props): ReactElement {
  const { simulations, problems, verdict, slips } = diagnosis;
  const meaning =
    slips.length > 0
      ? 'A slip is a common mistake'
      : `${capitalise(verdict)}: ${meanings[verdict]}`;
  return (
    <ScrollPane
      title={name}
      note={simulations === undefined ? undefined : counted(simulations, 'simulation')}
      rows={({ width }) =>
        reportRows(diagnosis, wrappedProblems(problems, width), (row) => fitTo(width, row))
      }
      footer={[span(meaning, 'dim')]}
      isKeyless={isKeyless}
    />
  );
}
