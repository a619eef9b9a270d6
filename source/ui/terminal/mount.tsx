import { Box, render } from 'ink';
import type { ReactElement } from 'react';
import { type Size, type Terminal, TerminalContext } from '../contexts';
import { createKeyboard } from '../keyboard';
import type { Key } from '../keys';
import type { Theme } from '../theme';
import { InkInput, InkOutput } from './ink-streams';

export type Mounted = {
  readonly press: (keys: readonly Key[]) => void;
  readonly resize: (size: Size) => void;
  readonly unmount: () => void;
  /** Rejects if a component throws. */
  readonly ended: Promise<unknown>;
};

/** Runs Ink between two streams of our own: keys go in one by one, and whole frames come out. */
export function mount(
  app: ReactElement,
  theme: Theme,
  firstSize: Size,
  onFrame: (frame: string) => void,
): Mounted {
  let isShown = true;
  const stdin = new InkInput();
  const stdout = new InkOutput(
    firstSize.width,
    (frame) => isShown && frame !== '' && onFrame(frame),
  );
  const keyboard = createKeyboard((text) => stdin.type(text));
  let terminal: Terminal = { size: firstSize, theme, keyboard };

  const root = (): ReactElement => (
    <Box display={isShown ? 'flex' : 'none'}>
      <TerminalContext value={terminal}>{app}</TerminalContext>
    </Box>
  );
  const ink = render(root(), {
    stdin: stdin as unknown as NodeJS.ReadStream,
    stdout: stdout as unknown as NodeJS.WriteStream,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  });

  /** Hidden, the tree costs next to nothing to draw, so any amount of work makes just one frame. */
  function asOneFrame(work: () => void): void {
    isShown = false;
    ink.rerender(root());
    work();
    isShown = true;
    ink.rerender(root());
  }

  function pressEach(keys: readonly Key[]): void {
    for (let index = 0; index < keys.length; index++) {
      let key = keys[index]!;
      while (keyboard.isTyping() && key.text !== undefined && keys[index + 1]?.text !== undefined) {
        key = { name: 'text', text: key.text + keys[++index]!.text };
      }
      keyboard.press(key);
      // The next key must meet the state and the handlers that this one made. The first render
      // commits them, and the second flushes the effects in which Ink subscribes a text field.
      ink.rerender(root());
      ink.rerender(root());
    }
  }

  return {
    press: (keys) => asOneFrame(() => pressEach(keys)),
    resize: (size) =>
      asOneFrame(() => {
        stdout.columns = size.width;
        terminal = { ...terminal, size };
      }),
    unmount() {
      isShown = false;
      ink.unmount();
    },
    ended: ink.waitUntilExit(),
  };
}
