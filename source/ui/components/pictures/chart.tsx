import type { ReactElement } from 'react';
import { type ChartData, drawChart } from '@/core/text/chart';
import { Canvas } from './canvas';

/** A chart that fills its parent's free space. */
export function Chart({ data }: { readonly data: ChartData }): ReactElement {
  return <Canvas draw={(size, { isAscii }) => ({ rows: drawChart(data, size, isAscii) })} />;
}
