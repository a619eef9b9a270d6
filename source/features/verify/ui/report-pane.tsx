import type { ReactElement } from 'react';
import { type Row, textOf } from '@/core/text/span';
import { counted } from '@/core/text/text';
import { rowWidth } from '@/core/text/width';
import { wrap } from '@/core/text/wrap';
import { ScrollPane } from '@/ui/components/scroll-pane';
import { wrappedProblems } from '@/ui/components/text/message-rows';
import type { Diagnosis } from '../model/diagnosis';
import { reportRows } from '../model/report';

const fitTo = (width: number, row: Row): Row[] =>
  rowWidth(row) <= width ? [row] : wrap(textOf(row).trim(), width);

type Props = { readonly name: string; readonly diagnosis: Diagnosis; readonly isKeyless: boolean };

export function ReportPane({ name, diagnosis, isKeyless }: Props): ReactElement {
  const { simulations, problems } = diagnosis;
  return (
    <ScrollPane
      title={name}
      note={simulations === undefined ? undefined : counted(simulations, 'simulation')}
      rows={({ width }) =>
        reportRows(diagnosis, wrappedProblems(problems, width), (row) => fitTo(width, row))
      }
      isKeyless={isKeyless}
    />
  );
}
