import { clamp } from '../../core/text/numbers';
import type { Size } from '../contexts';

export type Arrangement = { readonly isStacked: boolean; readonly grid: Size; readonly side: Size };

const stackedSideHeight = 6;

/** The grid with its figures beside it, or in a narrow terminal under it. */
export function arrange({ width, height }: Size): Arrangement {
  if (width < 72) {
    return {
      isStacked: true,
      grid: { width, height: height - stackedSideHeight },
      side: { width, height: stackedSideHeight },
    };
  }
  const side = clamp(Math.floor(width * 0.3), 32, 52);
  return { isStacked: false, grid: { width: width - side, height }, side: { width: side, height } };
}
