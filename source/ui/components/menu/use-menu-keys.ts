import { clamp } from '@/core/text/numbers';
import type { Colour } from '@/core/text/span';
import { key } from '../../input/bindings';
import { useKeys } from '../../input/use-keys';

export type MenuItem = {
  readonly label: string;
  /** A shortcut key for the item. Items without one are numbered. */
  readonly key?: string | undefined;
  /** Dim text that follows the label. */
  readonly detail?: string | undefined;
  /** Dim text at the right end of the line. */
  readonly aside?: string | undefined;
  /** Colours the aside instead of dimming it. */
  readonly asideTone?: Colour | undefined;
  /** Colours the detail as an error. */
  readonly hasError?: boolean | undefined;
  /** Greys out an item that is not available yet. Choosing it should explain why. */
  readonly isDimmed?: boolean | undefined;
  /** Keeps the item visible while the menu is filtered. */
  readonly isPinned?: boolean | undefined;
  readonly choose: () => void;
};

export type MenuSelection = {
  readonly items: readonly MenuItem[];
  readonly selected: number;
  readonly onSelect: (index: number) => void;
};

/** A menu's items, the shortcut key of each, and functions to select and choose them. */
export type MenuControls = Pick<MenuSelection, 'items' | 'selected'> & {
  readonly keys: readonly string[];
  readonly move: (by: number) => void;
  readonly choose: (index: number) => void;
};

function keysOf(items: readonly MenuItem[]): string[] {
  let number = 0;
  return items.map(({ key }) => key ?? (++number <= 9 ? String(number) : ' '));
}

/** Binds a menu's keys: the arrows, j and k, the shortcuts and Enter. `<MenuList>` draws it. */
export function useMenuKeys({ items, selected, onSelect }: MenuSelection): MenuControls {
  const last = items.length - 1;
  const keys = keysOf(items);
  const numbers = keys.filter((each) => /\d/.test(each));
  const jumps: Record<string, number> = {
    K: -10,
    J: 10,
    pageup: -10,
    pagedown: 10,
    home: -last,
    end: last,
  };
  function move(by: number): void {
    if (last >= 0) onSelect(clamp(selected + by, 0, last));
  }
  function stepAndWrap(name: string): void {
    if (last >= 0) onSelect((selected + (['up', 'k'].includes(name) ? last : 1)) % items.length);
  }
  function choose(index: number): void {
    if (!items[index]) return;
    onSelect(index);
    items[index].choose();
  }
  const byKey = (name: string): void => choose(keys.indexOf(name));

  useKeys([
    key('up down', 'select', 'Select', stepAndWrap),
    key('j k', undefined, 'Select the next or previous line', stepAndWrap),
    last > 9 &&
      key(Object.keys(jumps).join(' '), undefined, 'Move ten lines, or to either end', (name) =>
        move(jumps[name]!),
      ),
    key('enter', 'choose', 'Choose what is selected', () => choose(selected)),
    { keys: numbers, label: `1-${numbers.length}`, help: 'Choose by number', run: byKey },
    ...items.map((item) => item.key !== undefined && key(item.key, undefined, item.label, byKey)),
  ]);
  return { items, selected, keys, move, choose };
}
