import { Box } from 'ink';
import { Fragment, type ReactElement, useState } from 'react';
import { clamp } from '@/core/text/numbers';
import { usePointer } from '../input/use-pointer';
import { useMeasure } from '../terminal/use-measure';

type Props = {
  readonly count: number;
  /** Renders one line. Only visible lines are rendered, since a room may hold a million items. */
  readonly children: (index: number) => ReactElement;
  readonly onClick?: ((index: number) => void) | undefined;
  /** Keeps the line at `index` in view. The wheel then calls `move` instead of scrolling. */
  readonly focus?: { readonly index: number; readonly move: (by: number) => void };
};

const tallestTerminal = 500;

/** A list that takes the height of its lines, and scrolls if its pane is too short for them. */
export function List({ count, children, onClick, focus }: Props): ReactElement {
  const [ref, { height }] = useMeasure();
  const [scrolled, scroll] = useState(0);
  const wanted = focus ? focus.index - (height >> 1) : scrolled;
  const top = clamp(wanted, 0, count - height);
  usePointer(ref, {
    press: ({ y }) => top + y < count && onClick?.(top + y),
    wheel: ({ y }) => (focus ? focus.move(y) : scroll(top + y)),
  });
  return (
    <Box ref={ref} flexDirection="column" height={Math.min(count, tallestTerminal)}>
      {Array.from({ length: Math.min(height, count) }, (_, line) => (
        <Fragment key={line}>{children(top + line)}</Fragment>
      ))}
    </Box>
  );
}
