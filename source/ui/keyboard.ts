import type { Binding, Key } from './keys';

export type KeyTable = {
  readonly bindings: readonly Binding[];
  /** A text field is showing, and gets every character. */
  readonly isTyping: boolean;
};

/** Sends each key to the screen that is showing. */
export type Keyboard = {
  readonly setTable: (table: KeyTable) => void;
  readonly isTyping: () => boolean;
  readonly press: (key: Key) => void;
};

/** `type` hands text to Ink's stdin, where ink-text-input picks it up. */
export function createKeyboard(type: (text: string) => void): Keyboard {
  let table: KeyTable = { bindings: [], isTyping: false };
  return {
    setTable: (next) => void (table = next),
    isTyping: () => table.isTyping,
    press({ name, text }) {
      if (table.isTyping && text !== undefined) type(text);
      else table.bindings.find(({ keys }) => keys.includes(name))?.run(name);
    },
  };
}
