import { Box, type DOMElement, measureElement, Transform } from 'ink';
import { type ReactElement, useRef } from 'react';
import type { Row } from '@/core/text/span';
import { rowWidth, truncateRow } from '@/core/text/width';
import { useTheme } from '../../terminal/use-terminal';

/**
 * A line that changes with every frame. Ink keeps each distinct string that it has measured, so it
 * is given a constant blank to measure, and the line is swapped in as it draws.
 */
export function Figure({ row }: { readonly row: Row }): ReactElement {
  const { paint } = useTheme();
  const ref = useRef<DOMElement>(null);
  const draw = (): string =>
    ref.current ? paint(truncateRow(row, measureElement(ref.current).width)) : '';
  return (
    <Box ref={ref} width={rowWidth(row)} height={1}>
      <Transform transform={draw}> </Transform>
    </Box>
  );
}
