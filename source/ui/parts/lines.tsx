import { Box, Transform } from 'ink';
import type { ReactElement } from 'react';
import type { Row } from '../../core/text/span';
import { truncateRow } from '../../core/text/width';
import { useTerminal } from '../contexts';

type Props = { readonly rows: readonly Row[]; readonly width: number; readonly height?: number };

/**
 * Styled rows in a box of a fixed size. Ink keeps every distinct string that it has measured, so
 * it is given a constant blank to measure, and the rows are swapped in as it draws.
 */
export function Lines({ rows, width, height = rows.length }: Props): ReactElement {
  const { paint } = useTerminal().theme;
  return (
    <Box width={width} height={height} flexShrink={0}>
      <Transform transform={(_, index) => paint(truncateRow(rows[index] ?? [], width))}>
        {Array.from({ length: height }, () => ' ').join('\n')}
      </Transform>
    </Box>
  );
}
