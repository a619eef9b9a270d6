import { Box } from 'ink';
import { Fragment, type ReactElement, useState } from 'react';
import { clamp } from '@/core/text/numbers';
import { usePointer } from '../input/use-pointer';
import { useMeasure } from '../terminal/use-measure';

type Props = {
  readonly count: number;
  /** One line. Called only for what can be seen: a room may hold a million items. */
  readonly children: (index: number) => ReactElement;
  readonly onClick?: ((index: number) => void) | undefined;
  /** Keeps this line in view, and leaves the wheel to whoever moves it. */
  readonly focus?: { readonly index: number; readonly move: (by: number) => void };
};

const tallestTerminal = 500;

/** As tall as its lines, or as its pane allows, and then it scrolls. */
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
