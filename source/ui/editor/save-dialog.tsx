import { extname } from 'node:path';
import type { ReactElement } from 'react';
import { fold, printable } from '../../core/text/text';
import type { Editor } from '../../island/editor';
import { PromptDialog } from '../parts/prompt-dialog';
import { askPath } from '../parts/questions';
import { ReplaceDialog } from '../parts/replace-dialog';
import type { Backdrop } from '../parts/screen';

type Props = {
  readonly over: Backdrop;
  readonly editor: Editor;
  readonly onSave: (path: string, replace: boolean) => void;
  readonly onAskAgain: () => void;
  readonly onCancel: () => void;
};

function fileNameFor(name: string): string {
  const words = fold(name)
    .slice(0, 40)
    .match(/[\p{L}\p{N}]+/gu);
  return `${words?.join('-') ?? 'island'}.txt`;
}

/** Asks for a path, and before replacing a file. */
export function SaveDialog({
  over,
  editor: { timeline, hindrance, path },
  onSave,
  onAskAgain,
  onCancel,
}: Props): ReactElement {
  if (hindrance && 'taken' in hindrance) {
    const { taken } = hindrance;
    const text = `${printable(taken)} ${taken === path ? 'has changed since it was opened' : 'exists'}.`;
    return (
      <ReplaceDialog
        over={over}
        text={text}
        onAnswer={(yes) => (yes ? onSave(taken, true) : onAskAgain())}
      />
    );
  }
  const question = askPath('the map file', (typed) =>
    onSave(extname(typed) ? typed : `${typed}.txt`, false),
  );
  return (
    <PromptDialog
      over={over}
      {...question}
      title="Save as"
      fault={hindrance?.failure}
      offered={fileNameFor(timeline.present.name)}
      onCancel={onCancel}
    />
  );
}
