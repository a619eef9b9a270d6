import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import type { ReactElement } from 'react';
import { onTestFinished } from 'vitest';
import { TerminalContext } from '../../source/ui/contexts';
import { createKeyboard } from '../../source/ui/keyboard';
import { createTheme } from '../../source/ui/theme';

/** Renders a component in a terminal of this size. ink-testing-library's is 100 wide at most. */
export function show(element: ReactElement, width = 80, height = 24) {
  const keyboard = createKeyboard((text) => view.stdin.write(text));
  const terminal = { size: { width, height }, theme: createTheme('none'), keyboard };
  const tree = <TerminalContext value={terminal}>{element}</TerminalContext>;
  const view = render(tree);
  onTestFinished(view.unmount);
  return {
    frame: () => stripVTControlCharacters(view.lastFrame()!).replace(/ +$/gm, ''),
    /** A name of one character is typed. */
    press(...names: string[]) {
      for (const name of names) {
        keyboard.press({ name, text: name.length === 1 ? name : undefined });
        view.rerender(tree);
        view.rerender(tree);
      }
      return this.frame();
    },
  };
}
