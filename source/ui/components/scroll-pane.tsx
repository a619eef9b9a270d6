import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { clamp } from '@/core/text/numbers';
import type { Row, Size } from '@/core/text/span';
import { key } from '../input/bindings';
import { useKeys } from '../input/use-keys';
import { usePointer } from '../input/use-pointer';
import { useScrollKeys } from '../input/use-scroll-keys';
import { useMeasure } from '../terminal/use-measure';
import { fill, Pane, type PaneProps } from './pane';
import { Lines } from './text/line';

type Props = PaneProps & {
  readonly note?: string | undefined;
  readonly rows: (size: Size) => readonly Row[];
  /** Makes the pane as tall as its text, up to this many lines. By default it fills its parent. */
  readonly maxLines?: number;
  /** Other keys for scrolling, for a screen on which the arrows do something else. */
  readonly keys?: readonly [up: string, down: string];
  /** Makes the pane scroll only with the mouse wheel. */
  readonly isKeyless?: boolean;
};

export const linesPerNotch = 3;

/** A pane of scrolling text. Only visible lines are rendered, because Ink's clipping is slow. */
export function ScrollPane({
  rows,
  maxLines,
  keys,
  isKeyless,
  note,
  ...pane
}: Props): ReactElement {
  const [ref, size] = useMeasure();
  const [wanted, setTop] = useState(0);
  const all = size.width > 0 ? rows(size) : [];
  const maxTop = Math.max(0, all.length - size.height);
  const top = Math.min(wanted, maxTop);
  const page = size.height - 1;
  const steps: Record<string, number> = {
    up: -1,
    k: -1,
    pageup: -page,
    pagedown: page,
    j: 1,
    home: -maxTop,
    end: maxTop,
    // This comes last, because a click on the hint's word runs the last key.
    down: 1,
  };
  const scroll = (by: number): void => setTop(clamp(top + by, 0, maxTop));
  const hasKeys = maxTop > 0 && !isKeyless;
  const scrollKeys = key(Object.keys(steps).join(' '), 'scroll', 'Scroll', (name) =>
    scroll(steps[name]!),
  );
  useKeys([hasKeys && !keys && { ...scrollKeys, label: '↑↓' }]);
  const shortcut =
    hasKeys &&
    !!keys &&
    key(keys.join(' '), undefined, `Scroll the pane "${pane.title}"`, (name) =>
      scroll(name === keys[0] ? -1 : 1),
    );
  const { upKey, downKey, focusProps } = useScrollKeys(pane.title, shortcut, ({ y }) => scroll(y));
  usePointer(ref, { wheel: ({ y }) => scroll(y * linesPerNotch) });
  // Custom keys are shown in the pane's border, because the hint line seldom has room for them.
  const notes = [note, shortcut && top > 0 && `${upKey} back`, top < maxTop && `${downKey} more`]
    .filter(Boolean)
    .join(' · ');
  return (
    <Pane {...(maxLines ? { flexShrink: 0 } : fill())} note={notes} {...focusProps} {...pane}>
      <Box
        ref={ref}
        flexDirection="column"
        {...(maxLines ? { height: clamp(all.length, 1, maxLines) } : fill())}
      >
        <Lines rows={all.slice(top, top + size.height)} />
      </Box>
    </Pane>
  );
}
