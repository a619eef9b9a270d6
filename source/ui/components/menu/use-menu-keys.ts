import { clamp } from '@/core/text/numbers';
import { key } from '../../input/bindings';
import { useKeys } from '../../input/use-keys';

export type MenuItem = {
  readonly label: string;
  /** Chooses it in place of a number, and leaves the others theirs. */
  readonly key?: string | undefined;
  /** Shown dimly after the label, and at the far end of the line. */
  readonly detail?: string | undefined;
  readonly aside?: string | undefined;
  readonly isFaulty?: boolean | undefined;
  /** It cannot act yet, and choosing it says why. */
  readonly isDimmed?: boolean | undefined;
  /** A filter never hides it. */
  readonly isPinned?: boolean | undefined;
  readonly choose: () => void;
};

export type MenuSelection = {
  readonly items: readonly MenuItem[];
  readonly selected: number;
  readonly onSelect: (index: number) => void;
};

/** A menu's items with the key of each, and what moves through them. */
export type MenuControls = Pick<MenuSelection, 'items' | 'selected'> & {
  readonly keys: readonly string[];
  readonly move: (by: number) => void;
  readonly choose: (index: number) => void;
};

function keysOf(items: readonly MenuItem[]): string[] {
  let number = 0;
  return items.map(({ key }) => key ?? (++number <= 9 ? String(number) : ' '));
}

/** Arrows, j and k, numbers and Enter, for items that one `<MenuList>` or several show. */
export function useMenuKeys({ items, selected, onSelect }: MenuSelection): MenuControls {
  const last = items.length - 1;
  const keys = keysOf(items);
  const numbers = keys.filter((each) => /\d/.test(each));
  const leaps: Record<string, number> = { pageup: -10, pagedown: 10, home: -last, end: last };
  function move(by: number): void {
    if (last >= 0) onSelect(clamp(selected + by, 0, last));
  }
  function step(name: string): void {
    if (last >= 0) onSelect((selected + (['up', 'k'].includes(name) ? last : 1)) % items.length);
  }
  function choose(index: number): void {
    if (!items[index]) return;
    onSelect(index);
    items[index].choose();
  }
  const byKey = (name: string): void => choose(keys.indexOf(name));

  useKeys([
    { keys: ['up', 'down'], label: '↑↓', hint: 'select', help: 'Select', run: step },
    key('j k', undefined, 'Select the next or the one before', step),
    last > 9 && {
      keys: Object.keys(leaps),
      help: 'Move further',
      run: (name) => move(leaps[name]!),
    },
    key('enter', 'choose', 'Choose what is selected', () => choose(selected)),
    { keys: numbers, label: `1-${numbers.length}`, help: 'Choose by number', run: byKey },
    ...items.map((item) => item.key !== undefined && key(item.key, undefined, item.label, byKey)),
  ]);
  return { items, selected, keys, move, choose };
}
