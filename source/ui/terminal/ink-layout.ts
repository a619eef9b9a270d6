// Three things that Ink 6.8 has no API for. They use Ink's internal tree, so they are kept together
// in this file.
import { type DOMElement, measureElement } from 'ink';
import type { Size } from '@/core/text/span';
import type { Cell } from '../input/router';

const rootOf = (node: DOMElement): DOMElement => (node.parentNode ? rootOf(node.parentNode) : node);

/** The position and size of a box on the screen. Ink's `measureElement` gives only the size. */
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

/**
 * Calls the listener after every layout, and returns a function that unsubscribes it. An effect is
 * not enough, because a change in a neighbour can resize a box without rendering it.
 */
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
 * Makes Ink draw once, after all the current work is done, so that measuring a box or handling a
 * burst of keys costs one frame. Ink itself draws either after every commit or on a timer that
 * delays the response to a key.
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
