import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { clamp } from '../../core/text/numbers';
import type { Row } from '../../core/text/span';
import { useKeys } from '../input/use-keys';
import { usePointer } from '../input/use-pointer';
import { useMeasure } from '../terminal/use-measure';
import type { Size } from '../terminal/use-terminal';
import { Line } from './line';
import { fill, Pane, type PaneProps } from './pane';

type Props = PaneProps & {
  readonly rows: (size: Size) => readonly Row[];
  /** The arrows belong to another component, so only the wheel scrolls it. */
  readonly isKeyless?: boolean;
};

export const linesPerNotch = 3;

/** Text that is read from the top down. Only the lines that show are mounted: clipping is slow. */
export function ScrollPane({ rows, isKeyless, ...pane }: Props): ReactElement {
  const [ref, size] = useMeasure();
  const [wanted, setTop] = useState(0);
  const all = size.width > 0 ? rows(size) : [];
  const lowest = Math.max(0, all.length - size.height);
  const top = Math.min(wanted, lowest);
  const page = size.height - 1;
  const steps: Record<string, number> = {
    up: -1,
    k: -1,
    pageup: -page,
    pagedown: page,
    j: 1,
    down: 1,
  };
  const scroll = (by: number): void => setTop(clamp(top + by, 0, lowest));
  useKeys([
    lowest > 0 &&
      !isKeyless && {
        keys: Object.keys(steps),
        label: '↑↓',
        hint: 'scroll',
        help: 'Scroll',
        run: (name) => scroll(steps[name]!),
      },
  ]);
  usePointer(ref, { wheel: ({ y }) => scroll(y * linesPerNotch) });
  return (
    <Pane {...fill()} note={top < lowest ? '↓ more' : undefined} {...pane}>
      <Box ref={ref} {...fill()} flexDirection="column">
        {all.slice(top, top + size.height).map((row, index) => (
          <Line key={index} row={row} />
        ))}
      </Box>
    </Pane>
  );
}
