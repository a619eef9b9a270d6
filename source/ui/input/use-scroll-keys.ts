import { type BoxProps, useInput } from 'ink';
import { useState } from 'react';
import { useTerminal, useTheme } from '../terminal/use-terminal';
import { arrowKeys, key, keyLabel, type Binding } from './bindings';
import { useInputHandlers } from './layer';
import type { Cell } from './router';
import { useKeys } from './use-keys';

export const arrowSteps: Record<string, Cell> = {
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

type ScrollKeys = {
  /** The keys that the pane should name on its border. */
  readonly upKey: string;
  readonly downKey: string;
  /** Highlights the border while the pane has the arrow keys. */
  readonly focusProps: BoxProps;
};

/**
 * Scrolls a pane on a screen whose arrow keys belong to the command line. `shortcut` scrolls it
 * directly, with keys such as PgUp or Shift+Up, and is false if there is nothing to scroll. macOS
 * Terminal does not send those keys, so Shift+Tab also gives the arrows to each such pane in turn.
 * Esc or typing gives them back.
 */
export function useScrollKeys(
  title: string,
  shortcut: Binding | false,
  scroll: (by: Cell) => void,
): ScrollKeys {
  const panes = useTerminal().input.scrollOwners;
  const { colourOf } = useTheme();
  const [isFocused, setFocused] = useState(false);
  if (isFocused && !shortcut) setFocused(false);
  // Ink receives only the input for the text field, so this ends the focus when the user types.
  useInput(() => setFocused(false), { isActive: isFocused });
  useInputHandlers(panes, { canScroll: !!shortcut, isFocused, setFocused });

  // The pane that appeared last comes first. That is the story, or an end card if there is one.
  function focusNext(): void {
    const order = Array.from(panes, ({ current }) => current).filter((pane) => pane.canScroll);
    const index = order.reverse().findIndex((pane) => pane.isFocused);
    order[index]?.setFocused(false);
    order[index + 1]?.setFocused(true);
  }

  const whileFocused: Binding[] = [
    key(arrowKeys, 'scroll', `Scroll the pane "${title}"`, (name) => scroll(arrowSteps[name]!)),
    key('shift+tab', 'next pane', 'Give the arrow keys to the next pane', focusNext),
    key('escape', 'done', 'Give the arrow keys back', () => setFocused(false)),
  ];
  useKeys([
    shortcut,
    ...(isFocused ? whileFocused.map((binding) => ({ ...binding, hasPriority: true })) : []),
    shortcut && key('shift+tab', undefined, 'Choose a pane to scroll with the arrows', focusNext),
  ]);

  function labelFor(way: 'up' | 'down'): string {
    if (isFocused || !shortcut) return keyLabel(way);
    if (process.env.TERM_PROGRAM === 'Apple_Terminal') return keyLabel('shift+tab');
    return keyLabel(shortcut.keys.findLast((name) => name.endsWith(way))!);
  }
  const focusProps = isFocused ? { borderColor: colourOf('accent') } : {};
  return { upKey: labelFor('up'), downKey: labelFor('down'), focusProps };
}
