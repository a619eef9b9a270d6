import { type ReactElement, useCallback } from 'react';
import { type ChartData, drawChart } from '@/core/text/chart';
import type { Size } from '@/core/text/span';
import { useTheme } from '../../terminal/use-terminal';
import { Canvas } from './canvas';

/** Fills the room that its parent leaves. It is drawn again whenever `data` is another object. */
export function Chart({ data }: { readonly data: ChartData }): ReactElement {
  const { isAscii } = useTheme();
  const draw = useCallback(
    (size: Size) => ({ rows: drawChart(data, size, isAscii) }),
    [data, isAscii],
  );
  return <Canvas draw={draw} />;
}
