import { useState, useSyncExternalStore } from 'react';
import { useTerminal } from '../terminal/use-terminal';

/** `value` as of the last frame while keys pile up, for what is too slow to redo after each. */
export function useBetweenBursts<Value>(value: Value): Value {
  const { input } = useTerminal();
  const isInBurst = useSyncExternalStore(input.subscribe, () => input.isInBurst);
  const [shown, show] = useState(value);
  if (!isInBurst && shown !== value) show(value);
  return isInBurst ? shown : value;
}
