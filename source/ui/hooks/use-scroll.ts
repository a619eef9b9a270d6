import { useState } from 'react';
import { clamp } from '../../core/text/numbers';
import type { Row } from '../../core/text/span';
import type { Binding } from '../keys';

type Scrolled = {
  readonly visible: Row[];
  readonly note: string | undefined;
  readonly binding: Binding | false;
};

/** A window on rows that are read from the top down. */
export function useScroll(rows: readonly Row[], height: number): Scrolled {
  const [wanted, setTop] = useState(0);
  const lowest = Math.max(0, rows.length - height);
  const top = Math.min(wanted, lowest);
  const steps: Record<string, number> = {
    up: -1,
    k: -1,
    down: 1,
    j: 1,
    pageup: 1 - height,
    pagedown: height - 1,
  };
  return {
    visible: rows.slice(top, top + height),
    note: top < lowest ? '↓ more' : undefined,
    binding: lowest > 0 && {
      keys: Object.keys(steps),
      label: '↑↓',
      hint: 'scroll',
      help: 'Scroll',
      run: (name) => setTop(clamp(top + steps[name]!, 0, lowest)),
    },
  };
}
