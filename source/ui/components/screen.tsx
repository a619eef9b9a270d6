import { Box } from 'ink';
import { createContext, type ReactElement, type ReactNode, useContext } from 'react';
import type { Lifecycle } from '@/core/state/host';
import { span, strong } from '@/core/text/span';
import { fill } from './pane';
import { ReloadPane } from './reload-pane';
import { LiveText } from './text/live-text';
import { Label } from './text/label';
import { Line } from './text/line';
import { Prose } from './text/prose';

/** With `--watch`, this makes every screen of a store show the state of its files. */
export const ReloadsContext = createContext<Lifecycle['reloads']>(undefined);

type Props = {
  readonly title: string;
  /** The second part of the breadcrumb, after the title. */
  readonly subtitle?: string | undefined;
  readonly status?: string;
  /** An error that stays on screen until its cause is fixed, such as a failing autosave. */
  readonly alert?: string | undefined;
  /** The line under the panes: a notice, or a command line. */
  readonly footer?: ReactNode;
  readonly footerHeight?: number;
  /** Lays the children out side by side instead of one above the other. */
  readonly isRow?: boolean;
  readonly children: ReactNode;
};

/** The layout that every screen shares: a title line, the panes, and a line below them. */
export function Screen({
  title,
  subtitle,
  status = '',
  alert,
  footer,
  footerHeight = 1,
  isRow,
  children,
}: Props): ReactElement {
  const reloads = useContext(ReloadsContext);
  return (
    <Box flexDirection="column" width="100%">
      <Box height={1} flexShrink={0} paddingX={1}>
        <Line row={[strong(title, 'accent')]} />
        <Box {...fill()} marginRight={1}>
          {subtitle && <Label>{[span(' › ', 'dim'), strong(subtitle)]}</Label>}
        </Box>
        <LiveText row={[span(status, 'dim')]} />
      </Box>
      <Box {...fill()} flexDirection={isRow ? 'row' : 'column'}>
        {children}
      </Box>
      {reloads && <ReloadPane store={reloads} />}
      {alert && (
        <Box flexShrink={0} paddingX={1}>
          <Prose tone="bad" bold maxLines={2}>
            {alert}
          </Prose>
        </Box>
      )}
      <Box height={footerHeight} flexShrink={0} paddingLeft={1}>
        {footer}
      </Box>
    </Box>
  );
}
