import { clamp } from '../../core/numbers';
import type { Size } from '../contexts';

export type Arrangement = {
  /** `columns` has the story beside the rest; `stacked` has the lists as one line each. */
  readonly shape: 'stacked' | 'rows' | 'columns';
  readonly map: Size;
  readonly lists: Size;
  readonly story: Size;
};

/** Whole-number sizes for the panes of a text game, which fill the body exactly. */
export function arrange({ width, height }: Size, lists: number): Arrangement {
  if (width < 70) {
    const map = Math.floor((height - lists - 2) * 0.42);
    return {
      shape: 'stacked',
      map: { width, height: map },
      lists: { width, height: lists + 2 },
      story: { width, height: height - map - lists - 2 },
    };
  }
  if (width >= 130) {
    const story = clamp(Math.floor(width * 0.42), 56, 84);
    const below = clamp(Math.floor(height / 4), 5, 12);
    return {
      shape: 'columns',
      map: { width: width - story, height: height - below },
      lists: { width: width - story, height: below },
      story: { width: story, height },
    };
  }
  const top = Math.ceil(height / 2);
  const side = clamp(Math.floor(width / 4), 22, 30);
  return {
    shape: 'rows',
    map: { width: width - side, height: top },
    lists: { width: side, height: top },
    story: { width, height: height - top },
  };
}
