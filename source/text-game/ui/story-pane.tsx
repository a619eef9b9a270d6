import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Message } from '@/core/state/message';
import type { Stack } from '@/core/state/stack';
import { strong } from '@/core/text/span';
import { fill, Pane, type PaneProps } from '@/ui/components/pane';
import { linesPerNotch } from '@/ui/components/scroll-pane';
import { Line } from '@/ui/components/text/line';
import { useKeys } from '@/ui/input/use-keys';
import { usePointer } from '@/ui/input/use-pointer';
import { useMeasure } from '@/ui/terminal/use-measure';
import { storyWindow, type Told } from './story-rows';

type Props = Omit<PaneProps, 'title'> & { readonly told: Told };

/** The story can be scrolled back, until the next reply. */
export function StoryPane({ told, ...box }: Props): ReactElement {
  const { transcript } = told;
  const [ref, size] = useMeasure();
  const [scroll, setScroll] = useState<{ transcript: Stack<Message>; back: number }>();
  const wanted = scroll?.transcript === transcript ? scroll.back : undefined;
  const { rows, back, hasEarlier, page } = storyWindow(told, size, wanted);
  const scrollBy = (lines: number): void =>
    setScroll({ transcript, back: Math.max(0, back - lines) });
  useKeys([
    {
      keys: ['pageup', 'pagedown'],
      help: 'Scroll the story',
      run: (name) => scrollBy(name === 'pageup' ? -page : page),
    },
  ]);
  usePointer(ref, { wheel: ({ y }) => scrollBy(y * linesPerNotch) });
  return (
    <Pane
      title="Story"
      note={hasEarlier ? 'PgUp for earlier' : undefined}
      footer={back > 0 ? [strong('↓ PgDn for more', 'warn')] : undefined}
      {...box}
    >
      <Box ref={ref} {...fill()} flexDirection="column">
        {rows.map((row, index) => (
          <Line key={index} row={row} />
        ))}
      </Box>
    </Pane>
  );
}
