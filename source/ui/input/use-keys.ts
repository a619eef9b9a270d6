import { useTerminal } from '../terminal/use-terminal';
import type { Bindings } from './bindings';
import { useOwnership } from './layer';
import type { KeyOwner } from './router';

/** Takes the keys of a table, which also puts them on the hint line and in the help. */
export function useKeys(bindings: Bindings, more?: Omit<KeyOwner, 'bindings'>): void {
  const { input } = useTerminal();
  const owner = { ...more, bindings: bindings.filter((binding) => !!binding) };
  useOwnership(input.keyOwners, owner, input.notify);
}
