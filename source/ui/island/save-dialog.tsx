import { type ReactElement, useState } from 'react';
import { printable } from '../../core/text';
import { typedPath } from '../../host/paths';
import { MenuDialog } from '../parts/menu-dialog';
import { PromptDialog } from '../parts/prompt-dialog';
import type { Backdrop } from '../parts/screen';

type Props = {
  readonly over: Backdrop;
  readonly offered: string;
  /** Why the last try failed, if there was one. */
  readonly fault: string | undefined;
  /** Returns false if the file exists and may not be replaced. */
  readonly save: (path: string, replace: boolean) => boolean;
  readonly onCancel: () => void;
};

/** Asks for a path, and before replacing a file. */
export function SaveDialog({ over, offered, fault, save, onCancel }: Props): ReactElement {
  const [taken, setTaken] = useState<string>();
  const askAgain = (): void => setTaken(undefined);
  if (taken !== undefined) {
    const replace = (): void => {
      askAgain();
      save(taken, true);
    };
    return (
      <MenuDialog
        over={over}
        title="Replace it?"
        text={`${printable(taken)} exists.`}
        items={[
          { label: 'No, choose another path', choose: askAgain },
          { label: 'Yes, replace it', choose: replace },
        ]}
        onCancel={askAgain}
      />
    );
  }
  return (
    <PromptDialog
      over={over}
      title="Save as"
      text={`${fault ? `${fault} ` : ''}Type a path for the map file.`}
      offered={offered}
      answer={(text) => setTaken(save(typedPath(text), false) ? undefined : typedPath(text))}
      onCancel={onCancel}
    />
  );
}
