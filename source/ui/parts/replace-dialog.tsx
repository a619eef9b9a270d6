import type { ReactElement } from 'react';
import { MenuDialog } from './menu-dialog';
import type { Backdrop } from './screen';

type Props = {
  readonly over: Backdrop;
  readonly text: string;
  readonly onAnswer: (replace: boolean) => void;
};

/** Asks before a file is overwritten. Enter alone, like Esc, says no. */
export function ReplaceDialog({ over, text, onAnswer }: Props): ReactElement {
  return (
    <MenuDialog
      over={over}
      title="Replace it?"
      text={text}
      items={[
        { label: 'No, choose another name', choose: () => onAnswer(false) },
        { label: 'Yes, replace it', choose: () => onAnswer(true) },
      ]}
      bindings={[
        {
          keys: ['y', 'n'],
          label: 'y/n',
          hint: 'answer',
          help: 'Yes or no',
          run: (name) => onAnswer(name === 'y'),
        },
      ]}
      onCancel={() => onAnswer(false)}
    />
  );
}
