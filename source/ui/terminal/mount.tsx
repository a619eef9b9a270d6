import { EventEmitter } from 'node:events';
import { Box, type DOMElement, render } from 'ink';
import type { ReactElement } from 'react';
import { type Cell, type InputEvent, InputRouter } from '../input/router';
import { replaceInkComposer } from './compose-frame';
import { drawOnceSettled } from './ink-layout';
import { type Terminal, TerminalContext } from './use-terminal';

/** A fake stdin, through which the input router passes typed text to Ink synchronously. */
class InkInput extends EventEmitter {
  readonly isTTY = true;
  #pending: string | null = null;

  type(text: string): void {
    this.#pending = text;
    this.emit('readable');
    this.#pending = null;
  }

  read(): string | null {
    const text = this.#pending;
    this.#pending = null;
    return text;
  }

  // Ink turns raw mode off whenever no text field is mounted. These methods do nothing, so the real
  // stdin stays in raw mode.
  setRawMode(): void {}
  setEncoding(): void {}
  ref(): void {}
  unref(): void {}
}

type Display = Omit<Terminal, 'input'>;

export type Mounted = {
  readonly send: (event: InputEvent) => void;
  readonly isTyping: () => boolean;
  readonly update: (change: Partial<Display>) => void;
  readonly unmount: () => void;
  /** Rejects if a component throws. */
  readonly ended: Promise<unknown>;
};

/**
 * Renders the app with Ink on fake streams. This lets us parse the input and write the frames
 * ourselves, while Ink does the layout.
 */
export function mount(
  app: ReactElement,
  display: Display,
  onFrame: (frame: string, caret: Cell | undefined) => void,
): Mounted {
  replaceInkComposer();
  const stdin = new InkInput();
  const input = new InputRouter((text) => stdin.type(text));
  // A fake stdout captures the frames. In debug mode, Ink writes whole frames and no cursor codes.
  const stdout = Object.assign(new EventEmitter(), {
    columns: display.size.width,
    write: (frame: string) => frame !== '' && onFrame(frame, input.field?.caret()),
  });
  const takeOverDrawing = (box: DOMElement | null): void => void (box && drawOnceSettled(box));
  let terminal: Terminal = { ...display, input };
  const root = (child: ReactElement | null): ReactElement => (
    <Box ref={takeOverDrawing}>
      <TerminalContext value={terminal}>{child}</TerminalContext>
    </Box>
  );
  const ink = render(root(null), {
    stdin: stdin as unknown as NodeJS.ReadStream,
    stdout: stdout as unknown as NodeJS.WriteStream,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  });

  /**
   * Brings React fully up to date, so that the next key sees the state and handlers that the last
   * key produced. The first render commits the state. The second flushes the effects in which Ink
   * subscribes a text field to input.
   */
  function flush(): void {
    ink.rerender(root(app));
    ink.rerender(root(app));
  }

  flush();
  return {
    send(event) {
      input.send(event);
      flush();
    },
    isTyping: () => input.field !== undefined,
    update(change) {
      terminal = { ...terminal, ...change };
      stdout.columns = terminal.size.width;
      flush();
    },
    unmount: ink.unmount,
    ended: ink.waitUntilExit(),
  };
}
