import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import type { Size } from '@/core/text/span';
import { afterEachLayout } from './ink-layout';

/**
 * Returns a ref for a `<Box>` and the size that Ink gave that box. The size is zero in the first
 * render, and is corrected before the frame is drawn.
 */
export function useMeasure(): [RefObject<DOMElement | null>, Size] {
  const ref = useRef<DOMElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current!;
    let known: Size | undefined;
    function measure(): void {
      const now = measureElement(element);
      // A box on a hidden screen has no size, so it keeps its last one.
      if (!(now.width > 0) || (now.width === known?.width && now.height === known.height)) return;
      known = now;
      setSize(now);
    }
    measure();
    return afterEachLayout(element, measure);
  }, []);
  return [ref, size];
}
