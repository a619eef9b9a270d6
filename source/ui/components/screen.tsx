import { Box } from 'ink';
import { createContext, type ReactElement, type ReactNode, useContext } from 'react';
import type { Lifecycle } from '@/core/state/host';
import { span, strong } from '@/core/text/span';
import { fill } from './pane';
import { ReloadPane } from './reload-pane';
import { Figure } from './text/figure';
import { Label } from './text/label';
import { Line } from './text/line';
import { Prose } from './text/prose';

/** With `--watch`, this makes every screen of a store show the state of its files. */
export const ReloadsContext = createContext<Lifecycle['reloads']>(undefined);

type Props = {
  readonly title: string;
  /** The second part of the breadcrumb, after the title. */
  readonly place?: string | undefined;
  readonly status?: string;
  /** An error that stays on screen until its cause is fixed, such as a failing autosave. */
  readonly alert?: string | undefined;
  /** The line under the panes: a notice, or a command line. */
  readonly foot?: ReactNode;
  readonly footHeight?: number;
  /** Lays the children out side by side instead of one above the other. */
  readonly isRow?: boolean;
  readonly children: ReactNode;
};

/** The layout that every screen shares: a title line, the panes, and a line below them. */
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
        <Line row={[strong(title, 'accent')]} />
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
