import type { DOMElement } from 'ink';
import type { RefObject } from 'react';
import { boxOf } from '../terminal/ink-layout';
import { useTerminal } from '../terminal/use-terminal';
import { useOwnership } from './layer';
import type { PointerHandlers } from './router';

/** Takes the clicks, drags and turns of the wheel in a `<Box>`. */
export function usePointer(ref: RefObject<DOMElement | null>, handlers: PointerHandlers): void {
  useOwnership(useTerminal().input.pointerOwners, { ...handlers, box: () => boxOf(ref.current) });
}
