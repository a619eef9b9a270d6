import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useMeasure } from '../terminal/use-measure';
import { fill } from './pane';

type Props = { readonly lines: number; readonly children: ReactNode };

/** Fills its parent's free space, and shows its children only if that is at least `lines` tall. */
export function WhereItFits({ lines, children }: Props): ReactElement {
  const [ref, { height }] = useMeasure();
  return (
    <Box ref={ref} {...fill()} flexDirection="column">
      {height >= lines && children}
    </Box>
  );
}
