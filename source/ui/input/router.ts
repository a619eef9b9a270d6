import type { Binding, HelpSection } from './bindings';

export type Cell = { readonly x: number; readonly y: number };

/**
 * `name` is the typed character, or a key name such as `up`, `enter`, `space`, `f1` or `ctrl+a`.
 * `text` is what the key would type into a text field, if anything.
 */
export type KeyEvent = { readonly type: 'key'; readonly name: string; readonly text?: string };

/** One line of a paste. It goes only to a text field, and never triggers key bindings. */
export type PasteEvent = {
  readonly type: 'paste';
  readonly text: string;
  readonly endsLine: boolean;
};

export type PointerEvent = Cell &
  (
    | { readonly type: 'press' | 'drag' | 'release' }
    /** One notch of the wheel. Positive values scroll right or down. */
    | { readonly type: 'wheel'; readonly by: Cell }
  );

export type InputEvent = KeyEvent | PasteEvent | PointerEvent;

export type TextField = {
  readonly onPaste: (paste: PasteEvent) => void;
  readonly caret: () => Cell | undefined;
};

/** What one component registers with `useKeys`. */
export type KeyOwner = {
  readonly bindings: readonly Binding[];
  /** A text field, which receives all typed characters. */
  readonly field?: TextField | undefined;
  /** Extra sections for the help screen. */
  readonly help?: HelpSection | readonly HelpSection[] | undefined;
};

/** Mouse handlers. Positions are relative to the top left corner of the component's box. */
export type PointerHandlers = {
  readonly press?: ((cell: Cell) => void) | undefined;
  /** The box that was pressed gets the drag and the release, even if the pointer has left it. */
  readonly drag?: ((cell: Cell) => void) | undefined;
  readonly release?: ((cell: Cell) => void) | undefined;
  readonly wheel?: ((by: Cell) => void) | undefined;
};

export type PointerOwner = PointerHandlers & {
  readonly box: () => (Cell & { readonly width: number; readonly height: number }) | undefined;
};

/** A pane to which Shift+Tab can give the arrow keys. */
type ScrollOwner = { canScroll: boolean; isFocused: boolean; setFocused: (value: boolean) => void };

type Ref<T> = { readonly current: T };

/**
 * Sends each input event to a component of the topmost screen or dialog: a key to its binding, a
 * mouse event to the box under the pointer, and text to the text field.
 */
export class InputRouter {
  readonly keyOwners = new Set<Ref<KeyOwner>>();
  readonly pointerOwners = new Set<Ref<PointerOwner>>();
  readonly scrollOwners = new Set<Ref<ScrollOwner>>();

  readonly #listeners = new Set<() => void>();
  #pressed: Ref<PointerOwner> | undefined;

  /** `type` writes text to Ink's stdin, from which ink-text-input reads it. */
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
   * The bindings that are active now. If two use the same key, one with priority wins, and then one
   * that belongs to a text field. While there is a text field, single characters are typed and do
   * not trigger bindings.
   */
  get bindings(): Binding[] {
    const isTyping = this.field !== undefined;
    const taken = new Set<string>();
    const isFree = (name: string): boolean => !taken.has(name) && !(isTyping && name.length === 1);
    return this.owners
      .toSorted((a, b) => Number(!a.field) - Number(!b.field))
      .flatMap(({ bindings }) => bindings)
      .sort((a, b) => Number(!a.hasPriority) - Number(!b.hasPriority))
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
    else if (event.type !== 'key') this.#sendPointer(event);
    else if (event.text !== undefined && this.field) this.type(event.text);
    else this.run(event.name);
  }

  /** Finds the component under the pointer. If boxes are nested, the smallest one wins. */
  #ownerAt({ x, y }: Cell, kind: 'press' | 'wheel'): Ref<PointerOwner> | undefined {
    const candidates = [...this.pointerOwners].flatMap((owner) => {
      const box = owner.current[kind] && owner.current.box();
      if (!box || x < box.x || y < box.y) return [];
      const isInside = x < box.x + box.width && y < box.y + box.height;
      return isInside ? { owner, area: box.width * box.height } : [];
    });
    return candidates.sort((a, b) => a.area - b.area)[0]?.owner;
  }

  #sendPointer(event: PointerEvent): void {
    if (event.type === 'wheel') return this.#ownerAt(event, 'wheel')?.current.wheel?.(event.by);
    if (event.type === 'press') this.#pressed = this.#ownerAt(event, 'press');
    const owner = this.#pressed && this.pointerOwners.has(this.#pressed) && this.#pressed.current;
    if (event.type === 'release') this.#pressed = undefined;
    const box = owner && owner.box();
    if (box) owner[event.type]?.({ x: event.x - box.x, y: event.y - box.y });
  }
}
