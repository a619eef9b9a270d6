import { Box } from 'ink';
import { createContext, type ReactElement, type ReactNode, useContext } from 'react';
import type { Lifecycle } from '@/core/state/host';
import { span, strong } from '@/core/text/span';
import { fill } from './pane';
import { ReloadPane } from './reload-pane';
import { Figure } from './text/figure';
import { Label } from './text/label';
import { Prose } from './text/prose';

/** Under `--watch`, every screen of the store gets a pane for its files. */
export const ReloadsContext = createContext<Lifecycle['reloads']>(undefined);

type Props = {
  readonly title: string;
  /** Where in the feature this is. */
  readonly place?: string | undefined;
  readonly status?: string;
  /** A fault that lasts, and so stays on screen. */
  readonly alert?: string | undefined;
  /** The line under the panes: a notice, or a command line. */
  readonly foot?: ReactNode;
  readonly footHeight?: number;
  /** Its children stand side by side, not one above the other. */
  readonly isRow?: boolean;
  readonly children: ReactNode;
};

/** The frame of every screen. */
export function Screen({
  title,
  place,
  status = '',
  alert,
  foot,
  footHeight = 1,
  isRow,
  children,
}: Props): ReactElement {
  const reloads = useContext(ReloadsContext);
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
      {reloads && <ReloadPane store={reloads} />}
      {alert && (
        <Box flexShrink={0} paddingX={1}>
          <Prose tone="bad" bold mostLines={2}>
            {alert}
          </Prose>
        </Box>
      )}
      <Box height={footHeight} flexShrink={0} paddingLeft={1}>
        {foot}
      </Box>
    </Box>
  );
}
