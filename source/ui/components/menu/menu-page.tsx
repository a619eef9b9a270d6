import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useBreakpoints } from '../../terminal/use-terminal';
import { centred, fill, Pane } from '../pane';

type Props = {
  readonly title: string;
  readonly menu: ReactNode;
  /** Shown under both panes. */
  readonly below?: ReactNode;
  /** Shown under the menu, except in a narrow terminal. */
  readonly remarks: ReactNode;
  readonly sideTitle: string;
  readonly children: ReactNode;
};

/**
 * A short menu with a larger pane beside it, or under it in a narrow terminal. In a large terminal
 * the page is centred instead of stretched.
 */
export function MenuPage({
  title,
  menu,
  below,
  remarks,
  sideTitle,
  children,
}: Props): ReactElement {
  const { isNarrow, isWide } = useBreakpoints();
  return (
    <Box {...fill()} {...centred}>
      <Box width={isWide ? 112 : '100%'} height={below ? 31 : 25} flexDirection="column">
        <Box {...fill()} minHeight={isNarrow ? 9 : 7} flexDirection={isNarrow ? 'column' : 'row'}>
          <Pane title={title} flexShrink={0} width={isNarrow ? '100%' : 33}>
            <Box flexDirection="column" flexShrink={0} paddingY={isNarrow ? 0 : 1}>
              {menu}
            </Box>
            {!isNarrow && remarks}
          </Pane>
          <Pane title={sideTitle} {...fill()}>
            {children}
          </Pane>
        </Box>
        {below}
      </Box>
    </Box>
  );
}
