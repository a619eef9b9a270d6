import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactElement, type ReactNode, useRef } from 'react';
import type { Cell } from '../input/router';
import { usePointer } from '../input/use-pointer';

type Props = BoxProps & {
  readonly onClick: ((cell: Cell) => void) | undefined;
  readonly children: ReactNode;
};

export function Clickable({ onClick, children, ...box }: Props): ReactElement {
  const ref = useRef<DOMElement>(null);
  usePointer(ref, { press: onClick });
  return (
    <Box ref={ref} flexShrink={0} {...box}>
      {children}
    </Box>
  );
}
