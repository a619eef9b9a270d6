import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { span, strong } from '../../core/text/span';
import { Figure } from './figure';
import { Label } from './label';
import { fill } from './pane';

type Props = {
  readonly title: string;
  /** Where in the game this is. */
  readonly place?: string | undefined;
  readonly status?: string;
  /** The line under the panes: a notice, or a command line. */
  readonly foot?: ReactNode;
  /** Its children stand side by side, not one above the other. */
  readonly isRow?: boolean;
  readonly children: ReactNode;
};

/** The frame of every screen. */
export function Screen({ title, place, status = '', foot, isRow, children }: Props): ReactElement {
  return (
    <Box flexDirection="column" width="100%">
      <Box height={1} flexShrink={0} paddingX={1}>
        <Box flexShrink={0}>
          <Label tone="accent" bold>
            {title}
          </Label>
        </Box>
        <Box {...fill()} marginRight={1}>
          {place && <Label>{[span(' › ', 'dim'), strong(place)]}</Label>}
        </Box>
        <Figure row={[span(status, 'dim')]} />
      </Box>
      <Box {...fill()} flexDirection={isRow ? 'row' : 'column'}>
        {children}
      </Box>
      <Box height={1} flexShrink={0} paddingLeft={1}>
        {foot}
      </Box>
    </Box>
  );
}
