import { EventEmitter } from 'node:events';
import { Box, type DOMElement, render } from 'ink';
import type { ReactElement } from 'react';
import { type Cell, type InputEvent, InputRouter } from '../input/router';
import { takeOverComposing } from './compose-frame';
import { drawOnceSettled } from './ink-layout';
import { type Terminal, TerminalContext } from './use-terminal';

/** A stdin for Ink that holds only what it is handed, and delivers that at once. */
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

  // Ink turns raw mode off whenever no text field is mounted. The real stdin must stay raw.
  setRawMode(): void {}
  setEncoding(): void {}
  ref(): void {}
  unref(): void {}
}

/** A stdout for Ink, which in debug mode writes each frame whole and with no cursor movement. */
class InkOutput extends EventEmitter {
  constructor(
    public columns: number,
    readonly write: (frame: string) => void,
  ) {
    super();
  }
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

/** Runs Ink between two streams of our own: input goes in piece by piece, and whole frames come out. */
export function mount(
  app: ReactElement,
  display: Display,
  onFrame: (frame: string, caret: Cell | undefined) => void,
): Mounted {
  takeOverComposing();
  const stdin = new InkInput();
  const input = new InputRouter((text) => stdin.type(text));
  const stdout = new InkOutput(display.size.width, (frame) => {
    if (frame !== '') onFrame(frame, input.field?.caret());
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
   * The next key must meet the state and the handlers that this one made. The first render commits
   * them, and the second flushes the effects in which Ink subscribes a text field.
   */
  function settle(): void {
    ink.rerender(root(app));
    ink.rerender(root(app));
  }

  settle();
  return {
    send(event) {
      input.send(event);
      settle();
    },
    isTyping: () => input.field !== undefined,
    update(change) {
      terminal = { ...terminal, ...change };
      stdout.columns = terminal.size.width;
      settle();
    },
    unmount: ink.unmount,
    ended: ink.waitUntilExit(),
  };
}
