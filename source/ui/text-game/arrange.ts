import { clamp } from '../../core/text/numbers';
import type { Size } from '../contexts';

export type Arrangement = {
  /** `columns` has the story beside the rest; `stacked` has the lists on one line. */
  readonly shape: 'stacked' | 'rows' | 'columns';
  readonly map: Size;
  readonly lists: Size;
  readonly story: Size;
};

/** Whole-number sizes for the panes of a text game, which fill the body exactly. */
export function arrange(
  { width, height }: Size,
  longestList: number,
  isMapLarge: boolean,
): Arrangement {
  if (width < 70) {
    const map = Math.round((height - 3) * (isMapLarge ? 0.75 : 0.45));
    return {
      shape: 'stacked',
      map: { width, height: map },
      lists: { width, height: 3 },
      story: { width, height: height - map - 3 },
    };
  }
  if (width >= 130) {
    const story = isMapLarge ? 36 : clamp(Math.floor(width * 0.38), 56, 76);
    const below = clamp(longestList + 2, 5, Math.floor(height / 3));
    return {
      shape: 'columns',
      map: { width: width - story, height: height - below },
      lists: { width: width - story, height: below },
      story: { width: story, height },
    };
  }
  const top = isMapLarge ? height - 4 : Math.ceil(height / 2);
  const side = clamp(Math.floor(width / 4), 22, 30);
  return {
    shape: 'rows',
    map: { width: width - side, height: top },
    lists: { width: side, height: top },
    story: { width, height: height - top },
  };
}
