import { createContext, useContext, useLayoutEffect, useRef } from 'react';

/** Whether a component is in the topmost screen or dialog. Only such components receive input. */
export const IsOnTop = createContext(true);

export const useIsOnTop = (): boolean => useContext(IsOnTop);

/**
 * Registers a component's input handlers in `owners` while it is on top. They are held through a
 * ref, so the router always calls those of the latest render. `onChange` is called after every
 * render, and when the component unmounts.
 */
export function useInputHandlers<Owner>(
  owners: Set<{ readonly current: Owner }>,
  owner: Owner,
  onChange?: () => void,
): void {
  const latest = useRef(owner);
  const isOnTop = useIsOnTop();
  useLayoutEffect(() => {
    if (!isOnTop) return undefined;
    owners.add(latest);
    return () => void owners.delete(latest);
  }, [owners, isOnTop]);
  useLayoutEffect(() => {
    latest.current = owner;
    onChange?.();
    return onChange;
  });
}
