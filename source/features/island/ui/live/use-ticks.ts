import { useEffect } from 'react';
import type { Store } from '@/core/state/store';
import { useIsOnTop } from '@/ui/input/layer';

/** Sends a tick every `delay` milliseconds, if there is a delay and nothing covers the screen. */
export function useTicks(store: Store<unknown, { type: 'tick' }>, delay: number | undefined): void {
  const isOnTop = useIsOnTop();
  useEffect(() => {
    if (delay === undefined || !isOnTop) return undefined;
    const timer = setInterval(() => store.dispatch({ type: 'tick' }), delay);
    return () => clearInterval(timer);
  }, [delay, isOnTop, store]);
}
