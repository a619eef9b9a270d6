import type { ReactElement } from 'react';
import type { Row } from '@/core/text/span';
import { Line } from '@/ui/components/text/line';

export const Lines = ({ rows }: { readonly rows: readonly Row[] }): ReactElement[] =>
  rows.map((row, index) => <Line key={index} row={row} />);
