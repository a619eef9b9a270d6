import { useTerminal } from '../terminal/use-terminal';
import type { Bindings } from './bindings';
import { useInputHandlers } from './layer';
import type { KeyOwner } from './router';

/** Binds keys while the component is on top, and lists them on the hint line and in the help. */
export function useKeys(bindings: Bindings, more?: Omit<KeyOwner, 'bindings'>): void {
  const { input } = useTerminal();
  const owner = { ...more, bindings: bindings.filter((binding) => !!binding) };
  useInputHandlers(input.keyOwners, owner, input.notify);
}
