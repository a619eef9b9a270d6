// All that reaches into Ink's tree, for three things that Ink 6.8 has no API for.
import { type DOMElement, measureElement } from 'ink';
import type { Size } from '@/core/text/span';
import type { Cell } from '../input/router';

const rootOf = (node: DOMElement): DOMElement => (node.parentNode ? rootOf(node.parentNode) : node);

/** Where a box is on the screen. `measureElement` tells only its size. */
export function boxOf(element: DOMElement | null): (Cell & Size) | undefined {
  if (!element) return undefined;
  let [x, y] = [0, 0];
  for (let node: DOMElement | undefined = element; node; node = node.parentNode) {
    x += node.yogaNode?.getComputedLeft() ?? 0;
    y += node.yogaNode?.getComputedTop() ?? 0;
  }
  return { x, y, ...measureElement(element) };
}

const layoutListeners = new WeakMap<DOMElement, Set<() => void>>();

/** A box can change its size because a neighbour did, and so without rendering. */
export function afterEachLayout(element: DOMElement, listener: () => void): () => void {
  const root = rootOf(element);
  const listeners = layoutListeners.get(root) ?? new Set();
  if (!layoutListeners.has(root)) {
    layoutListeners.set(root, listeners);
    const layOut = root.onComputeLayout;
    root.onComputeLayout = () => {
      layOut?.();
      listeners.forEach((each) => each());
    };
  }
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * Ink draws after every commit, or else on a timer that delays keys. This draws once the work at
 * hand is done, so that measuring, or a burst of keys, costs one frame.
 */
export function drawOnceSettled(element: DOMElement): void {
  const root = rootOf(element);
  const draw = root.onRender;
  let isDue = false;
  root.onRender = () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      draw?.();
    });
  };
}
