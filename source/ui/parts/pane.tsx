import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Row, span, strong } from '../../core/text/span';
import { blank, rowWidth, truncateRow } from '../../core/text/width';
import { type Size, useTerminal } from '../contexts';
import { Lines } from './lines';

type Props = Size & {
  readonly title: string;
  /** Set into the top border, at the right. */
  readonly note?: string | undefined;
  /** Set into the bottom border. */
  readonly footer?: Row | undefined;
  readonly rows: readonly Row[];
  /** It lies over other panes and takes the keys. */
  readonly isDialog?: boolean;
};

/** What is left of a pane for its rows, within its border and a column of padding on each side. */
export const innerSize = ({ width, height }: Size): Size => ({
  width: width - 4,
  height: height - 2,
});

function BorderLabel({
  row,
  left,
  top,
}: {
  readonly row: Row;
  readonly left: number;
  readonly top: number;
}): ReactElement {
  return (
    <Box position="absolute" marginLeft={left} marginTop={top}>
      <Lines rows={[[span(' '), ...row, span(' ')]]} width={rowWidth(row) + 2} />
    </Box>
  );
}

export function Pane({ title, note, footer, rows, width, height, isDialog }: Props): ReactElement {
  const { inkColour } = useTerminal().theme;
  const inner = innerSize({ width, height });
  const heading = truncateRow([strong(title, isDialog ? 'accent' : undefined)], width - 6);
  const aside = note && truncateRow([span(note, 'dim')], width - rowWidth(heading) - 10);
  // Only spaces that are really written hide what lies under a dialog.
  const cover = Array.from({ length: inner.height }, () => [span(blank(width - 2))]);
  return (
    <Box width={width} height={height} flexShrink={0}>
      {isDialog && (
        <Box position="absolute" margin={1}>
          <Lines rows={cover} width={width - 2} />
        </Box>
      )}
      <Box
        width={width}
        height={height}
        paddingX={1}
        borderStyle="round"
        borderColor={inkColour(isDialog ? 'accent' : 'border')}
      >
        <Lines rows={rows} {...inner} />
      </Box>
      <BorderLabel row={heading} left={2} top={0} />
      {aside && aside.length > 0 ? (
        <BorderLabel row={aside} left={width - rowWidth(aside) - 4} top={0} />
      ) : null}
      {footer && <BorderLabel row={truncateRow(footer, width - 6)} left={2} top={height - 1} />}
    </Box>
  );
}
