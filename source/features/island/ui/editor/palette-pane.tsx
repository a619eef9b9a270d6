import { Box } from 'ink';
import type { ReactElement } from 'react';
import { span, strong } from '@/core/text/span';
import { Clickable } from '@/ui/components/clickable';
import { Pane } from '@/ui/components/pane';
import { Line } from '@/ui/components/text/line';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import { type Tile, tileNames } from '../../model/map/island';
import { tileSample } from '../grid/looks';

type Props = { readonly brush: Tile; readonly onPick: (tile: Tile) => void };

export function PalettePane({ brush, onPick }: Props): ReactElement {
  const { isNarrow, isLarge } = useBreakpoints();
  const isCompact = !isNarrow && !isLarge;
  // The left column has the longer names.
  const widths = isNarrow ? [4, 4] : isCompact ? [12, 10] : ['50%', '50%'];
  return (
    <Pane
      title="Tiles"
      note={`${isCompact ? '' : 'brush: '}${tileNames[brush]}`}
      isFlush={isCompact}
      flexShrink={0}
    >
      <Box flexWrap="wrap" justifyContent="space-between">
        {tileNames.map((name, tile) => {
          const sample = tileSample(name, 2);
          const digit = { ...strong(String(tile), 'accent'), inverse: tile === brush };
          const label = isNarrow ? [] : [{ ...span(` ${name}`), bold: tile === brush }];
          return (
            <Clickable key={name} width={widths[tile % 2]} onClick={() => onPick(tile as Tile)}>
              <Line
                row={[digit, span(' '), { ...sample, text: sample.text.padEnd(2) }, ...label]}
              />
            </Clickable>
          );
        })}
      </Box>
    </Pane>
  );
}
