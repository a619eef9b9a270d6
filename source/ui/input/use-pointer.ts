import type { DOMElement } from 'ink';
import type { RefObject } from 'react';
import { boxOf } from '../terminal/ink-layout';
import { useTerminal } from '../terminal/use-terminal';
import { useInputHandlers } from './layer';
import type { PointerHandlers } from './router';

/** Handles clicks, drags and the mouse wheel inside a `<Box>`. */
export function usePointer(ref: RefObject<DOMElement | null>, handlers: PointerHandlers): void {
  useInputHandlers(useTerminal().input.pointerOwners, {
    ...handlers,
    box: () => boxOf(ref.current),
  });
}
