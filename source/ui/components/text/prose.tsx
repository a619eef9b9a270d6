import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Row, Style } from '@/core/text/span';
import { wrap } from '@/core/text/wrap';
import { useMeasure } from '../../terminal/use-measure';
import { Lines } from './line';

type Props = Style & {
  /** A paragraph, or a function that lays out rows for a given width. */
  readonly children: string | ((width: number) => readonly Row[]);
  readonly maxLines?: number;
};

/** Wrapped text. Ink's own wrapping is not used, because it starts some lines with a space. */
export function Prose({ children, maxLines = 100, ...style }: Props): ReactElement {
  const [ref, { width }] = useMeasure();
  const wrapped = (): readonly Row[] =>
    typeof children === 'string' ? wrap(children, width, style) : children(width);
  return (
    <Box ref={ref} flexDirection="column" flexShrink={0} width="100%">
      {width > 0 && <Lines rows={wrapped().slice(0, maxLines)} />}
    </Box>
  );
}
