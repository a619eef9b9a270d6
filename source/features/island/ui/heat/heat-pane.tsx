import { type ReactElement, useCallback } from 'react';
import type { Size } from '@/core/text/span';
import { wrap } from '@/core/text/wrap';
import type { Theme } from '@/system/process/theme';
import type { PaneProps } from '@/ui/components/pane';
import { PicturePane } from '@/ui/components/pictures/picture-pane';
import { drawHeat, type HeatMap } from './draw-heat';

type Props = PaneProps & { readonly heat: HeatMap | string };

/** `heat` is a heat map, or a message to show instead. Memoise it: large maps are slow to draw. */
export function HeatPane({ heat, ...pane }: Props): ReactElement {
  const draw = useCallback(
    (size: Size, theme: Theme) =>
      typeof heat === 'string'
        ? { rows: wrap(heat, size.width, { tone: 'dim' }) }
        : drawHeat(heat, size, theme),
    [heat],
  );
  return <PicturePane draw={draw} {...pane} />;
}
