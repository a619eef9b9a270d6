import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Row } from '../../core/text/span';
import { useBodySize } from '../contexts';
import { Pane } from './pane';

type Props = {
  readonly title: string;
  /** The most that it may take up. */
  readonly width: number;
  /** Given the room that there is inside it. */
  readonly rows: (width: number, height: number) => readonly Row[];
  /** A line under the rows. */
  readonly field?: (width: number) => ReactElement;
};

/** A pane as tall as its rows, over the middle of the body. */
export function Dialog({ title, width: widest, rows, field }: Props): ReactElement {
  const body = useBodySize();
  const width = Math.min(widest, body.width);
  const frame = field ? 6 : 4;
  const content = rows(width - 4, body.height - frame).slice(0, body.height - frame);
  const height = content.length + frame;
  return (
    <Box
      position="absolute"
      marginLeft={(body.width - width) >> 1}
      marginTop={(body.height - height) >> 1}
    >
      <Pane title={title} rows={[[], ...content]} width={width} height={height} isDialog />
      <Box position="absolute" marginLeft={1} marginTop={height - 3}>
        {field?.(width - 3)}
      </Box>
    </Box>
  );
}
