import { Box, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { type Row, type Size, span } from '@/core/text/span';
import { useTheme } from '../terminal/use-terminal';
import { Figure } from './text/figure';
import { Label } from './text/label';

export type PaneProps = BoxProps & {
  readonly title: string;
  /** Set into the top border, at the right. */
  readonly note?: string | Row | undefined;
  /** Set into the bottom border. */
  readonly footer?: Row | ReactElement | undefined;
  /** Its content reaches the border, with no space between. */
  readonly isFlush?: boolean;
  /** It lies over other panes. */
  readonly isDialog?: boolean;
  readonly children?: ReactNode;
};

/** For a box that shares out its parent's room, whatever it holds. */
export const fill = (share = 1): BoxProps => ({ flexGrow: share, flexBasis: 0 });

/** The size of a pane whose content has this size. */
export const around = ({ width, height }: Size): Size => ({ width: width + 4, height: height + 2 });

/**
 * The background of a box that must hide what lies under it. Ink fills a box with spaces only if it
 * has a background colour, and accepts a colour that it does not know.
 */
export const opaque = 'transparent';

const spaced = (row: Row): ReactElement => <Figure row={[span(' '), ...row, span(' ')]} />;

/** A titled box that cuts off what does not fit. A border has no title, so margins lift one onto it. */
export function Pane(props: PaneProps): ReactElement {
  const { title, note, footer, isFlush, isDialog, children, ...box } = props;
  const { colourOf } = useTheme();
  return (
    <Box
      flexDirection="column"
      paddingX={1}
      borderStyle="round"
      borderColor={colourOf(isDialog ? 'accent' : 'border')}
      backgroundColor={isDialog ? opaque : undefined}
      {...box}
    >
      <Box height={1} marginTop={-1} flexShrink={0} justifyContent="space-between" gap={1}>
        <Label tone={isDialog ? 'accent' : undefined} bold>{` ${title} `}</Label>
        {!!note && (
          <Box flexShrink={100}>
            {spaced(typeof note === 'string' ? [span(note, 'dim')] : note)}
          </Box>
        )}
      </Box>
      <Box flexDirection="column" flexGrow={1} marginX={isFlush ? -1 : 0} overflowY="hidden">
        {children}
      </Box>
      <Box height={1} marginBottom={-1} flexShrink={0}>
        {footer && ('length' in footer ? spaced(footer) : footer)}
      </Box>
    </Box>
  );
}
