import { Box, type BoxProps } from 'ink';
import { memo, type ReactElement } from 'react';
import { type Row, span } from '@/core/text/span';
import type { Theme } from '@/system/process/theme';
import { Pane } from '@/ui/components/pane';
import { LiveText } from '@/ui/components/text/live-text';
import { Line } from '@/ui/components/text/line';
import { useTheme } from '@/ui/terminal/use-terminal';
import { type Island, type Point, Tile, type TileName } from '../../model/map/island';
import { legendOf, lookOfTile } from '../grid/looks';
import { cellsOfTile } from '../grid/tile';
import { spriteTile } from './camera';

/** Draws one tile by itself, surrounded by water. */
function sampleOf(name: TileName, theme: Theme): readonly Row[] {
  const tileAt = ({ x, y }: Point): Tile => (x === 0 && y === 0 ? Tile[name] : Tile.water);
  return cellsOfTile(lookOfTile(tileAt, { x: 0, y: 0 }, theme), spriteTile);
}

/** Shows each sprite with its name under it. */
export const LegendPane = memo(function LegendPane({
  island,
  ...box
}: BoxProps & { readonly island: Island }): ReactElement {
  const theme = useTheme();
  return (
    <Pane title="Legend" {...box}>
      <Box flexWrap="wrap" columnGap={1} justifyContent="space-between" flexShrink={0}>
        {legendOf(island).map((name) => (
          <Box key={name} flexDirection="column" width={spriteTile.width} alignItems="center">
            {sampleOf(name, theme).map((row, index) => (
              <LiveText key={index} row={row} />
            ))}
            <Line row={[span(name)]} />
          </Box>
        ))}
      </Box>
    </Pane>
  );
});
