import { Box, type DOMElement, measureElement, Transform } from 'ink';
import { type ReactElement, useRef } from 'react';
import type { Row } from '@/core/text/span';
import { rowWidth, truncateRow } from '@/core/text/width';
import { useTheme } from '../../terminal/use-terminal';

type Props = {
  readonly row: Row;
  /** If the text does not fit, leave it out instead of cutting it short. */
  readonly isOptional?: boolean;
};

/**
 * A line of text that may change in every frame, such as a counter. Ink caches every string that it
 * measures and never frees them. To avoid that leak, it is given a constant space to measure, which
 * is replaced by the real text when it draws.
 */
export function LiveText({ row, isOptional }: Props): ReactElement {
  const { paint } = useTheme();
  const ref = useRef<DOMElement>(null);
  function draw(): string {
    const width = ref.current ? measureElement(ref.current).width : 0;
    return isOptional && rowWidth(row) > width ? '' : paint(truncateRow(row, width));
  }
  return (
    <Box ref={ref} width={rowWidth(row)} height={1}>
      <Transform transform={draw}> </Transform>
    </Box>
  );
}
