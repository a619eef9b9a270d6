export type Cell = { readonly x: number; readonly y: number };

/** `name` is the character typed, or such as `up`, `enter`, `space`, `f1`, `ctrl+a`, `alt+b`. */
export type KeyEvent = { readonly type: 'key'; readonly name: string; readonly text?: string };

/** One line of a paste. It goes to a text field or nowhere, and never acts as keys. */
export type PasteEvent = {
  readonly type: 'paste';
  readonly text: string;
  readonly endsLine: boolean;
};

export type PointerEvent = Cell &
  (
    | { readonly type: 'press' | 'drag' | 'release' }
    /** One notch, as a step to the right or down. */
    | { readonly type: 'wheel'; readonly by: Cell }
  );

export type InputEvent = KeyEvent | PasteEvent | PointerEvent;
