import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useMeasure } from '../terminal/use-measure';
import { fill } from './pane';

type Props = { readonly lines: number; readonly children: ReactNode };

/** Takes the room that its parent leaves, and stays empty if that is fewer lines than this. */
export function WhereItFits({ lines, children }: Props): ReactElement {
  const [ref, { height }] = useMeasure();
  return (
    <Box ref={ref} {...fill()} flexDirection="column">
      {height >= lines && children}
    </Box>
  );
}
