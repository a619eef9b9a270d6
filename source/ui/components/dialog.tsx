import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useShape } from '../terminal/use-terminal';
import { Pane } from './pane';
import { Prose } from './text/prose';

type Props = {
  readonly title: string;
  readonly text?: string | undefined;
  readonly fault?: string | undefined;
  /** When space is short, scroll the children instead of cutting the text. */
  readonly isLong?: boolean;
  readonly children: ReactNode;
};

/** The frame of a dialog: some text, followed by a menu or a text field. */
export function Dialog({ title, text, fault, isLong, children }: Props): ReactElement {
  const { isNarrow, isLow } = useShape();
  const gap = isLow ? 0 : 1;
  return (
    <Pane title={title} width={isNarrow ? '100%' : 60} isDialog>
      <Box flexDirection="column" paddingY={gap} gap={1}>
        <Box flexDirection="column" overflowY="hidden" flexShrink={isLong ? 0 : 1}>
          {fault && (
            <Prose tone="bad" mostLines={4}>
              {fault}
            </Prose>
          )}
          {text && <Prose mostLines={4}>{text}</Prose>}
        </Box>
        <Box flexDirection="column" flexShrink={isLong ? 1 : 0}>
          {children}
        </Box>
      </Box>
    </Pane>
  );
}
