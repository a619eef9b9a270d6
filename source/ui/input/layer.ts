import { createContext, useContext, useLayoutEffect, useRef } from 'react';

/** Whether the screen or dialog around a component is the topmost. Nothing acts behind that. */
export const IsOnTop = createContext(true);

export const useIsOnTop = (): boolean => useContext(IsOnTop);

/** Keeps the latest `owner` among `owners` for as long as the component is on top. */
export function useOwnership<Owner>(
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
