import { Box, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { type Row, type Size, span } from '@/core/text/span';
import { useTheme } from '../terminal/use-terminal';
import { LiveText } from './text/live-text';
import { Label } from './text/label';

export type PaneProps = BoxProps & {
  readonly title: string;
  /** Shown at the right of the top border, if it fits there whole. */
  readonly note?: string | Row | undefined;
  /** Shown in the bottom border. */
  readonly footer?: Row | ReactElement | undefined;
  /** Removes the padding between the border and the content. */
  readonly isFlush?: boolean;
  /** Highlights the border, and hides the panes underneath. */
  readonly isDialog?: boolean;
  readonly children?: ReactNode;
};

/** Props for a box that takes a share of its parent's free space, regardless of its content. */
export const fill = (share = 1): BoxProps => ({ flexGrow: share, flexBasis: 0 });

/** Props for a box that stacks its children in its centre. */
export const centred: BoxProps = {
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
};

/** The size of a pane whose content has this size. */
export const paneSizeFor = ({ width, height }: Size): Size => ({
  width: width + 4,
  height: height + 2,
});

/**
 * The background of a box that must hide what lies under it. Ink fills a box with spaces only if it
 * has a background colour. It does not know the name "transparent", so the spaces get no colour.
 */
export const opaque = 'transparent';

const spaced = (row: Row): Row => [span(' '), ...row, span(' ')];

/**
 * A bordered box that clips its content. Ink's borders have no titles, so negative margins move the
 * title and the footer onto the border.
 */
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
          // If space is short, the note shrinks long before the title does.
          <Box flexShrink={100}>
            <LiveText
              row={spaced(typeof note === 'string' ? [span(note, 'dim')] : note)}
              isOptional
            />
          </Box>
        )}
      </Box>
      <Box flexDirection="column" flexGrow={1} marginX={isFlush ? -1 : 0} overflowY="hidden">
        {children}
      </Box>
      <Box height={1} marginBottom={-1} flexShrink={0}>
        {footer && ('length' in footer ? <LiveText row={spaced(footer)} /> : footer)}
      </Box>
    </Box>
  );
}
