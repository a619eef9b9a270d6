import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useBreakpoints } from '../terminal/use-terminal';
import { Pane } from './pane';
import { Prose } from './text/prose';

type Props = {
  readonly title: string;
  readonly text?: string | undefined;
  readonly error?: string | undefined;
  /** For a long menu, such as "3 of 20". If space is short, that menu shrinks and scrolls. */
  readonly position?: string | undefined;
  readonly children: ReactNode;
};

/** The frame of a dialog: some text, followed by a menu or a text field. */
export function Dialog({ title, text, error, position, children }: Props): ReactElement {
  const { isNarrow, isShort } = useBreakpoints();
  const gap = isShort ? 0 : 1;
  return (
    <Pane title={title} note={position} width={isNarrow ? '100%' : 60} isDialog>
      <Box flexDirection="column" paddingY={gap} gap={1}>
        <Box flexDirection="column" overflowY="hidden" flexShrink={position ? 0 : 1}>
          {error && (
            <Prose tone="bad" maxLines={4}>
              {error}
            </Prose>
          )}
          {text && <Prose maxLines={isShort ? 4 : 7}>{text}</Prose>}
        </Box>
        <Box flexDirection="column" flexShrink={position ? 1 : 0}>
          {children}
        </Box>
      </Box>
    </Pane>
  );
}
