import { Box, type DOMElement, measureElement, Transform } from 'ink';
import { type ReactElement, useRef } from 'react';
import type { Row } from '@/core/text/span';
import { rowWidth, truncateRow } from '@/core/text/width';
import { useTheme } from '../../terminal/use-terminal';

/**
 * A line of text that may change in every frame, such as a counter. Ink caches every string that it
 * measures and never frees them. To avoid that leak, it is given a constant space to measure, which
 * is replaced by the real text when it draws.
 */
export function LiveText({ row }: { readonly row: Row }): ReactElement {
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
