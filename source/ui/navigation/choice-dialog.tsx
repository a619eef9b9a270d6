import { type ReactElement, useState } from 'react';
import { Dialog } from '../components/dialog';
import { Menu } from '../components/menu/menu';
import { goBack, key } from '../input/bindings';
import { useKeys } from '../input/use-keys';
import type { Choice } from './navigation';

/** A menu with more items than this may have to scroll. */
const maxFixedItems = 6;

export function ChoiceDialog(props: Choice & { readonly close: () => void }): ReactElement {
  const { title, text, error, isYesNo, onCancel, close } = props;
  const [selected, select] = useState(props.selected ?? 0);
  const closeThen = (then: (() => void) | undefined) => (): void => {
    close();
    then?.();
  };
  const items = props.items.map((item) => ({ ...item, choose: closeThen(item.choose) }));
  const answer = (name: string): void => items[name === 'y' ? 1 : 0]!.choose();
  useKeys([
    isYesNo && { ...key('y n', 'answer', 'Yes or no', answer), label: 'y/n' },
    goBack(closeThen(onCancel)),
  ]);
  return (
    <Dialog
      title={title}
      text={items[selected]?.about ?? text}
      error={error}
      position={items.length > maxFixedItems ? `${selected + 1} of ${items.length}` : undefined}
    >
      <Menu items={items} selected={selected} onSelect={select} />
    </Dialog>
  );
}
