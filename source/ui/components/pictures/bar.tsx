import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '@/core/text/numbers';
import { span, type Tone } from '@/core/text/span';
import { Canvas } from './canvas';

type Props = { readonly share: number; readonly tone: Tone };

/** A horizontal bar for a value from 0 to 1. Any value above zero shows at least a thin line. */
export function Bar({ share, tone }: Props): ReactElement {
  return (
    <Box height={1} flexGrow={1} flexBasis={0}>
      <Canvas
        draw={({ width }) => {
          const cells = clamp(Math.round(share * width), 0, width);
          const filled = '█'.repeat(cells) || (share > 0 ? '▏' : '');
          return {
            rows: [[span(filled, tone), span('·'.repeat(width - filled.length), 'border')]],
          };
        }}
      />
    </Box>
  );
}
