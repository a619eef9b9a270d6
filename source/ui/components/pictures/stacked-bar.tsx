import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Row, span, type Tone } from '@/core/text/span';
import type { Theme } from '@/system/process/theme';
import { Canvas } from './canvas';

type Part = { readonly share: number; readonly tone: Tone };

/** These distinguish the parts when there is no colour. */
const textures = '█▒░─';

function partsAcross(parts: readonly Part[], width: number, { colours }: Theme): Row {
  const isTextured = colours === 'none';
  let [total, drawn] = [0, 0];
  return parts.map(({ share, tone }, index) => {
    const cells = Math.round((total += share) * width) - drawn;
    drawn += cells;
    return span((isTextured ? textures.charAt(index % textures.length) : '█').repeat(cells), tone);
  });
}

/** One bar divided into parts whose shares add up to 1. */
export function StackedBar({ parts }: { readonly parts: readonly Part[] }): ReactElement {
  return (
    <Box height={1} flexShrink={0}>
      <Canvas draw={({ width }, theme) => ({ rows: [partsAcross(parts, width, theme)] })} />
    </Box>
  );
}
