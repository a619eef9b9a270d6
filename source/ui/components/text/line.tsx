import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Row } from '@/core/text/span';
import { Label } from './label';

/**
 * One line of styled text. It never shrinks, because Ink draws text in a squeezed box over its
 * neighbours.
 */
export const Line = memo(function Line({ row = [] }: { readonly row?: Row }): ReactElement {
  return (
    <Box height={1} flexShrink={0}>
      <Label>{row}</Label>
    </Box>
  );
});

export const Lines = ({ rows }: { readonly rows: readonly Row[] }): ReactElement[] =>
  rows.map((row, index) => <Line key={index} row={row} />);
