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

import type { Binding, HelpSection } from './bindings';

export type TextField = {
  readonly onPaste: (paste: PasteEvent) => void;
  readonly caret: () => Cell | undefined;
};

export type KeyOwner = {
  readonly bindings: readonly Binding[];
  /** Takes every character. */
  readonly field?: TextField | undefined;
  /** Shown in the help, beside the keys. */
  readonly help?: HelpSection | readonly HelpSection[] | undefined;
};

/** Each cell is counted from the corner of the owner's box. */
export type PointerHandlers = {
  readonly press?: ((cell: Cell) => void) | undefined;
  /** These two follow a press in the box, wherever the pointer has gone since. */
  readonly drag?: ((cell: Cell) => void) | undefined;
  readonly release?: ((cell: Cell) => void) | undefined;
  readonly wheel?: ((by: Cell) => void) | undefined;
};

export type PointerOwner = PointerHandlers & {
  readonly box: () => (Cell & { readonly width: number; readonly height: number }) | undefined;
};

type Ref<T> = { readonly current: T };

/** Sends each event to a component of the topmost layer: a binding, a box, or a text field through Ink. */
export class InputRouter {
  readonly keyOwners = new Set<Ref<KeyOwner>>();
  readonly pointerOwners = new Set<Ref<PointerOwner>>();

  readonly #listeners = new Set<() => void>();
  #pressed: Ref<PointerOwner> | undefined;

  /** `type` hands text to Ink's stdin, where ink-text-input picks it up. */
  constructor(readonly type: (text: string) => void) {}

  /** The listener is called when the keys may have changed. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly notify = (): void => this.#listeners.forEach((listener) => listener());

  get owners(): KeyOwner[] {
    return Array.from(this.keyOwners, ({ current }) => current);
  }

  get field(): TextField | undefined {
    return this.owners.find(({ field }) => field)?.field;
  }

  /**
   * The keys that work now. Of two bindings for a key, an urgent one wins, and then a text field's.
   * While text is typed, no character is a key.
   */
  get bindings(): Binding[] {
    const isTyping = this.field !== undefined;
    const taken = new Set<string>();
    const isFree = (name: string): boolean => !taken.has(name) && !(isTyping && name.length === 1);
    return this.owners
      .toSorted((a, b) => Number(!a.field) - Number(!b.field))
      .flatMap(({ bindings }) => bindings)
      .sort((a, b) => Number(!a.isUrgent) - Number(!b.isUrgent))
      .flatMap((binding) => {
        const keys = binding.keys.filter(isFree);
        for (const name of keys) taken.add(name);
        return keys.length > 0 ? { ...binding, keys } : [];
      });
  }

  run(name: string): void {
    this.bindings.find(({ keys }) => keys.includes(name))?.run(name);
  }

  send(event: InputEvent): void {
    if (event.type === 'paste') this.field?.onPaste(event);
    else if (event.type !== 'key') this.#point(event);
    else if (event.text !== undefined && this.field) this.type(event.text);
    else this.run(event.name);
  }

  /** Of two boxes that hold a cell, the smaller lies inside the other, and so on top of it. */
  #ownerAt({ x, y }: Cell, kind: 'press' | 'wheel'): Ref<PointerOwner> | undefined {
    const holders = [...this.pointerOwners].flatMap((owner) => {
      const box = owner.current[kind] && owner.current.box();
      if (!box || x < box.x || y < box.y) return [];
      const isInside = x < box.x + box.width && y < box.y + box.height;
      return isInside ? { owner, area: box.width * box.height } : [];
    });
    return holders.sort((a, b) => a.area - b.area)[0]?.owner;
  }

  #point(event: PointerEvent): void {
    if (event.type === 'wheel') return this.#ownerAt(event, 'wheel')?.current.wheel?.(event.by);
    if (event.type === 'press') this.#pressed = this.#ownerAt(event, 'press');
    const owner = this.#pressed && this.pointerOwners.has(this.#pressed) && this.#pressed.current;
    if (event.type === 'release') this.#pressed = undefined;
    const box = owner && owner.box();
    if (box) owner[event.type]?.({ x: event.x - box.x, y: event.y - box.y });
  }
}
