import { type ReactElement, useCallback } from 'react';
import { type ChartData, drawChart } from '@/core/text/chart';
import type { Size } from '@/core/text/span';
import { useTheme } from '../../terminal/use-terminal';
import { Canvas } from './canvas';

/** A chart that fills its parent's free space. It is redrawn whenever `data` is a new object. */
export function Chart({ data }: { readonly data: ChartData }): ReactElement {
  const { isAscii } = useTheme();
  const draw = useCallback(
    (size: Size) => ({ rows: drawChart(data, size, isAscii) }),
    [data, isAscii],
  );
  return <Canvas draw={draw} />;
}
